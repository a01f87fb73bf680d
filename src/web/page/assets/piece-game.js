// A game with another piece as a value, and as the fields that it is saved in.

import { say } from "../../../wording/say.js";
import { isOn, squaresOf } from "./board-view.js";
import { Complaint } from "./dom.js";
import { MOST_PENNIES } from "./game.js";
import { fittingPennies, makesShape } from "./shapes.js";
import { holds, named, squaresIn } from "./squares.js";
import { freshId } from "./store.js";
/** @import { Fields, Work } from "./place.js" */
/** @import { Board, Shape, Square, Winner } from "./replies.js" */

/** @typedef {{board: Board, shape: Shape, count: number}} PieceTable What is played on and with, and how many pennies a game has. */
/** @typedef {{id: string, pennies: Square[], laid: Square[][], result: Winner | ""}} PieceGame The player who covers is still called paperclips. */

/** @param {Square[]} pennies @returns {PieceGame} */
export function pieceGameWith(pennies) {
  return { id: freshId(), pennies, laid: [], result: "" };
}

/** @param {Square[][]} laid */
export function laidInWords(laid) {
  return laid.map((squares) => squares.join(":")).join(" ");
}

/** @param {PieceTable} table @param {PieceGame} game @returns {[Fields, Fields]} */
export function pieceGameFields({ board, shape, count }, { id, pennies, laid, result }) {
  return [{ piece: shape.name, board: board.word, count: String(count), pennies: pennies.join(" "), laid: laidInWords(laid) }, { game: id, result }];
}

/** @param {Square} [fault] */
function noPosition(fault) {
  const message = fault ? say("page-address-bad-square", { square: named(fault) }) : say("page-address-no-position");
  return new Complaint({ message, hints: [] });
}

/** Requires each of `squares` to be on the board, and there just once. @param {Board} board @param {Square[]} squares */
export function requireApart(board, squares) {
  const fault = squares.find((square, index) => !isOn(board, square) || holds(squares.slice(0, index), square));
  if (fault) throw noPosition(fault);
}

/** How many pennies a link's game has. @param {Board} board @param {Shape} shape @param {Fields} link */
export function pieceCountIn(board, shape, link) {
  const squares = squaresOf(board).length;
  const count = link.count ? Number(link.count) : Math.max(fittingPennies(squares, shape), squaresIn(link.pennies).length);
  if (Number.isInteger(count) && count >= 0 && count <= Math.min(MOST_PENNIES, squares)) return count;
  throw noPosition();
}

/** @param {PieceTable} table @param {Work} work @returns {PieceGame} */
export function pieceGameIn({ board, shape, count }, { link, own }) {
  const [pennies, laid] = [squaresIn(link.pennies), (link.laid ?? "").split(" ").filter(Boolean).map(squaresIn)];
  requireApart(board, [...pennies, ...laid.flat()]);
  if (pennies.length > count || !laid.every((squares) => pennies.length === count && makesShape(squares, shape))) throw noPosition();
  return { id: own.game ?? freshId(), pennies, laid, result: own.result === "pennies" || own.result === "paperclips" ? own.result : "" };
}

/** The states that Undo can return to in a game that was saved. @param {PieceGame} game @param {boolean} placedPennies Whether the players did. @returns {PieceGame[]} */
export function pastOfPieceGame(game, placedPennies) {
  /** @type {PieceGame} */
  const open = { ...game, result: "" };
  const placings = placedPennies ? game.pennies.map((_, placed) => ({ ...open, pennies: game.pennies.slice(0, placed), laid: [] })) : [];
  return [...placings, ...game.laid.map((_, laid) => ({ ...open, laid: game.laid.slice(0, laid) })), ...(game.result === "pennies" ? [open] : [])];
}
