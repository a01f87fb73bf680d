// The Figures view's own board: which one it is, and what is put on it by tapping.

import { say } from "../../../../wording/say.js";
import { ask } from "../api.js";
import { BoardView, isOn } from "../board-view.js";
import { box, button, el, errorBox, field } from "../dom.js";
import { boardPicker } from "../picker.js";
import { apart } from "../squares.js";
import { Settings } from "./controls.js";
/** @import { Piece } from "../board-view.js" */
/** @import { Square } from "../replies.js" */
/** @import { Values } from "./controls.js" */
/** @import { BoardToTap } from "./replies.js" */

/** The values of a panel that list things on squares, such as `1,4 4,2` or `1,1:2,1`. */
export const PLACED = ["pennies", "highlight", "clip"];

/** @param {Values} panel @param {string} name */
export function listIn(panel, name) {
  return String(panel[name] ?? "").split(/\s+/).filter(Boolean);
}

/** @param {() => Values} panel @param {() => unknown} changed */
export function figureBoard(panel, changed) {
  /** @type {BoardToTap | null} */
  let board = null;
  /** The board that `board` is the reply about. */
  let word = "";
  /** The tool that was chosen, and the one in use, which differ while the first is barred. */
  let [chosen, tool] = ["pennies", "pennies"];
  /** The first of the two taps that make a paperclip or a frame. @type {Square | null} */
  let begun = null;
  /** The tools that the kind of sheet has no use for. @type {string[]} */
  let barred = [];

  const errors = errorBox();
  const picker = boardPicker((picked) => errors.attempt(() => pick(picked)));
  const typed = el("input", { autocomplete: "off", autocapitalize: "off", placeholder: say("teacher-board-typed-example") });
  typed.addEventListener("change", () => typed.value.trim() && errors.attempt(() => pick(typed.value.trim())));
  const view = new BoardView(say("teacher-board-squares"), { press, drag });
  const tools = [
    { name: "pennies", label: say("teacher-tool-pennies"), how: say("teacher-tool-pennies-how") },
    { name: "clip", label: say("teacher-tool-clip"), how: say("teacher-tool-clip-how") },
    { name: "highlight", label: say("teacher-tool-highlight"), how: say("teacher-tool-highlight-how") },
    { name: "window", label: say("teacher-tool-window"), how: say("teacher-tool-window-how") },
  ].map((it) => ({ ...it, node: button(it.label, () => take(it.name)) }));
  const how = el("p", { class: "muted", role: "status" });
  const clear = button(say("teacher-board-clear"), () => {
    for (const name of [...PLACED, "window", "label", "arrow"]) panel()[name] = "";
    changed();
  });
  const toolbar = el("div", { class: "row tools", role: "group", "aria-label": say("teacher-tools") }, ...tools.map((it) => it.node));
  const tapping = box("stack", toolbar, view.node, how, box("row", clear));
  const byName = new Settings(panel, changed);
  const typing = box("stack", el("p", { class: "muted" }, say("teacher-board-too-large")), byName.text("pennies", say("teacher-tool-pennies"), { placeholder: "2,3 6,6" }));
  const node = box("stack", picker.node, field(say("teacher-board-typed"), typed), errors.node, tapping, typing);

  /** @param {string} name */
  function take(name) {
    [chosen, begun] = [name, null];
    render();
  }

  /** @param {string} asked */
  async function fetchBoard(asked) {
    return (await ask("teacher-figure", { panels: [{ board: asked }], format: "svg", wanted: "board" })).board;
  }

  /** What still has its squares stays on the new board. @param {string} picked */
  async function pick(picked) {
    const values = panel();
    [board, word] = [await fetchBoard(picked), picked];
    const fits = (/** @type {string} */ thing) => !board || thing.split(":").every(squareNamed);
    for (const name of PLACED) values[name] = listIn(values, name).filter(fits).join(" ");
    Object.assign(values, { board: picked, window: "", along: "", label: "", arrow: "" });
    [typed.value, begun] = ["", null];
    changed();
  }

  /** As a command writes it, such as `2,3` or `2k-1,2`. Empty where a general board has dots. @param {Square} square */
  function nameOf(square) {
    const parts = square.map((at, axis) => board?.names[axis][at - 1]);
    return parts.every(Boolean) ? parts.join(",").replaceAll("−", "-") : "";
  }

  /** @param {string} name @returns {Square | undefined} */
  function squareNamed(name) {
    const [x, y] = name.replaceAll("-", "−").split(",").map((part, axis) => (board?.names[axis]?.indexOf(part) ?? -1) + 1);
    return board && x && y && isOn(board, [x, y]) ? [x, y] : undefined;
  }

  /** @param {string} list @param {string} name */
  const thingOn = (list, name) => listIn(panel(), list).find((thing) => thing.split(":").includes(name));

  /** @param {string} list @param {string} name */
  function lift(list, name) {
    panel()[list] = listIn(panel(), list).filter((thing) => !thing.split(":").includes(name)).join(" ");
  }

  /** Whatever was on those squares gives way. @param {string} list @param {Square[]} squares */
  function put(list, squares) {
    const names = squares.map(nameOf);
    if (list !== "highlight") names.forEach((name) => ["pennies", "clip"].forEach((other) => lift(other, name)));
    panel()[list] = [...listIn(panel(), list), names.join(":")].join(" ");
  }

  /** @param {Square} square */
  function press(square) {
    const [name, first] = [nameOf(square), begun];
    if (!tool || !squareNamed(name)) return;
    begun = null;
    if (tool === "window") {
      panel().window = first && apart(first, square) ? `${nameOf(first)}:${name}` : "";
      if (!first) begun = square;
    } else if (tool === "clip" && first && apart(first, square) === 1) {
      put(tool, [first, square]);
    } else if (thingOn(tool, name)) {
      lift(tool, name);
    } else if (tool === "clip") {
      begun = first && !apart(first, square) ? null : square;
    } else {
      put(tool, [square]);
    }
    changed();
  }

  /** @param {Square} from @param {Square} to @param {Square} start */
  function drag(from, to, start) {
    if (![from, to].every((square) => squareNamed(nameOf(square)))) return;
    if (tool === "clip" && !apart(from, start)) {
      put(tool, [from, to]);
    } else if (tool === "window") {
      panel().window = `${nameOf(start)}:${nameOf(to)}`;
    } else if (tool === "highlight") {
      [from, to].filter((square) => !thingOn(tool, nameOf(square))).forEach((square) => put(tool, [square]));
    } else if (tool === "pennies" && thingOn(tool, nameOf(from)) && !thingOn(tool, nameOf(to)) && !thingOn("clip", nameOf(to))) {
      lift(tool, nameOf(from));
      put(tool, [to]);
    }
    begun = null;
    changed();
  }

  function render() {
    tool = [chosen, "highlight", "pennies"].find((name) => !barred.includes(name)) ?? "";
    if (!tool) how.textContent = "";
    picker.show(word);
    byName.show();
    [tapping.hidden, typing.hidden] = [!board, Boolean(board) || !word];
    for (const { name, node: each, how: words } of tools) {
      each.setAttribute("aria-pressed", String(name === tool));
      each.hidden = barred.includes(name);
      if (name === tool && how.textContent !== words) how.textContent = words;
    }
    if (!board) return;
    view.node.style.setProperty("--rows", String(board.rows.length));
    const shown = (/** @type {string} */ list) => (barred.includes(list) ? [] : listIn(panel(), list));
    /** @param {string} list @param {Piece["kind"]} kind @returns {Piece[]} */
    const pieces = (list, kind) => shown(list).map((thing) => ({ kind, on: thing.split(":").flatMap((name) => [squareNamed(name)].filter((it) => it !== undefined)) }));
    const all = [...pieces("pennies", "penny"), ...pieces("clip", "clip")].filter((piece) => piece.on.length);
    view.show(board, board.picture, all, (square) => {
      const name = nameOf(square);
      const held = tools.filter((it) => !barred.includes(it.name) && thingOn(it.name, name)).map((it) => say("teacher-square-holds", { tool: it.name }));
      const isBegun = begun !== null && !apart(begun, square);
      return { label: held.join(", "), isGap: !name, isSelected: isBegun || shown("highlight").includes(name) };
    });
  }

  /** @param {string[]} unusable */
  async function show(unusable) {
    barred = unusable;
    const wanted = String(panel().board);
    if (wanted === word) return render();
    await errors.attempt(async () => {
      const fetched = await fetchBoard(wanted);
      if (wanted !== panel().board) return;
      [board, word, begun] = [fetched, wanted, null];
      render();
    });
  }

  return { node, show };
}
