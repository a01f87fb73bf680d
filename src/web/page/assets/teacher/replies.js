// The shapes of what the library hands to the teacher's scripts. Types only, so no page holds this file.

/** @import { Board, Picture, Refusal, Unread } from "../replies.js" */

/** @typedef {{name: string, data: string}} Carried A file, with its bytes in base64. */
/** @typedef {Board & {names: (string | null)[][]}} BoardToTap With the name of each column, then of each row. */
/** @typedef {{board: BoardToTap | null, pictures: Picture[], file: Carried | null, command: string, notes: string[]}} Drawn */

/** @typedef {{letter: string, heading: string, examples: string[], role: string, basis: string}} Column */
/** @typedef {{kind: string, words: string, answers: {letter: string, role: string}[]}} ColumnQuestion */
/** @typedef {{sources: string[], headings: string[], columns: Column[], question: ColumnQuestion | null}} SheetTable */
/** @typedef {{kind: string, source: string, line: number, pennies: string, status: string, remark: string}} Mark */
/** @typedef {{text: string, reading: string | null, read_as: string | null, headline: string | null, findings: string[], unread: Unread | null, is_ending: boolean}} Said */
/** @typedef {{name: string, right: number, wrong: number, unreadable: number, habits: string[], marks: Mark[], conjectures: Said[]}} Group */
/** @typedef {{score: string, groups: Group[], notes: string[]}} Results */
/** @typedef {{tables: SheetTable[], left_out: Refusal[], lacks_board: boolean, needs_board: boolean, results: Results | null}} Marked */
/** @typedef {{pictures: Picture[], files: Carried[], notes: string[]}} Handed */

/** @typedef {Refusal & {line: number | null}} Mistake */
/** @typedef {{files: Carried[], figures: Carried[], zip: Carried, notes: string[]}} Made */
/** @typedef {{name: string, language: string, title: string, subtitle: string, text: string, pictures: Carried[]}} Shelved */

/**
 * @typedef {{
 *   "teacher-figure": Drawn,
 *   "teacher-marking": Marked,
 *   "teacher-feedback": Handed,
 *   "teacher-discussion": Handed,
 *   "teacher-text": {text: string},
 *   "teacher-preview": {title: string, pages: string[], notes: string[]} | {mistake: Mistake},
 *   "teacher-lesson": Made | {mistake: Mistake},
 * }} TeachersReplies
 */

/** @typedef {{wording: {messages: Record<string, any>}, style: string, languages: string[][], lessons: Shelved[]}} TeachersData */

export {};
