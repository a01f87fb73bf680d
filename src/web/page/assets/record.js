// The table of games on the page. Each row belongs to one game, however that game goes on.

import { say } from "../../../wording/say.js";
import { boardName, box, button, el, errorBox, field, saveFile } from "./dom.js";
import { forgetAll, isAllSaved, remember } from "./store.js";
import { asSheet, blankTable, builtRows, groupName, pennyColumns, storedTable } from "./table.js";
/** @import { Winner } from "./replies.js" */
/** @import { Row, Table } from "./table.js" */

/**
 * @typedef {object} Keeping Which table a view's games go in.
 * @property {string} part Its name in the store.
 * @property {boolean} isSheet Whether it is downloaded and cleared by itself, and not with a lesson.
 * @property {(piece: string) => string} [pieceNames] For a table whose games differ in their piece.
 * @property {number | null} [wanted] How many games a task asks for.
 */

/** With more columns of pennies, the table would not fit a phone. */
const MOST_COLUMNS = 2;
/** In milliseconds. */
const DOUBLE_TAP = 400;

/** @param {Row} row */
function winnerInRow({ winner, piece }) {
  if (!winner) return say("page-record-waiting");
  return piece && winner === "paperclips" ? say("page-pieces-winner") : say("page-record-won-by", { winner });
}

/**
 * @param {(row: Row) => Promise<Winner>} winnerOf Asks the referee.
 * @param {() => void} startAfresh Called once all is cleared.
 * @param {Keeping} keeping
 */
export function recordTable(winnerOf, startAfresh, { part, isSheet, wanted, pieceNames } = { part: "table", isSheet: true }) {
  let table = storedTable(part) ?? blankTable();
  /** The rows removed, latest last, each with its place. @type {[number, Row][]} */
  let removed = [];
  let lastTap = -DOUBLE_TAP;

  const [group, conjecture] = [el("input", { maxlength: "60", size: "12" }), el("input", { maxlength: "500" })];
  const [body, warning, errors] = [el("tbody"), el("p", { class: "muted" }), errorBox()];
  const heading = el("h2", { tabindex: "-1" }, say("page-record-title"));
  const download = button(say("page-record-download"), async () => {
    await settle();
    change(() => {});
    saveFile(`${groupName(table)}.csv`, asSheet(table));
  });
  const clear = button(say("page-record-clear"), () => {
    if (!confirm(say("page-record-confirm-clear"))) return;
    forgetAll();
    [table, removed] = [blankTable(), []];
    change(() => {});
    startAfresh();
  });
  const removal = el("span", { role: "status" });
  const putBack = button(say("page-record-put-back"), (event) => {
    const last = isSecondClick(event) ? undefined : removed.pop();
    if (!last) return;
    const [at, row] = last;
    change(({ rows }) => rows.some((it) => it.game === row.game) || rows.splice(at, 0, row));
    heading.focus();
  });
  const undoing = box("row removal", removal, putBack);
  const head = el("tr");
  const games = el("table", { "aria-label": say("page-record-title") }, el("thead", {}, head), body);
  const empty = el("p", { class: "muted" }, say("page-record-empty"));
  const built = el("p", { class: "muted" }, say("page-record-built"));

  /** The second half of a double click lands on whatever has moved up. @param {MouseEvent} event */
  function isSecondClick(event) {
    const isTap = event instanceof PointerEvent && event.pointerType === "touch";
    const isSecond = event.detail > 1 || (isTap && event.timeStamp - lastTap < DOUBLE_TAP);
    if (isTap) lastTap = event.timeStamp;
    return isSecond;
  }

  /** @param {(table: Table) => unknown} edit */
  function change(edit) {
    table = storedTable(part) ?? table;
    edit(table);
    remember(part, table);
    render();
  }

  /** @param {Row} row @param {number} at @param {string[]} pennies Its cells for them. */
  function line(row, at, pennies) {
    const remove = (/** @type {MouseEvent} */ event) => {
      if (isSecondClick(event)) return;
      removed.push([at, row]);
      drop(row.game);
      heading.focus({ preventScroll: true });
    };
    const board = /^[#./]+$/.test(row.board) ? say("page-record-own-board") : boardName(row.board);
    const game = row.piece && pieceNames ? `${board}, ${pieceNames(row.piece)}` : board;
    const last = button("×", remove, { "aria-label": say("page-record-remove-game", { number: at + 1 }) });
    return el("tr", {}, ...[`${at + 1}`, game, ...pennies, winnerInRow(row), last].map((cell) => el("td", {}, cell)));
  }

  function render() {
    // Clear, under another table, empties this one too.
    table = storedTable(part) ?? { ...table, rows: [] };
    if (wanted) heading.textContent = say("page-record-progress", { count: table.rows.length, wanted });
    if (group.value !== table.group) group.value = table.group;
    if (conjecture.value !== table.conjecture) conjecture.value = table.conjecture;
    group.placeholder = groupName({ ...table, group: "" });
    const placed = pennyColumns(table.rows, MOST_COLUMNS);
    const headings = [say("page-record-game"), say("page-record-board"), ...placed.headings, say("page-record-winner")];
    head.replaceChildren(...[...headings, el("span", { class: "unseen" }, say("page-record-remove"))].map((it) => el("th", { scope: "col" }, it)));
    body.replaceChildren(...table.rows.map((row, at) => line(row, at, placed.cells(row.pennies))));
    [games.hidden, empty.hidden, undoing.hidden] = [table.rows.length === 0, table.rows.length > 0, removed.length === 0];
    built.hidden = builtRows().length === 0;
    download.hidden = table.rows.length === 0 && table.conjecture === "" && built.hidden;
    removal.textContent = removed.length ? say("page-record-removed", { number: removed[removed.length - 1][0] + 1 }) : "";
    warning.textContent = isAllSaved() ? "" : say("page-record-not-kept");
  }

  /** Adds the game's row, or changes it. @param {Row} row */
  function enter(row) {
    change(({ rows }) => {
      const at = rows.findIndex((it) => it.game === row.game);
      rows[at < 0 ? rows.length : at] = row;
    });
    if (!row.winner) settle();
  }

  /** @param {string} game */
  function drop(game) {
    change((it) => (it.rows = it.rows.filter((row) => row.game !== game)));
  }

  /** Fills in the computer's answers, whatever has become of their games since. */
  function settle() {
    return errors.attempt(async () => {
      for (const asked of table.rows.filter((row) => !row.winner)) {
        const winner = await winnerOf(asked);
        const isAsked = (/** @type {Row} */ row) => row.game === asked.game && String(row.pennies) === String(asked.pennies);
        change(({ rows }) => rows.filter(isAsked).forEach((row) => (row.winner ??= winner)));
      }
    });
  }

  group.addEventListener("input", () => change((it) => (it.group = group.value)));
  conjecture.addEventListener("input", () => change((it) => (it.conjecture = conjecture.value)));
  // Another tab has changed it.
  addEventListener("storage", render);
  render();
  const node = box("stack record", heading, empty, games, undoing, errors.node);
  const idea = field(say("page-record-conjecture"), conjecture, "wide");
  if (isSheet) node.append(built, box("row", field(say("page-record-group"), group), idea), box("row", download, clear), warning);
  else if (part === "table") node.append(box("row", idea));
  return { node, enter, drop, settle, render };
}
