// The shapes of all that the library hands to the scripts. Types only, so no page holds this file.

/** @typedef {[number, number]} Square Column and row, from 1 at the lower left. */
/** @typedef {[Square, Square]} Clip */
/** @typedef {"pennies" | "paperclips"} Winner */
/** @typedef {{message: string, hints: string[], place?: string | null}} Refusal */

/** @typedef {{svg: string, alt: string, width: number, height: number}} Picture */
/** @typedef {Picture & {squares: {x: number, y: number, side: number}}} BoardPicture With its top left corner, and a square's side. */
/** @typedef {{word: string, rows: string[], picture: BoardPicture, isPlain?: boolean}} Board A plain one is unshaded. */

/** @typedef {{winner: Winner, reason: string, tiling: Clip[], stuck: Square[], partners: Square[]}} Verdict */
/** @typedef {{kind: "look"} | {kind: "lay" | "lift" | "example", clip: Clip} | null} Hint */
/** @typedef {Verdict & {hint: Hint, rest?: Verdict}} Ruling `rest` is the verdict with the paperclips left where they are. */

/** @typedef {{name: string, title: string, caption: string, pennies: Square[], picture: BoardPicture, key: Picture | null}} Step */
/** @typedef {{verdict: string, steps: Step[]}} Proof */

/** @typedef {{name: string, rows: string, one: string, many: string}} Shape A piece: its word, its rows, and what one and several are called. */
/** @typedef {{has_cover: boolean | null, reason: string, picture: BoardPicture, hint: {kind: "lay" | "lift" | "look" | "unknown", squares?: Square[]} | null}} Prospect Null is unknown. */
/** @typedef {{is_proof: boolean | null, headline: string, steps: Step[], hints: string[]}} Judged A pupil's coloring. Null is unknown. */

/** @typedef {{id: string, steps?: number, column?: number, row?: number}} Condition */
/** @typedef {{condition: Condition, denied: boolean}} Chosen */
/** @typedef {{winner: string | null, link: string | null, conditions: Chosen[], joint: string | null, pennies: number | null}} Draft A claim being built. */
/** @typedef {{value: string, label: string}} Part */
/** @typedef {{label: string, conditions: {value: Condition, label: string}[]}} Idea */
/** @typedef {{winners: Part[], links: Part[], joints: Part[], pennies: {value: number, label: string}[], mostConditions: number, mostNumber: number}} Parts */
/** @typedef {{read_as: string, notes: string[]}} Read */
/** @typedef {{trouble: string, marked: [string, string, string] | null, readings: string[], draft: Draft}} Unread */
/** @typedef {Step & {board: string}} GameToTry */
/** @typedef {{judgement: string, headline: string, verdict: string, games: GameToTry[], question: string}} Answer */

/** @typedef {{name: string, moves: string[], picture: BoardPicture, choices: {cell: number, move: string, number: number}[]}} Corner */
/** @typedef {{players: Corner[], score: number[], headline: string, finished: boolean, rounds: string[], file: string}} Standing */
/** @typedef {{numbers: string[], winner: number | null, score: number[], event: string}} PlayedRound */
/** @typedef {{title: string, summary: string, rounds: PlayedRound[], charts: {heading: string, picture: Picture, note: string}[], remarks: string[]}} Account */

/** @typedef {{kind: "order", field: string, claim: string, lines: {id: string, text: string, html?: string}[], refused: string[]}} OrderTool */
/** @typedef {{kind: "window", field: string, width: number, least: number, most: number}} WindowTool Its left column runs from `least` to `most`. */
/** @typedef {{kind: "line" | "pennies" | "clips" | "marks" | "tally", field: string} | WindowTool | OrderTool} Tool What a gesture makes, and where it is kept. */
/** @typedef {{field: string, label: string, choices: Part[]}} Asking With no choices, it asks for a number. */
/** @typedef {{board: string, pennies: string[], winner: Winner | null, circuit: string, cover: string, stuck: string}} BuiltRow */
/**
 * @typedef {object} Stage How the work on a challenge stands.
 * @property {string} name
 * @property {string} task What to do now.
 * @property {string} feedback
 * @property {boolean} is_wrong
 * @property {Board | null} board
 * @property {Square[]} taken Where nothing more may be put.
 * @property {[Square, string][]} labels What the picture shows on each square.
 * @property {Tool | null} tool
 * @property {Asking | null} question
 * @property {Picture | null} example
 * @property {{words: string, squares: Square[]}[]} hints From a nudge to the next move.
 * @property {BuiltRow[] | null} finished The proof's rows for the sheet.
 */

/**
 * @typedef {object} PupilsReplies The reply to each question, by its name under `api/`.
 * @property {Board & {notes: string[]}} board
 * @property {Ruling} game
 * @property {Prospect} pieces
 * @property {Judged} coloring
 * @property {Proof} prove
 * @property {Proof} map
 * @property {Stage} work
 * @property {Read | Unread} understand
 * @property {{sentence: string, labels: string[], claim: string | null, misfit: string | null, ideas: Idea[]}} build
 * @property {{response: Answer, on_own_boards: boolean}} check
 * @property {{grid: (number | null)[][]}} grid
 * @property {Standing} round
 * @property {{figures: Picture[], accounts: Account[]}} timeline
 */

/** @typedef {PupilsReplies & import("./teacher/replies.js").TeachersReplies} Replies */

/** @typedef {Board & {squares: Square[], reasons: [Winner, string][], games: string[]}} WorkedOut Every game on a board. */
/** @typedef {{shelf: string, boards: WorkedOut[]}} OfflineData What play.html holds. */
/** @typedef {{shelf: string, views: string[], boards?: string[], names: string[], parts: Parts, mostSide: number, challenges: {id: string, title: string}[], shapes: Shape[]}} ServedData What the served page holds. */

export {};
