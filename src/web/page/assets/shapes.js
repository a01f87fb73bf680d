// The pieces other than the paperclip: their names, their turns and flips, and their outlines.

import { say, wording } from "../../../wording/say.js";
import { served } from "./api.js";
import { squaresOf, svgShape } from "./board-view.js";
import { Complaint } from "./dom.js";
import { holds, named } from "./squares.js";
/** @import { Board, Shape, Square } from "./replies.js" */

/** The library's name for the main game's piece. */
export const DOMINO = "domino";
/** How far inside its squares a piece's edge runs, in squares. The gap tells neighbors apart with no color. */
const PIECE_INSET = 0.11;

/** @param {string} word @returns {Shape} */
export function shapeNamed(word) {
  const shape = served.shapes.find((it) => it.name.toLowerCase() === word.toLowerCase());
  if (shape) return shape;
  throw new Complaint({ message: say("page-piece-unknown", { word }), hints: [say("page-piece-unknown-hint")] });
}

/** The same squares against the lower left corner, in reading order. @param {Square[]} squares @returns {Square[]} */
export function cornered(squares) {
  const [left, bottom] = [0, 1].map((axis) => Math.min(...squares.map((it) => it[axis])));
  return squares.map(([x, y]) => /** @type {Square} */ ([x - left + 1, y - bottom + 1])).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
}

/** As it is usually drawn. @param {Shape} shape */
export function upright({ rows }) {
  return cornered(rows.split("/").flatMap((row, down) => [...row].flatMap((mark, x) => (mark === "#" ? [/** @type {Square} */ ([x, -down])] : []))));
}

/** A quarter turn clockwise. @param {Square[]} squares */
export function quarterTurned(squares) {
  return cornered(squares.map(([x, y]) => [y, -x]));
}

/** @param {Square[]} squares */
export function mirrored(squares) {
  return cornered(squares.map(([x, y]) => [-x, y]));
}

/** @param {Square[]} squares */
export function turnsOf(squares) {
  const turns = [cornered(squares)];
  while (turns.length < 4) turns.push(quarterTurned(turns[turns.length - 1]));
  return turns.map(String);
}

/** @param {Square[]} squares @param {Shape} shape */
export function makesShape(squares, shape) {
  return [...turnsOf(squares), ...turnsOf(mirrored(squares))].includes(String(upright(shape)));
}

/** The fewest pennies, at least one, that leave a multiple of the piece. @param {number} squares @param {Shape} shape */
export function fittingPennies(squares, shape) {
  return ((squares - 1) % upright(shape).length) + 1;
}

/** Where so many pennies start: along the bottom row from the left. @param {Board} board @param {number} count */
export function firstSquares(board, count) {
  return squaresOf(board).sort((a, b) => a[1] - b[1] || a[0] - b[0]).slice(0, count);
}

/** The library puts no comma before "and", and nor does British English. @param {string[]} items */
export function inAList(items) {
  return new Intl.ListFormat(wording.language === "en" ? "en-GB" : wording.language).format(items);
}

/** @param {Square[]} squares */
export function listedSquares(squares) {
  return inAList(squares.map(named));
}

/**
 * A piece in units of one square, with y going down from 0. It is blocks that overlap, whose fill hides their inner edges.
 * @param {Square[]} squares
 * @param {string} kind
 */
export function pieceOutline(squares, kind) {
  const blocks = squares.flatMap(([x, y]) => {
    const fills = (/** @type {number[]} */ [right, up]) => holds(squares, [x + right, y]) && holds(squares, [x, y + up]) && holds(squares, [x + right, y + up]);
    const span = (/** @type {number} */ more) => 1 + more - 2 * PIECE_INSET;
    return [[0, 0], [1, 0], [0, 1], [1, 1]].filter(fills).map(([right, up]) => `M${x - 1 + PIECE_INSET} ${1 - y - PIECE_INSET}h${span(right)}v${-span(up)}h${-span(right)}z`);
  });
  return svgShape("path", { class: `polyomino ${kind}`, d: blocks.join("") });
}

/** A piece by itself, in the middle of a frame. @param {Square[]} squares Against the corner. @param {number[]} [frame] In squares, across and down. */
export function pieceIcon(squares, frame) {
  const size = [0, 1].map((axis) => Math.max(...squares.map((it) => it[axis])));
  const [across, down] = (frame ?? size).map((side) => side + 0.2);
  const icon = svgShape("svg", { class: "piece-icon", "aria-hidden": "true", viewBox: `${(size[0] - across) / 2} ${-(size[1] + down) / 2} ${across} ${down}` });
  icon.append(...squares.map(([x, y]) => svgShape("rect", { x: x - 1, y: -y, width: 1, height: 1 })));
  return icon;
}
