// What a tap and a drag do in the Build view. A tool knows where a piece may lie, and nothing of whether it is right.

import { say } from "../../../wording/say.js";
import { apart, holds, named, squaresIn } from "./squares.js";
/** @import { Clip, Square, Tool } from "./replies.js" */

/** @typedef {{value?: string, words?: string, chosen?: Square}} Move The field's new value, or why it has none. */
/** @typedef {{value: string, chosen: Square | undefined, isFree: (square: Square) => boolean}} Held `chosen` is a paperclip's first end. */
/**
 * @typedef {object} Handling
 * @property {(held: Held, square: Square) => Move} press
 * @property {(held: Held, from: Square, to: Square, start: Square) => Move} [drag]
 */

/** @param {Square | undefined} a @param {Square} b */
const isSameSquare = (a, b) => a !== undefined && apart(a, b) === 0;
/** @param {Square[]} squares @returns {Move} */
const listing = (squares) => ({ value: squares.join(" ") });

/** A loop names its first square again at the end. @param {Square[]} line */
export function isLoop(line) {
  return line.length > 1 && isSameSquare(line.at(-1), line[0]);
}

/** @param {Square[]} line @param {Square} square */
function closesLoop(line, square) {
  return line.length >= 4 && !isLoop(line) && isSameSquare(line[0], square) && apart(line[line.length - 1], square) === 1;
}

/** @type {Handling} */
const LINE_TOOL = {
  press({ value }, square) {
    const line = squaresIn(value);
    if (line.length === 0 || closesLoop(line, square)) return listing([...line, square]);
    if (isSameSquare(line.at(-1), square)) return listing(line.slice(0, -1));
    // A tap on the start means to close the loop, and never to wipe it.
    if (isSameSquare(line[0], square)) return { words: say("page-build-cannot-close", { end: named(line[line.length - 1]) }) };
    if (holds(line, square)) return listing(line.slice(0, line.findIndex((it) => isSameSquare(it, square)) + 1));
    const open = isLoop(line) ? line.slice(0, -1) : line;
    const end = open[open.length - 1];
    if (apart(end, square) === 1) return listing([...open, square]);
    if (apart(open[0], square) === 1) return listing([...open.reverse(), square]);
    return { words: say("page-build-not-beside", { square: named(square), end: named(end) }) };
  },
  drag({ value, isFree }, from, to, start) {
    let line = value ? squaresIn(value) : [from];
    if (!isFree(from) || !isFree(to)) return {};
    if (!isSameSquare(line.at(-1), from)) {
      // A hand that only brushes the line must not cut it.
      if (!isSameSquare(start, from)) return {};
      const at = line.findIndex((it) => isSameSquare(it, from));
      if (at < 0) return { words: say("page-build-drag-from-end", { end: named(line[line.length - 1]) }) };
      line = at === 0 ? line.reverse() : line.slice(0, at + 1);
    }
    if (isSameSquare(line.at(-2), to)) return listing(line.slice(0, -1));
    return closesLoop(line, to) || !(holds(line, to) || isLoop(line)) ? listing([...line, to]) : {};
  },
};

/** @param {string} value @param {Square} square */
function toggled(value, square) {
  const squares = squaresIn(value);
  return holds(squares, square) ? squares.filter((it) => apart(it, square)) : [...squares, square];
}

/** @type {Handling} */
const PENNY_TOOL = { press: ({ value }, square) => listing(toggled(value, square).slice(-2)) };

/** @type {Handling} */
const MARK_TOOL = {
  press: ({ value, isFree }, square) => (isFree(square) ? listing(toggled(value, square)) : { words: say("page-build-taken", { square: named(square) }) }),
};

/** @param {string} value */
export function clipsIn(value) {
  return value.split(" ").filter(Boolean).map((word) => /** @type {Clip} */ (squaresIn(word)));
}

/** @param {Clip[]} clips @returns {Move} */
const laying = (clips) => ({ value: clips.map((clip) => clip.join(":")).join(" ") });

/** @type {Handling} */
const CLIP_TOOL = {
  press({ value, chosen, isFree }, square) {
    const clips = clipsIn(value);
    if (holds(clips.flat(), square)) return laying(clips.filter((clip) => !holds(clip, square)));
    if (!isFree(square)) return { words: say("page-build-taken", { square: named(square) }) };
    if (chosen && apart(chosen, square) === 1) return laying([...clips, [chosen, square]]);
    return isSameSquare(chosen, square) ? { words: "" } : { chosen: square, words: say("page-play-clip-begun", { square: named(square) }) };
  },
  // One long drag lays a whole path, two squares at a time.
  drag({ value, isFree }, from, to) {
    const clips = clipsIn(value);
    return [from, to].every((end) => isFree(end) && !holds(clips.flat(), end)) ? laying([...clips, [from, to]]) : {};
  },
};

/** Its value is its left column. @param {Extract<Tool, {kind: "window"}>} tool @returns {Handling} */
function windowTool({ least, most, width }) {
  const at = (/** @type {number} */ left) => ({ value: String(Math.max(least, Math.min(most, left))) });
  return {
    // A tap outside brings the nearer edge there.
    press: ({ value }, [x]) => at(Math.min(x, Math.max(Number(value), x - width + 1))),
    drag: ({ value }, from, to) => at(Number(value) + to[0] - from[0]),
  };
}

/** @type {Handling} */
const TALLY_TOOL = {
  press: MARK_TOOL.press,
  drag({ value, isFree }, from, to) {
    const counted = squaresIn(value);
    return listing([...counted, ...[from, to].filter((it) => isFree(it) && !holds(counted, it))]);
  },
};

/** @param {Tool} tool @returns {Handling | undefined} */
export function handlingOf(tool) {
  if (tool.kind === "window") return windowTool(tool);
  return { line: LINE_TOOL, pennies: PENNY_TOOL, marks: MARK_TOOL, clips: CLIP_TOOL, tally: TALLY_TOOL, order: undefined }[tool.kind];
}
