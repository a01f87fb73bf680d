// The Build view's board: the library's picture, and over it the part in hand, which never waits for the network.

import { say } from "../../../wording/say.js";
import { BoardView, svgShape } from "./board-view.js";
import { clipsIn } from "./build-tools.js";
import { pieceLabel } from "./play.js";
import { apart, holds, named, squaresIn } from "./squares.js";
/** @import { Piece } from "./board-view.js" */
/** @import { Board, Square, Stage, Tool } from "./replies.js" */
/** @import { Gestures } from "./squares.js" */

/** @param {Tool | null} tool @param {string} value @returns {Piece[]} */
function piecesInHand(tool, value) {
  if (tool?.kind === "clips") return clipsIn(value).map((on) => ({ kind: "clip", on }));
  if (tool?.kind === "pennies") return squaresIn(value).map((square) => ({ kind: "penny", on: [square] }));
  if (tool?.kind === "marks") return squaresIn(value).map((square) => ({ kind: "stuck", on: [square] }));
  return [];
}

/** What has no piece: a line, a count or a window. @param {Board} board @param {Tool | null} tool @param {string} value */
function sketchInHand({ rows, picture }, tool, value) {
  const { x, y, side } = picture.squares;
  const center = (/** @type {Square} */ square) => [x + (square[0] - 0.5) * side, y + (rows.length - square[1] + 0.5) * side];
  if (value && tool?.kind === "window") {
    return [svgShape("rect", { class: "window", x: x + (Number(value) - 1) * side, y, width: tool.width * side, height: rows.length * side, rx: 2 })];
  }
  if (!value || (tool?.kind !== "line" && tool?.kind !== "tally")) return [];
  const points = squaresIn(value).map(center);
  if (tool.kind === "tally") {
    return points.flatMap(([cx, cy], at) => [svgShape("circle", { class: "tally", cx, cy, r: side / 4 }), svgShape("text", { x: cx, y: cy }, `${at + 1}`)]);
  }
  const [first, last] = [points[0], points[points.length - 1]];
  return [
    svgShape("polyline", { points: points.join(" ") }),
    svgShape("circle", { class: "first", cx: first[0], cy: first[1], r: side / 6 }),
    svgShape("circle", { class: "last", cx: last[0], cy: last[1], r: side / 5 }),
  ];
}

/** What a screen reader says of the sketch on one square. @param {Tool | null} tool @param {string} value @param {Square} square */
function sketchLabel(tool, value, square) {
  if (value && tool?.kind === "window") return square[0] >= Number(value) && square[0] < Number(value) + tool.width ? say("page-build-in-window") : "";
  if (tool?.kind !== "line" && tool?.kind !== "tally") return "";
  const squares = squaresIn(value);
  const at = squares.findIndex((it) => apart(it, square) === 0);
  if (at < 0) return "";
  if (tool.kind === "tally") return say("page-build-counted", { number: at + 1 });
  return squares[at + 1] ? say("page-build-line-to", { square: named(squares[at + 1]) }) : say("page-build-line-end");
}

/** @param {Gestures} gestures */
export function buildBoard(gestures) {
  const view = new BoardView(say("page-board"), gestures);
  const sketch = view.layer.appendChild(svgShape("g", { class: "sketch" }));

  /**
   * @param {Pick<Stage, "board" | "tool" | "labels">} stage
   * @param {string} value
   * @param {Square[]} pointedAt
   * @param {[Tool, string][]} others What tools that are not in hand have drawn.
   */
  function show({ board, tool, labels }, value, pointedAt, others = []) {
    view.node.hidden = !board;
    if (!board) return;
    /** @type {[Tool | null, string][]} */
    const layers = [...others, [tool, value]];
    const pieces = layers.flatMap((layer) => piecesInHand(...layer));
    view.show(board, board.picture, pieces, (square) => {
      const drawn = labels.filter(([on]) => apart(on, square) === 0).map(([, label]) => label);
      const laid = pieces.filter(({ on }) => holds(on, square)).map((piece) => pieceLabel(piece, square));
      const label = [...drawn, ...laid, ...layers.map((layer) => sketchLabel(...layer, square))].filter(Boolean).join(", ");
      return { label, isSelected: holds(pointedAt, square) };
    });
    sketch.replaceChildren(...layers.flatMap((layer) => sketchInHand(board, ...layer)));
    // With nothing to draw, a finger on the board should scroll the page.
    view.node.classList.toggle("still", !tool);
  }
  return { node: view.node, show };
}
