// The games that a group has played and the proofs that it has built, as they are stored and as a sheet that `grade` reads.

import { say } from "../../../wording/say.js";
import { freshId, keysElsewhere, parsed, recall, remember, storeText, storedText } from "./store.js";
/** @import { BuiltRow, Winner } from "./replies.js" */

/** @typedef {{game: string, board: string, pennies: string[], winner: Winner | null, piece?: string}} Row With no winner, the computer has yet to answer. */
/** @typedef {{group: string, tag: string, conjecture: string, rows: Row[]}} Table `tag` names a group that gave no name. */
/** @typedef {{group: string, conjecture: string, games: string[][]}} FirstTable Version 1. A game is a board, two pennies and a winner. */

const FIRST_TABLE = "pennyclip-record";
const FIRST_TABLE_TAKEN = "pennyclip-record-taken";
const SHEET_WORK_COLUMNS = [say("page-sheet-circuit"), say("page-sheet-cover"), say("page-sheet-stuck")];
/** With no vowels to spell a word, and nothing that looks like something else. */
const TAG_LETTERS = "BCDFGHJKMNPQRTVWXZ";

/** @returns {Table} */
export function blankTable() {
  const letters = [...crypto.getRandomValues(new Uint16Array(5))].map((it) => TAG_LETTERS[it % TAG_LETTERS.length]);
  return { group: "", tag: letters.join(""), conjecture: "", rows: [] };
}

/** @param {Table} table */
function isTable({ group, tag, conjecture, rows }) {
  return [group, tag, conjecture].every((text) => typeof text === "string") && rows.every((row) => typeof row.board === "string" && row.pennies.length >= (row.piece ? 0 : 1));
}

export function storedTable(part = "table") {
  return recall(part, isTable);
}

/**
 * A lesson's shelf is known by its boards too, so an edit can part it from the games that were played in it.
 * @param {string} start How the names of its title's shelves start.
 * @param {(board: string) => boolean} hasBoard
 */
export function takeOverTableOfEarlierEdit(start, hasBoard) {
  const tables = keysElsewhere(start, "table").map((key) => parsed(storedText(key), isTable));
  const earlier = tables.find((table) => table?.rows.length && table.rows.every((row) => hasBoard(row.board)));
  if (earlier && !storedTable()) remember("table", earlier);
}

/**
 * Version 1 kept one table for every page. The first page that has one of its boards takes it over, whole.
 * It is left in place for any older play.html that still uses it.
 * @param {(board: string) => boolean} hasBoard
 */
export function takeOverFirstTable(hasBoard) {
  const text = storedText(FIRST_TABLE);
  const first = parsed(text, (/** @type {FirstTable} */ it) => it.games.every((game) => game.length === 4));
  if (!text || !first || storedTable() || storedText(FIRST_TABLE_TAKEN) === text) return;
  if (first.games.length && !first.games.some(([board]) => hasBoard(board))) return;
  const rows = first.games.map(([board, one, other, winner]) => {
    return { game: freshId(), board, pennies: [one, other], winner: winner === "Pennies" ? "pennies" : "paperclips" };
  });
  remember("table", { ...blankTable(), group: first.group ?? "", conjecture: first.conjecture ?? "", rows });
  storeText(FIRST_TABLE_TAKEN, text);
}

/** @param {Table} table */
export function groupName({ group, tag }) {
  return group.trim() || say("page-sheet-unnamed-group", { tag });
}

/** The rows of each finished challenge. @returns {Record<string, BuiltRow[]>} */
export function builtProofs() {
  const isRow = (/** @type {BuiltRow} */ row) => [row.board, row.circuit, row.cover, row.stuck, ...row.pennies].every((text) => typeof text === "string");
  return recall("proofs", (/** @type {Record<string, BuiltRow[]>} */ it) => typeof it === "object" && Object.values(it).every((rows) => rows.every(isRow))) ?? {};
}

/** @param {string} challenge @param {BuiltRow[]} rows */
export function keepBuiltProof(challenge, rows) {
  remember("proofs", { ...builtProofs(), [challenge]: rows });
}

export function builtRows() {
  return Object.values(builtProofs()).flat();
}

/**
 * A column for each penny, or one for them all if games differ in how many they have, or have more than `most`.
 * A lone penny has no number, which tells `grade` that no other is missing.
 * @param {{pennies: string[]}[]} rows
 * @returns {{headings: string[], cells: (pennies: string[]) => string[]}}
 */
export function pennyColumns(rows, most = Infinity) {
  const [count = 2, ...others] = new Set(rows.map((row) => row.pennies.length).filter(Boolean));
  if (others.length || count > most) return { headings: [say("page-record-pennies")], cells: (pennies) => [pennies.join(" ")] };
  const numbers = Array.from({ length: count }, (_, at) => at + 1);
  const headings = count === 1 ? [say("page-record-only-penny")] : numbers.map((number) => say("page-record-penny", { number }));
  return { headings, cells: (pennies) => numbers.map((number) => pennies[number - 1] ?? "") };
}

/** `grade` reads its headings in every language that we have. @param {Table} table */
export function asSheet(table) {
  const built = builtRows();
  const placed = pennyColumns([...table.rows, ...built]);
  const columns = [say("page-record-group"), say("page-record-game"), say("page-record-board"), ...placed.headings];
  columns.push(say("page-record-winner"), say("page-sheet-conjecture"), ...(built.length ? SHEET_WORK_COLUMNS : []));
  const played = table.rows.map((row) => ({ ...row, circuit: "", cover: "", stuck: "" }));
  // With no winner, a row of work is not marked as a game that the group played.
  const rows = [...played, ...built.map((row) => ({ ...row, winner: null }))].map(({ board, pennies, winner, circuit, cover, stuck }, at) => {
    return [`${at + 1}`, board, ...placed.cells(pennies), winner ? say("page-record-won-by", { winner }) : "", at ? "" : table.conjecture, circuit, cover, stuck];
  });
  if (!rows.length) rows.push(["", "", "", "", "", table.conjecture]);
  const cells = rows.map((row) => [groupName(table), ...row].slice(0, columns.length));
  const lines = [columns, ...cells].map((row) => `${row.map(csvCell)}\r\n`);
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}

/** Quoted, and never a formula. @param {string} text */
function csvCell(text) {
  return `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}
