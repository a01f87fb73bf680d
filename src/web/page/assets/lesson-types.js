// The shapes of a lesson on screen, and of the file that it ends in. Types only, so no page holds this file.

/** @import { Match } from "./boxing-setup.js" */
/** @import { Board, OrderTool, Square, Winner } from "./replies.js" */

/** @typedef {{kind: "clips" | "line"} | {kind: "window", width: number, least: number, most: number}} Pencil */
/** @typedef {{board: Board, labels: [Square, string][], taken: Square[]}} Pad */
/** @typedef {{kind: "sketch", letter: string, caption: string, pad: Pad, pennies: string[], tools: Pencil[], start: string, asksWinner: boolean}} SketchPart */
/** @typedef {{kind: "play", board: string, games: number | null, pennies: number | null, example: string, isPainted: boolean}} PlayPart */
/** @typedef {{kind: "pieces"} & import("./piece-play.js").PieceTask} PiecesPart */
/** @typedef {{kind: "coloring", board: string, piece: string, pennies: Square[]}} ColoringPart */
/** @typedef {{kind: "claim", claim: string, words: string, on: string[], board: string, pennies: number | null}} ClaimPart */
/** @typedef {{kind: "conjecture", stem: string | null, board: string, pennies: number}} ConjecturePart */
/** @typedef {{kind: "form", html: string, rows: string[][]}} FormPart */
/** @typedef {{kind: "order", lines: OrderTool["lines"]}} OrderPart */
/**
 * @typedef {{kind: "text", html: string} | {kind: "box" | "hint" | "row", parts: LessonPart[]} | {kind: "build", challenge: string} | {kind: "boxing"}
 *   | SketchPart | PlayPart | PiecesPart | ColoringPart | ClaimPart | ConjecturePart | FormPart | OrderPart} LessonPart
 */
/** @typedef {{number: number, question: string, parts: LessonPart[], lines: number}} Task */
/** @typedef {{isNewSection: boolean, heading: string, lead: LessonPart[], task: Task | null}} LessonPage */
/** @typedef {{title: string, heading: string, subtitle: string, pages: LessonPage[][]}} Lesson Each page is there for every group, or once for all. */

/**
 * @typedef {{kind: "writing", text: string}
 *   | {kind: "table", rows: string[][]}
 *   | {kind: "board", label: string, board: string, pennies: string[], winner?: Winner | null, cover?: string, circuit?: string, stuck?: string, sketch?: string}
 *   | {kind: "pieces", board: string, piece: string, pennies: string[], winner: Winner | null}
 *   | {kind: "coloring", board: string, piece: string, pennies: string[], colors: string}
 *   | {kind: "conjecture", text: string, stem?: string | null, board?: string}
 *   | {kind: "claim", claim: string, board: string, on: string[], holds: boolean}
 *   | {kind: "order", lines: string[], order: string}
 *   | {kind: "gomory", order: string}
 *   | {kind: "match", match: Match}} Handed One piece of work in the file. docs/json.md gives the format.
 */
/**
 * @typedef {object} Activity Something on a page that a pupil can work in.
 * @property {HTMLElement} node
 * @property {() => unknown} open Called whenever it comes on show.
 * @property {() => Handed[]} work What the store holds of it.
 */

export {};
