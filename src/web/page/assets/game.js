// A game of Pennies vs Paperclips as a value, and as the fields that it is saved in.

import { say } from "../../../wording/say.js";
import { isOn, squaresOf } from "./board-view.js";
import { Complaint } from "./dom.js";
import { apart, holds, named, squaresIn } from "./squares.js";
import { freshId } from "./store.js";
/** @import { Fields, Work } from "./place.js" */
/** @import { Board, Clip, Square } from "./replies.js" */

/** @typedef {{pennies: Square[], clips: Clip[]}} Position */
/** @typedef {"" | "pennies" | "paperclips" | "computer"} Result What is in the table: nothing, the players' word, or the computer's. */
/** @typedef {Position & {id: string, result: Result}} Game */

export const MOST_PENNIES = 8;

/** The fewest that leave an even number of squares. @param {Board} board */
export function usualCount(board) {
  return squaresOf(board).length % 2 ? 1 : 2;
}

/** How many pennies a link's game has. Links from before there was a choice have two on any board. @param {Board} board @param {Fields} link */
export function countIn(board, link) {
  const count = link.count ? Number(link.count) : Math.max(usualCount(board), squaresIn(link.pennies).length);
  if (Number.isInteger(count) && count >= 1 && count <= Math.min(MOST_PENNIES, squaresOf(board).length)) return count;
  throw new Complaint({ message: say("page-address-no-position"), hints: [say("page-address-no-position-hint", { most: MOST_PENNIES })] });
}

/** @param {Square[]} pennies @returns {Game} */
export function gameWith(pennies) {
  return { id: freshId(), pennies, clips: [], result: "" };
}

/** @param {Board} board @param {number} count @param {string} side @param {Game} game @param {Game[]} past @returns {[Fields, Fields]} */
export function gameFields(board, count, side, { id, pennies, clips, result }, past) {
  const chosen = count === usualCount(board) ? "" : String(count);
  const link = { board: board.word, count: chosen, pennies: pennies.join(" "), clips: clips.map((clip) => clip.join(":")).join(" "), side };
  const last = past.at(-1);
  return [link, { game: id, count: String(count), result, before: last?.id === id ? last.result : result }];
}

/** The saved game, and the moves that Undo can take back. @param {Board} board @param {number} count @param {Work} work */
export function gameIn(board, count, { link, own }) {
  const [pennies, ends] = [squaresIn(link.pennies), squaresIn(link.clips)];
  const clips = ends.flatMap((_, index) => (index % 2 ? [] : [/** @type {Clip} */ (ends.slice(index, index + 2))]));
  requireLegal(board, count, { pennies, clips });
  /** @type {Game} */
  const game = { id: own.game ?? freshId(), pennies, clips, result: resultIn(own.result) };
  const earlier = { ...game, result: resultIn(own.before) };
  const placings = link.side === "paperclips" ? [] : pennies.map((_, placed) => ({ ...earlier, pennies: pennies.slice(0, placed), clips: [] }));
  const layings = clips.map((_, laid) => ({ ...earlier, clips: clips.slice(0, laid) }));
  const isJustConceded = game.result === "pennies" && earlier.result !== "pennies";
  return { game, past: [...placings, ...layings, ...(isJustConceded ? [earlier] : [])] };
}

/** @param {string | undefined} word @returns {Result} */
function resultIn(word) {
  return word === "pennies" || word === "paperclips" || word === "computer" ? word : "";
}

/** @param {Board} board @param {number} count @param {Position} position */
function requireLegal(board, count, { pennies, clips }) {
  const all = [...pennies, ...clips.flat()];
  const fault = all.find((square, index) => !isOn(board, square) || holds(all.slice(0, index), square));
  const isLaid = (/** @type {Clip} */ clip) => pennies.length === count && clip.length === 2 && apart(...clip) === 1;
  if (fault || pennies.length > count || !clips.every(isLaid)) {
    const message = fault ? say("page-address-bad-square", { square: named(fault) }) : say("page-address-no-position");
    throw new Complaint({ message, hints: [say("page-address-no-position-hint", { most: MOST_PENNIES })] });
  }
}
