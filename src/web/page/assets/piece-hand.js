// The piece in the player's hand: which way it lies, and where a tap would lay it.

import { say } from "../../../wording/say.js";
import { svgShape } from "./board-view.js";
import { box, button, el } from "./dom.js";
import { cornered, mirrored, pieceIcon, quarterTurned, turnsOf, upright } from "./shapes.js";
import { apart, holds } from "./squares.js";
/** @import { Shape, Square } from "./replies.js" */

/** Its squares from the middle out. The first has the dot, and goes where the tap was. @param {Square[]} squares */
function fromTheMiddle(squares) {
  const spread = (/** @type {Square} */ square) => squares.reduce((sum, other) => sum + apart(square, other), 0);
  return [...squares].sort((a, b) => spread(a) - spread(b));
}

/** For a screen reader. @param {Square[]} squares */
function howItLies(squares) {
  const [across, down] = [0, 1].map((axis) => Math.max(...squares.map((it) => it[axis])));
  const row = (/** @type {number} */ y) => Array.from({ length: across }, (_, x) => (holds(squares, [x + 1, y]) ? say("page-pieces-lies-square") : say("page-pieces-lies-gap")));
  return say("page-pieces-lies", { rows: Array.from({ length: down }, (_, at) => row(down - at).join(" ")).join("; ") });
}

/** @param {() => unknown} changed Called when it is turned or flipped. */
export function pieceHand(changed) {
  /** @type {Square[]} */
  let squares = [];
  const [picture, name, lies] = [box("in-hand"), el("strong"), el("span", { class: "unseen", "aria-live": "polite" })];
  const turn = button(say("page-pieces-turn"), () => (hold(quarterTurned(squares)), changed()), { "aria-keyshortcuts": "R" });
  const flip = button(say("page-pieces-flip"), () => (hold(mirrored(squares)), changed()), { "aria-keyshortcuts": "F" });
  const node = el("div", { class: "hand", role: "group", "aria-label": say("page-pieces-hand") }, picture, name, turn, flip, lies);

  /** @param {Square[]} next */
  function hold(next) {
    squares = cornered(next);
    const side = Math.max(3, ...squares.flat());
    const [icon, [x, y]] = [pieceIcon(squares, [side, side]), fromTheMiddle(squares)[0]];
    icon.append(svgShape("circle", { cx: x - 0.5, cy: 0.5 - y, r: 0.2 }));
    picture.replaceChildren(icon);
    lies.textContent = howItLies(squares);
  }

  /** @param {Shape} shape */
  function take(shape) {
    hold(upright(shape));
    name.textContent = shape.one;
    turn.hidden = new Set(turnsOf(squares)).size === 1;
    flip.hidden = String(mirrored(squares)) === String(squares) || turn.hidden;
  }

  /** With its dot on `square`, or else slid so that it still covers it. @param {Square} square @param {(square: Square) => boolean} isFree */
  function fit(square, isFree) {
    const placements = fromTheMiddle(squares).map(([left, bottom]) => squares.map(([x, y]) => /** @type {Square} */ ([x - left + square[0], y - bottom + square[1]])));
    return placements.find((it) => it.every(isFree));
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || node.hidden) return;
    ({ r: turn, f: flip })[event.key.toLowerCase()]?.click();
  }

  return { node, take, hold, fit, key };
}
