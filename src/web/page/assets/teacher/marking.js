// The Marking view: sheets in, columns confirmed, conjectures settled, and marks and feedback out.

import { say } from "../../../../wording/say.js";
import { ask } from "../api.js";
import { Complaint, box, button, el, errorBox, field, latest } from "../dom.js";
import { boardPicker } from "../picker.js";
import { Settings, folded, noteList, progressLine, refill, refusalLines, setOnes } from "./controls.js";
import { fileChooser, fileLine, keepArrivals, merged, takeDrops } from "./files.js";
import { carried, discardFiles, keep, kept, onChangeElsewhere } from "./kept.js";
import { columnsTable, shapeOf } from "./marking-columns.js";
import { markingDownloads } from "./marking-downloads.js";
import { groupDialog, resultsTable } from "./marking-results.js";
import { readingDialog, settlingCard } from "./marking-settle.js";
/** @import { View } from "../dom.js" */
/** @import { Values } from "./controls.js" */
/** @import { Arrival } from "./files.js" */
/** @import { KeptFile } from "./kept.js" */
/** @import { Correction } from "./marking-columns.js" */
/** @import { Reading } from "./marking-settle.js" */
/** @import { Marked, Results } from "./replies.js" */

/** @typedef {{sheets: KeptFile[], pasting: string, columns: Correction[], confirmed: string[], readings: Reading[], options: Values, style: Values}} Class */

const SHEET_NAMES = /\.(txt|md|markdown|json|csv|tsv|xlsx|xls|ods)$/i;

/** @returns {Class} */
function blankClass() {
  return { sheets: [], pasting: "", columns: [], confirmed: [], readings: [], options: {}, style: {} };
}

/** @param {string} title @param {(Node | string)[]} parts */
function markingStep(title, ...parts) {
  const heading = el("h2", { tabindex: "-1" }, title);
  return { heading, node: el("section", { class: "stack step" }, heading, ...parts) };
}

