// The Lesson view: one page at a time, and none before the pupil has come to it, since a later one may give an answer away.

import { say } from "../../../wording/say.js";
import { box, choose, el, field, markup, menu } from "./dom.js";
import { handInPage, nameField } from "./lesson-hand-in.js";
import { lessonPage } from "./lesson-page.js";
import { address } from "./place.js";
import { isAllSaved, recall, remember } from "./store.js";
/** @import { View } from "./dom.js" */
/** @import { Lesson } from "./lesson-types.js" */

/** @typedef {{page: number, reached: number, group: number}} Progress Page 0 is the start, and the hand-in follows the last. */

const HAND_IN = "hand-in";

/** @returns {Progress} */
function storedProgress() {
  return recall("progress", (/** @type {Progress} */ it) => [it.page, it.reached, it.group].every((count) => Number.isInteger(count) && count >= 0)) ?? { page: 0, reached: 0, group: 0 };
}

/** @param {Lesson} lesson @returns {View} */
export function lessonView(lesson) {
  const [groups, last] = [Math.max(1, ...lesson.pages.map((versions) => versions.length)), lesson.pages.length + 1];
  /** @type {ReturnType<typeof lessonPage>[]} */
  let pages = [];
  let [dealtFor, isFirstShow] = [-1, true];

  const linkTo = (/** @type {number} */ page) => address("lesson", { page: page === last ? HAND_IN : String(page) });
  const steps = el("nav", { class: "ladder steps", "aria-label": say("page-lesson-steps") });
  const [sheet, turning] = [box("stack"), box("row turning")];
  const warning = el("p", { class: "status wrong", hidden: "" }, say("page-lesson-not-kept"));
  const node = box("stack lesson-view", steps, warning, sheet, turning);
  const start = startPage();
  const handIn = handInPage(lesson.title, () => pages, (page) => (page < storedProgress().reached ? linkTo(page + 1) : null));

  /** @param {Partial<Progress>} change */
  function keep(change) {
    remember("progress", { ...storedProgress(), ...change });
    warning.hidden = isAllSaved();
  }

  function startPage() {
    const name = nameField();
    const numbers = Array.from({ length: groups }, (_, at) => [String(at), say("page-lesson-group-number", { number: at + 1 })]);
    const group = menu(numbers, () => keep({ group: Number(group.value) }));
    const fields = box("row", name.node, ...(groups > 1 ? [field(say("page-lesson-group"), group)] : []));
    const title = el("h2", { class: "title", tabindex: "-1", dir: "auto" }, markup(lesson.heading));
    const subtitle = lesson.subtitle ? [el("p", { class: "subtitle", dir: "auto" }, markup(lesson.subtitle))] : [];
    const open = () => {
      name.open();
      choose(group, String(storedProgress().group));
    };
    return { node: box("stack reading-width", title, ...subtitle, el("p", {}, say("page-lesson-how")), fields), open };
  }

  /** Gives the pages the games of the group that is chosen. */
  function deal() {
    const { group } = storedProgress();
    if (group === dealtFor) return;
    /** Keys that two pages would share are told apart by their order. @type {Map<string, number>} */
    const taken = new Map();
    pages = lesson.pages.map((versions) => lessonPage(versions[group] ?? versions[0], taken));
    dealtFor = group;
  }

  /** @param {number} page @param {string} text @param {string} label */
  function step(page, text, label) {
    const { page: current, reached } = storedProgress();
    const isOpen = page <= reached || page === last;
    const link = el("a", { role: "link", "aria-label": label, ...(isOpen ? { href: linkTo(page) } : { "aria-disabled": "true" }) }, text);
    if (page === current) link.setAttribute("aria-current", "step");
    return link;
  }

  function renderSteps() {
    const tasks = pages.flatMap(({ task, isBegun }, at) => {
      if (!task) return [];
      const isDone = isBegun();
      const link = step(at + 1, String(task.number), say("page-lesson-step", { number: task.number, state: isDone ? "done" : "open" }));
      link.classList.toggle("done", isDone);
      return [link];
    });
    const [first, final] = [say("page-lesson-start"), say("page-lesson-hand-in")];
    steps.replaceChildren(step(0, first, first), ...tasks, step(last, final, final));
  }

  /** The earlier pages of the section, which a task may speak of. @param {number} at */
  function lookBack(at) {
    let first = at;
    while (first > 0 && !pages[first].isNewSection) first--;
    if (first === at) return [];
    const [earlier, inside] = [pages.slice(first, at), box("stack")];
    const fold = el("details", { class: "look-back" }, el("summary", {}, say("page-lesson-look-back")), inside);
    fold.addEventListener("toggle", () => {
      inside.replaceChildren(...(fold.open ? earlier.map((page) => page.node) : []));
      if (fold.open) earlier.forEach((page) => page.open());
    });
    return [fold];
  }

  /** @param {number} page */
  function render(page) {
    const own = page === 0 ? start : page === last ? handIn : pages[page - 1];
    const heading = pages[page - 1]?.heading;
    const above = heading ? [el("h2", { class: "title", tabindex: "-1", dir: "auto" }, markup(heading))] : [];
    sheet.replaceChildren(...above, ...(pages[page - 1] ? lookBack(page - 1) : []), own.node);
    const onward = page === 0 ? say("page-lesson-begin") : page + 1 === last ? say("page-lesson-finish") : say("page-lesson-next");
    turning.replaceChildren(
      ...(page > 0 ? [el("a", { class: "button", href: linkTo(Math.min(page - 1, storedProgress().reached)) }, say("page-lesson-back"))] : []),
      ...(page < last ? [el("a", { class: "button main", href: linkTo(page + 1) }, onward)] : []),
    );
    renderSteps();
    return own.open();
  }

  /** @param {Record<string, string>} link */
  async function open(link) {
    const { page: left, reached } = storedProgress();
    const wanted = link.page === HAND_IN ? last : /^\d+$/.test(link.page ?? "") ? Number(link.page) : left;
    const page = wanted >= last ? last : Math.min(wanted, reached + 1);
    keep({ page, reached: page === last ? reached : Math.max(reached, page) });
    try {
      history.replaceState(null, "", linkTo(page));
    } catch {
      // Safari limits how often this may be done.
    }
    deal();
    const opened = render(page);
    scrollTo(0, 0);
    if (!isFirstShow) /** @type {HTMLElement | null} */ (sheet.querySelector("h2[tabindex]"))?.focus({ preventScroll: true });
    isFirstShow = false;
    await opened;
  }

  return { node, open };
}
