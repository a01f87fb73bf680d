// A task's board, to draw on as on paper. It says what lies on it, and never who wins.

import { say, sentences } from "../../../wording/say.js";
import { isOn, squaresOf } from "./board-view.js";
import { buildBoard } from "./build-board.js";
import { clipsIn, handlingOf, isLoop } from "./build-tools.js";
import { box, button, el, enable } from "./dom.js";
import { followingOtherTabs } from "./lesson-writing.js";
import { holds, squaresIn } from "./squares.js";
import { recall, remember } from "./store.js";
/** @import { Handling, Held, Move } from "./build-tools.js" */
/** @import { Handed, SketchPart } from "./lesson-types.js" */
/** @import { Square, Tool, Winner } from "./replies.js" */

/** @typedef {{drawn: Record<string, string>, winner: Winner | null}} Drawing `drawn` is by the kind of tool. */

/** @type {Winner[]} */
const WINNERS = ["pennies", "paperclips"];

/** @param {string} label @param {HTMLElement[]} buttons */
function buttonGroup(label, buttons) {
  return el("fieldset", {}, el("legend", { class: "muted" }, label), box("row", ...buttons));
}

/** @param {SketchPart} part @param {string} key */
export function sketchActivity({ letter, caption, pad, pennies, tools: pencils, start, asksWinner }, key) {
  const tools = pencils.map((pencil) => /** @type {Tool} */ ({ ...pencil, field: "" }));
  let tool = tools[0];
  /** What goes at the next move. @type {Move} */
  let passing = {};

  const board = buildBoard({
    press: (square) => isOn(pad.board, square) && handle((handling, held) => handling.press(held, square)),
    drag: (from, to, first) => handle((handling, held) => handling.drag?.(held, from, to, first) ?? {}),
  });
  const status = el("p", { class: "muted", role: "status" });
  const clear = button(say("page-lesson-rub-out"), () => draw(untouched(tool)));
  const choices = WINNERS.map((winner) => button(say("page-record-won-by", { winner }), () => change({ winner: drawing().winner === winner ? null : winner })));
  const switches = tools.map((own) => button(say("page-lesson-tool", { tool: own.kind }), () => ((tool = own), change({}))));
  const title = sentences(letter && `(${letter})`, caption);
  const node = el("div", { class: "stack sketchpad", role: "group", "aria-label": sentences(say("page-board"), title) });
  node.style.setProperty("--columns", String(pad.board.rows[0].length));
  const groups = [...(tools.length > 1 ? [buttonGroup(say("page-lesson-tools"), switches)] : []), ...(asksWinner ? [buttonGroup(say("page-lesson-who-wins"), choices)] : [])];
  node.append(...(title ? [el("strong", {}, title)] : []), board.node, status, box("row", ...groups, clear));

  /** @returns {Drawing} */
  function drawing() {
    const isSound = (/** @type {Drawing} */ { drawn }) => /^\d*$/.test(drawn.window ?? "") && [drawn.line, drawn.clips].every(squaresIn);
    return recall(key, isSound) ?? { drawn: {}, winner: null };
  }

  const untouched = (/** @type {Tool} */ own) => (own.kind === "clips" ? start : "");
  const valueOf = (/** @type {Tool} */ own) => drawing().drawn[own.kind] ?? untouched(own);
  const bare = (/** @type {string} */ clips) => squaresOf(pad.board).length - pad.taken.length - 2 * clipsIn(clips).length;

  /** @param {Partial<Drawing>} changed */
  function change(changed) {
    const next = { ...drawing(), ...changed };
    // A cover settles the game, whatever was predicted.
    if (asksWinner && next.drawn.clips && bare(next.drawn.clips) === 0) next.winner = "paperclips";
    remember(key, next);
    passing = {};
    render();
  }

  /** @param {string} value */
  function draw(value) {
    change({ drawn: { ...drawing().drawn, [tool.kind]: value } });
  }

  /** @param {(handling: Handling, held: Held) => Move} gesture */
  function handle(gesture) {
    // A circuit runs under the pennies.
    const isFree = (/** @type {Square} */ square) => isOn(pad.board, square) && (tool.kind === "line" || !holds(pad.taken, square));
    const move = gesture(/** @type {Handling} */ (handlingOf(tool)), { value: valueOf(tool), chosen: passing.chosen, isFree });
    if (move.value !== undefined) return draw(move.value);
    if (move.words !== undefined) passing = move;
    render();
  }

  /** @param {Tool} own */
  function standing(own) {
    const value = valueOf(own);
    if (own.kind === "window") return value ? say("page-lesson-window", { first: Number(value), last: Number(value) + own.width - 1 }) : say("page-lesson-window-how");
    if (own.kind === "clips") return value ? say("page-lesson-bare", { count: bare(value) }) : say("page-lesson-clips-how");
    const line = squaresIn(value);
    if (!line.length) return say("page-lesson-line-how");
    const count = squaresOf(pad.board).filter((square) => !holds(line, square)).length;
    return isLoop(line) ? say("page-lesson-loop", { count }) : say("page-lesson-line", { count });
  }

  function render() {
    const others = tools.filter((it) => it !== tool).map((it) => /** @type {[Tool, string]} */ ([it, valueOf(it)]));
    board.show({ ...pad, tool }, valueOf(tool), passing.chosen ? [passing.chosen] : [], others);
    const words = passing.words || standing(tool);
    if (status.textContent !== words) status.textContent = words;
    choices.forEach((choice, at) => choice.setAttribute("aria-pressed", String(WINNERS[at] === drawing().winner)));
    switches.forEach((choice, at) => choice.setAttribute("aria-pressed", String(tools[at] === tool)));
    enable(clear, valueOf(tool) !== untouched(tool));
  }

  /** Only a whole cover or a closed line is put forward to be marked. Anything less may be a try, or show that there is none. @param {Tool} own */
  function handedFields(own) {
    const value = valueOf(own);
    if (own.kind === "window") return { sketch: standing(own) };
    if (own.kind === "line") return isLoop(squaresIn(value)) ? { circuit: value } : { sketch: say("page-lesson-handed-line", { squares: value }) };
    return bare(value) === 0 ? { cover: value } : { sketch: say("page-lesson-handed-clips", { clips: value || "–" }) };
  }

  /** @returns {Handed[]} */
  function work() {
    const [{ winner }, used] = [drawing(), tools.filter((own) => valueOf(own) !== untouched(own)).map(handedFields)];
    const sketch = sentences(...used.map((fields) => fields.sketch ?? ""));
    return winner || used.length ? [Object.assign({ kind: "board", label: letter, board: pad.board.word, pennies, winner }, ...used, { sketch })] : [];
  }

  return followingOtherTabs({ node, open: render, work });
}
