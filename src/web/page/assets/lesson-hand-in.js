// The last page of a lesson, and the one file that it saves for the teacher. docs/json.md gives the format.

import { say } from "../../../wording/say.js";
import { served } from "./api.js";
import { box, button, el, field, saveFile } from "./dom.js";
import { coloringsIn, conjectureIn, gamesIn, matchesIn, proofOf } from "./lesson-activities.js";
import { forgetAll, remember } from "./store.js";
import { blankTable, storedTable } from "./table.js";
/** @import { lessonPage } from "./lesson-page.js" */
/** @import { Handed } from "./lesson-types.js" */

/** @typedef {ReturnType<typeof lessonPage>} ShownPage */

const HAND_IN_VERSION = 1;

/** The name is the one that an earlier play.html kept with its table of games. */
export function nameField() {
  const input = el("input", { maxlength: "60", size: "24", required: "", pattern: ".*\\S.*", autocomplete: "off", dir: "auto" });
  input.addEventListener("input", () => remember("table", { ...(storedTable() ?? blankTable()), group: input.value }));
  return { node: field(say("page-lesson-name"), input), open: () => (input.value = storedTable()?.group ?? "") };
}

/** What was done in the other tabs. @param {Handed[]} inTasks @returns {Handed[]} */
function ownWork(inTasks) {
  const text = storedTable()?.conjecture.trim();
  const known = new Set(inTasks.map((work) => JSON.stringify(work)));
  // A challenge has one store, whether a task or the Build tab shows it.
  const proofs = served.challenges.flatMap(({ id }) => proofOf(id)).filter((work) => !known.has(JSON.stringify(work)));
  /** @type {Handed[]} */
  const beside = text ? [{ kind: "conjecture", text }] : [];
  return [...gamesIn("table"), ...beside, ...conjectureIn("conjecture"), ...proofs, ...coloringsIn("coloring"), ...matchesIn("boxing")];
}

/** In ASCII, which no mail program or editor changes. Half of an emoji, which a field's limit can leave, is dropped. @param {object} file */
function asPlainJson(file) {
  const json = JSON.stringify(file, (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "") : value), 1);
  return json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** @param {string} lesson @param {ShownPage[]} pages */
function handInFile(lesson, pages) {
  const { group, tag } = storedTable() ?? blankTable();
  const all = pages.map(({ task, work }) => ({ number: task?.number ?? null, question: task?.question ?? "", work: work() }));
  all.push({ number: null, question: "", work: ownWork(all.flatMap(({ work }) => work)) });
  const tasks = all.filter(({ number, work }) => number || work.length);
  const file = { pennyclip: "hand-in", version: HAND_IN_VERSION, lesson, name: group.trim(), tag, saved: new Date().toISOString(), tasks };
  const name = `${file.name} - ${lesson}`.replace(/[^\p{L}\p{M}\p{N} -]+/gu, " ").replace(/\s+/g, " ").slice(0, 80).replace(/^[ -]+| +$/g, "");
  return { name: `${name || tag}.json`, blob: new Blob([asPlainJson(file)], { type: "application/json" }) };
}

/**
 * @param {string} title
 * @param {() => ShownPage[]} pages
 * @param {(page: number) => string | null} linkTo Null for a page that has not been reached.
 */
export function handInPage(title, pages, linkTo) {
  const name = nameField();
  const [standing, left, saved] = [el("p"), box("row"), el("p", { class: "status finished saved", role: "status" })];
  const form = el("form", { class: "row" }, name.node, el("button", { class: "main" }, say("page-lesson-save")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const file = handInFile(title, pages());
    saveFile(file.name, file.blob);
    saved.textContent = say("page-lesson-saved", { file: file.name });
  });
  const clear = button(say("page-lesson-clear"), () => {
    if (!confirm(say("page-lesson-confirm-clear"))) return;
    forgetAll();
    // So that no older table is taken over again.
    remember("table", blankTable());
    history.replaceState(null, "", "#lesson");
    location.reload();
  });
  const leaving = box("stack leaving", el("p", { class: "muted" }, say("page-lesson-shared")), box("row", clear));
  const heading = el("h2", { class: "title", tabindex: "-1" }, say("page-lesson-hand-in"));
  const node = box("stack reading-width", heading, standing, left, el("p", {}, say("page-lesson-hand-in-how")), form, saved, leaving);

  function open() {
    const tasks = pages().flatMap((page, at) => (page.task ? [{ number: page.task.number, isBegun: page.isBegun(), href: linkTo(at) }] : []));
    const empty = tasks.filter(({ isBegun }) => !isBegun);
    standing.textContent = tasks.length ? say("page-lesson-standing", { left: empty.length, done: tasks.length - empty.length, count: tasks.length }) : "";
    const mention = (/** @type {typeof tasks[0]} */ { number, href }) => el("a", href ? { class: "button", href } : { class: "button unreached" }, say("page-lesson-task", { number }));
    left.replaceChildren(...empty.map(mention));
    saved.textContent = "";
    name.open();
  }
  return { node, open };
}