/** @returns {View} */
export function markingView() {
  let state = blankClass();
  /** @type {Marked | null} */
  let marked = null;
  const [errors, fileErrors, progress] = [errorBox(), errorBox(), progressLine()];
  const [options, style] = [new Settings(() => state.options, changed), new Settings(() => state.style, save)];
  const reader = readingDialog(settle);
  const groups = groupDialog(async (group) => ask("teacher-feedback", { marking: await question(), group }), reader.open);

  const pasted = el("textarea", { rows: "6", spellcheck: "false", wrap: "off" });
  pasted.addEventListener("input", () => ((state.pasting = pasted.value), save()));
  const pasting = folded(say("teacher-paste"), field(say("teacher-paste-here"), pasted), box("row", button(say("teacher-paste-add"), () => addPasted(pasted.value))));
  const dropZone = box("drop", el("p", {}, el("strong", {}, say("teacher-sheets-drop"))), el("p", { class: "muted" }, say("teacher-sheets-kinds")), fileChooser(say("teacher-choose-files"), add, { class: "main" }));
  const [sheetList, leftOut, added] = [el("ul", { class: "files", "aria-label": say("teacher-sheets-list") }), el("div", { class: "stack", role: "alert" }), progressLine()];
  const afresh = box("row", button(say("teacher-sheets-clear"), clear));
  const sheetsStep = markingStep(say("teacher-step-sheets"), dropZone, pasting, fileErrors.node, added.node, sheetList, leftOut, afresh);

  const picker = boardPicker((word) => options.set("board", word));
  const [noBoard, boardAsked] = [el("option", { value: "" }), el("strong")];
  picker.node.querySelector("select")?.prepend(noBoard);
  const boardUse = el("span", { class: "muted" }, say("teacher-board-use"));
  const boardBox = box("stack tight", boardAsked, picker.node, boardUse);
  const [tables, verdict] = [box("stack"), box("row")];
  const columnsFold = folded(say("teacher-columns-show"), tables);
  const columnsStep = markingStep(say("teacher-step-columns"), boardBox, columnsFold, verdict);

  const [settlingCount, cards] = [el("p"), box("stack")];
  const stem = options.text("stem", say("teacher-stem"), { placeholder: say("teacher-stem-example"), maxlength: "200" }, "change");
  const settlingStep = markingStep(say("teacher-step-settle"), settlingCount, cards, stem);

  const [score, table] = [el("p", { class: "status" }), box("stack")];
  const resultsStep = markingStep(say("teacher-step-results"), score, markingDownloads(question, style, options), table);

  const steps = [sheetsStep.node, errors.node, columnsStep.node, settlingStep.node, resultsStep.node];
  const node = box("stack marking", ...steps, progress.node, reader.node, groups.node);

  async function question() {
    const { on, ...rest } = setOnes(state.options);
    const { columns, readings } = state;
    return { sheets: await Promise.all(state.sheets.map(carried)), columns, readings, ...rest, on: on ? [on] : [], style: setOnes(state.style) };
  }

  /** Counts changes, so that a reply about sheets that have since changed is dropped. */
  let version = 0;
  const mark = latest(() =>
    errors.attempt(async () => {
      const asked = version;
      try {
        const reply = state.sheets.length ? await progress.during(say("teacher-marking"), async () => ask("teacher-marking", await question())) : null;
        if (asked === version) render(reply);
      } catch (error) {
        if (asked !== version) return;
        // The settings stay within reach, since one of them may be the cause.
        render(marked && { ...marked, results: null });
        throw error;
      }
    }),
  );

  function save() {
    keep("marking", state);
  }

  function changed() {
    save();
    return refresh();
  }

  function refresh() {
    version++;
    node.setAttribute("aria-busy", "true");
    [options, style].forEach((settings) => settings.show());
    picker.show(String(state.options.board ?? ""));
    refill(sheetList, state.sheets.map((sheet) => fileLine(sheet, () => remove(sheet))), sheetsStep.heading);
    sheetList.hidden = afresh.hidden = state.sheets.length === 0;
    dropZone.classList.toggle("small", state.sheets.length > 0);
    return mark();
  }

  /** @param {Arrival[]} arrivals */
  function add(arrivals) {
    return fileErrors.attempt(async () => {
      if (!arrivals.length) throw new Complaint({ message: say("teacher-sheets-none"), hints: [say("teacher-sheets-kinds")] });
      const fresh = await keepArrivals(arrivals, state.sheets);
      const replaced = fresh.filter(({ name }) => state.sheets.some((old) => old.name === name)).length;
      state.sheets = merged(state.sheets, fresh);
      added.tell(replaced ? say("teacher-sheets-replaced", { count: replaced }) : "");
      changed();
    });
  }

  /** @param {string} text */
  async function addPasted(text) {
    if (!text.trim()) return pasted.focus();
    let number = 1;
    while (state.sheets.some(({ name }) => name === say("teacher-paste-name", { number }))) number++;
    const name = say("teacher-paste-name", { number });
    await add([{ name, blob: new Blob([text]) }]);
    if (text !== pasted.value || state.sheets.every((sheet) => sheet.name !== name)) return;
    pasted.value = state.pasting = "";
    save();
    pasting.querySelector("summary")?.focus();
    pasting.open = false;
  }

  /** @param {KeptFile} sheet */
  function remove(sheet) {
    state.sheets = state.sheets.filter((it) => it !== sheet);
    // The next sheets may be another class's, played on another board.
    if (!state.sheets.length) state.confirmed = [];
    discardFiles([sheet]);
    added.tell("");
    changed();
  }

  function clear() {
    if (!confirm(say("teacher-sheets-clear-confirm"))) return;
    discardFiles(state.sheets);
    state = { ...blankClass(), style: state.style };
    pasted.value = "";
    added.tell("");
    sheetsStep.heading.focus();
    changed();
  }

  /** @param {Correction} correction */
  function correct(correction) {
    const place = (/** @type {Correction} */ it) => JSON.stringify([it.headings, it.letter]);
    state.columns = [...state.columns.filter((it) => place(it) !== place(correction)), correction];
    changed();
  }

  /** @param {Reading} reading */
  function settle(reading) {
    const others = state.readings.filter(({ group, text }) => group !== reading.group || text !== reading.text);
    state.readings = reading.reading ? [...others, reading] : others;
    changed();
  }

  function confirmColumns() {
    state.confirmed = marked?.tables.map(shapeOf) ?? [];
    save();
    render(marked);
    settlingStep.heading.focus();
  }

  /** @param {Marked | null} reply */
  function render(reply) {
    marked = reply;
    node.setAttribute("aria-busy", "false");
    leftOut.replaceChildren(...(reply?.left_out ?? []).map((refusal) => box("error", el("p", {}, say("teacher-sheets-left-out")), ...refusalLines(refusal))));
    const isConfirmed = reply !== null && reply.tables.every((it) => !it.question && state.confirmed.includes(shapeOf(it)));
    const results = isConfirmed ? reply.results : null;
    renderColumns(reply, isConfirmed);
    settlingStep.node.hidden = resultsStep.node.hidden = !results;
    if (results) renderResults(results);
  }

  /** @param {Marked | null} reply @param {boolean} isConfirmed */
  function renderColumns(reply, isConfirmed) {
    const [all, hasCorrections] = [reply?.tables ?? [], state.columns.length > 0];
    columnsStep.node.hidden = !state.sheets.length || !(all.length || hasCorrections || reply?.results || reply?.needs_board || state.options.board);
    boardAsked.textContent = reply?.needs_board ? say("teacher-board-needed") : say("teacher-board-lacking");
    noBoard.textContent = reply?.lacks_board ? say("teacher-board-choose") : say("teacher-board-from-sheets");
    [boardAsked.hidden, boardUse.hidden] = [!reply?.lacks_board, !state.options.board];
    boardBox.classList.toggle("asking", Boolean(reply?.lacks_board));
    columnsFold.hidden = !all.length;
    if (!isConfirmed || columnsFold.classList.contains("held")) columnsFold.open = !isConfirmed;
    columnsFold.classList.toggle("held", !isConfirmed);
    refill(tables, all.map((it, number) => columnsTable(it, number, correct)), columnsStep.heading);
    const agree = button(say("teacher-columns-confirm"), confirmColumns, { class: "main", "data-key": "agree", "aria-disabled": String(!reply?.results) });
    const undo = button(say("teacher-columns-undo"), () => ((state.columns = []), changed()));
    const waiting = all.length && !reply?.results && (reply?.needs_board || all.some((it) => it.question)) ? [el("p", { class: "muted" }, say("teacher-columns-waiting"))] : [];
    refill(verdict, [...(isConfirmed || !all.length ? [] : [agree]), ...(hasCorrections ? [undo] : []), ...waiting], columnsStep.heading);
  }

  /** @param {Results} results */
  function renderResults(results) {
    const all = results.groups.flatMap(({ name, conjectures }) => conjectures.map((said) => ({ name, said })));
    const isSettled = (/** @type {typeof all[0]} */ { name, said }) => state.readings.some(({ group, text }) => group === name && text === said.text);
    const shown = all.filter((it) => it.said.unread || isSettled(it));
    const unread = shown.filter((it) => it.said.unread).length;
    settlingCount.textContent = all.length ? say("teacher-settle-count", { count: unread }) : say("teacher-settle-none");
    stem.hidden = !state.options.stem && !shown.some(({ said }) => said.is_ending);
    refill(cards, shown.map((it) => settlingCard(it.name, it.said, isSettled(it), settle, reader.open)), settlingStep.heading);
    score.textContent = results.score;
    refill(table, [resultsTable(results.groups, groups.open), ...noteList(results.notes)], resultsStep.heading);
  }

  takeDrops(node, SHEET_NAMES, add);
  addEventListener("paste", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    if (!node.isConnected || isTyping || !event.clipboardData) return;
    const [text, files] = [event.clipboardData.getData("text/plain"), [...event.clipboardData.files]];
    // A spreadsheet copies a picture of its cells along with their text.
    if (files.some(({ name }) => SHEET_NAMES.test(name))) add(files.map((blob) => ({ name: blob.name, blob })));
    else addPasted(text);
  });
  onChangeElsewhere((part) => part === "marking" && node.isConnected && open());

  async function open() {
    state = kept("marking", blankClass());
    pasted.value = state.pasting;
    pasting.open ||= state.pasting !== "";
    await refresh();
  }

  render(null);
  return { node, open };
}
