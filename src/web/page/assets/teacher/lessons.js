// The Lessons view: a choice among the teacher's drafts, our lessons and a file, and then the desk to edit it on.

import { say } from "../../../../wording/say.js";
import { ask } from "../api.js";
import { Complaint, box, button, el, errorBox } from "../dom.js";
import { address, readAddress } from "../place.js";
import { freshId } from "../store.js";
import { progressLine, refill } from "./controls.js";
import { allDrafts, blankDraft, discardDraft, draftPart, findDraft, keepDraft } from "./drafts.js";
import { fileChooser, keepArrivals, readArrival, takeDrops } from "./files.js";
import { onChangeElsewhere, saveHeld } from "./kept.js";
import { lessonDesk } from "./lesson-desk.js";
import { starterLesson } from "./lesson-options.js";
import { shelfCards, shelvedDraft } from "./shelf.js";
/** @import { View } from "../dom.js" */
/** @import { LessonDraft } from "./drafts.js" */
/** @import { Arrival } from "./files.js" */

const LESSON_NAMES = /\.(md|markdown|qmd|rmd)$/i;
/** What a lesson can name: pictures, fonts, boards and matches. */
const ITS_FILES = /\.(md|markdown|qmd|rmd|png|jpe?g|gif|svg|ttf|otf|ttc|txt|json|csv|tsv|xlsx|xls|ods)$/i;

/** @returns {View} */
export function lessonsView() {
  const [errors, progress] = [errorBox(), progressLine()];
  const desk = lessonDesk(store);
  const [draftsTitle, draftList] = [el("h2", {}, say("teacher-lessons-drafts")), el("ul", { class: "files drafts" })];
  const drafts = el("section", { class: "stack" }, draftsTitle, draftList, el("p", { class: "muted" }, say("teacher-lessons-drafts-kept")));
  const oursTitle = el("h2", { tabindex: "-1" }, say("teacher-lessons-ours"));
  const dropZone = box(
    "drop",
    el("p", {}, el("strong", {}, say("teacher-lessons-drop"))),
    el("p", { class: "muted" }, say("teacher-lessons-kinds")),
    box("row", fileChooser(say("teacher-choose-files"), openFiles), el("a", { class: "button", href: address("lessons", { ours: "new" }) }, say("teacher-lessons-new"))),
  );
  const chooser = box(
    "stack chooser",
    drafts,
    el("section", { class: "stack" }, oursTitle, ...shelfCards()),
    el("section", { class: "stack" }, el("h2", {}, say("teacher-lessons-own")), dropZone, progress.node, errors.node),
  );
  const node = box("lessons");

  /** One of ours becomes a draft at its first change. @param {LessonDraft} draft */
  function store(draft) {
    if (!draft.id) {
      draft.id = freshId();
      draft.files.forEach(saveHeld);
      if (desk.node.isConnected) history.replaceState(null, "", address("lessons", { draft: draft.id }));
    }
    keepDraft(draft);
  }

  /** Each lesson among `arrivals` becomes a draft, with all the other files. @param {Arrival[]} arrivals */
  function openFiles(arrivals) {
    return errors.attempt(async () => {
      let lessons = arrivals.filter(({ name }) => LESSON_NAMES.test(name));
      // The library can say what else a lone file is.
      if (!lessons.length) lessons = arrivals.filter(({ name }) => arrivals.length === 1 || /\.txt$/i.test(name));
      if (!lessons.length) throw new Complaint({ message: say("teacher-lessons-none"), hints: [say("teacher-lessons-kinds")] });
      const opened = await progress.during(say("teacher-lessons-opening"), async () => {
        const texts = await Promise.all(lessons.map(async (lesson) => (await ask("teacher-text", await readArrival(lesson))).text));
        const files = await keepArrivals(arrivals.filter((it) => !lessons.includes(it)), []);
        const nameOf = (/** @type {Arrival} */ { name }) => name.split("/").at(-1) ?? name;
        return lessons.map((lesson, at) => ({ ...blankDraft(), id: freshId(), name: nameOf(lesson), text: texts[at], files, changed: Date.now() }));
      });
      opened.forEach(keepDraft);
      if (opened.length === 1) return void (location.hash = address("lessons", { draft: opened[0].id }));
      showChooser();
      progress.tell(say("teacher-lessons-opened", { count: opened.length }));
    });
  }

  function showChooser() {
    const lines = allDrafts().map((draft) => {
      const name = draft.title || draft.name;
      const when = new Date(draft.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
      const remove = () => confirm(say("teacher-lessons-delete-confirm", { name })) && (discardDraft(draft), showChooser());
      const link = el("a", { href: address("lessons", { draft: draft.id }), dir: "auto" }, name);
      const removal = button(say("teacher-lessons-delete"), remove, { "aria-label": say("teacher-lessons-delete-named", { name }) });
      return el("li", {}, el("span", {}, link, " ", el("span", { class: "muted" }, say("teacher-lessons-changed", { when }))), removal);
    });
    refill(draftList, lines, oursTitle);
    drafts.hidden = !lines.length;
    if (!chooser.isConnected) node.replaceChildren(chooser);
  }

  /** @param {Record<string, string>} link @returns {LessonDraft | undefined} */
  function draftFor({ draft, ours, language }) {
    if (draft) return findDraft(draft);
    if (ours === "new") return { ...blankDraft(), name: "my-lesson.md", text: starterLesson() };
    return shelvedDraft(ours, language);
  }

  /** @param {Record<string, string>} link */
  async function open(link) {
    const draft = draftFor(link);
    progress.tell(!draft && link.draft ? say("teacher-lessons-gone") : "");
    errors.node.replaceChildren();
    if (!draft) return showChooser();
    const wasChoosing = node.contains(chooser);
    if (!node.contains(desk.node)) node.replaceChildren(desk.node);
    if (wasChoosing) desk.title.focus();
    await desk.open(draft);
  }

  takeDrops(node, ITS_FILES, (arrivals) => {
    if (chooser.isConnected) return openFiles(arrivals);
    if (!arrivals.some(({ name }) => LESSON_NAMES.test(name))) return desk.add(arrivals);
    // Another lesson opens as a draft of its own, from the list, where any error is shown.
    history.pushState(null, "", "#lessons");
    showChooser();
    return openFiles(arrivals);
  });
  onChangeElsewhere((part) => {
    const { link } = readAddress();
    if (chooser.isConnected) showChooser();
    else if (node.isConnected && part === draftPart(link.draft)) open(link);
  });

  return { node, open };
}
