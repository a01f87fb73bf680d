// How each sheet's columns were read, with a menu to correct each, and any question that only the teacher can answer.

import { say } from "../../../../wording/say.js";
import { box, button, choose, el, menu } from "../dom.js";
import { sentence } from "./controls.js";
/** @import { Column, ColumnQuestion, SheetTable } from "./replies.js" */

/** @typedef {{headings: string[], letter: string, role: string}} Correction */

/** In the order of the menu, by the words of `grade --column`. */
const ROLES = [
  ["ignore", "group", "name", "class", "game", "board", "penny", "pennies", "winner", "conjecture", "reason"],
  ["loser", "paperclips-won", "pennies-won", "penny-player", "paperclip-player", "penny-row-first", "x", "y", "width", "height"],
  ["circuit", "cover", "stuck", "reading", "comment", "teachers-comment", "timestamp"],
].flat();

/** What the teacher confirms. It changes when a sheet of another shape is added. @param {SheetTable} table */
export function shapeOf({ headings, columns }) {
  return JSON.stringify([headings, columns.map((column) => column.role)]);
}

/** @param {SheetTable} table @param {number} number @param {(correction: Correction) => unknown} correct */
export function columnsTable(table, number, correct) {
  const { sources, headings, columns, question } = table;
  /** @param {Column} column */
  function row(column) {
    const roles = menu(ROLES.map((role) => [role, say("teacher-role", { role })]), () => correct({ headings, letter: column.letter, role: roles.value }));
    choose(roles, column.role);
    roles.setAttribute("aria-label", say("teacher-columns-menu", { column: columnName(column) }));
    roles.dataset.key = `role ${number} ${column.letter}`;
    const why = say("teacher-columns-basis", { basis: column.basis });
    const heading = el("th", { scope: "row" }, el("span", { class: "letter" }, column.letter), " ", el("bdi", {}, column.heading));
    const examples = el("td", { class: "examples" }, ...column.examples.map((cell) => el("bdi", {}, cell)));
    const isDoubtful = ["contents", "contradicted", "outranked", "unknown", "prediction", "chosen"].includes(column.basis);
    return el("tr", { class: column.role === "ignore" ? "unused" : "" }, heading, examples, el("td", {}, roles, isDoubtful ? el("p", { class: "muted" }, why) : ""));
  }
  const titles = [say("teacher-columns-column"), say("teacher-columns-examples"), say("teacher-columns-role")];
  const head = el("thead", {}, el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title))));
  const caption = el("caption", {}, ...sentence(say("teacher-columns-of", { source: sources[0], others: sources.length - 1 })));
  return box("stack", question ? columnQuestion(question, table, correct) : "", el("table", { class: "columns" }, caption, head, el("tbody", {}, ...columns.map(row))));
}

/** @param {Column} column */
function columnName({ letter, heading }) {
  return heading ? say("teacher-columns-headed", { heading }) : say("teacher-columns-lettered", { letter });
}

/** @param {ColumnQuestion} question @param {SheetTable} table @param {(correction: Correction) => unknown} correct */
function columnQuestion({ kind, words, answers }, { headings, columns }, correct) {
  const buttons = answers.map(({ letter, role }) => {
    const column = columnName(columns.find((it) => it.letter === letter) ?? { letter, heading: "", examples: [], role, basis: "" });
    const labels = {
      "which-outcome": say("teacher-answer-mark", { column }),
      "whose-yes": say("teacher-answer-yes", { column, role }),
    };
    return button(labels[/** @type {keyof labels} */ (kind)] ?? say("teacher-answer-pennies", { role }), () => correct({ headings, letter, role }));
  });
  return box("asking", el("p", {}, el("strong", {}, ...sentence(words))), box("row", ...buttons));
}
