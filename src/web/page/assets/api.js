// Questions to the library: in a worker if the page carries the engine, and else on the server.
// One that meets a busy server or a cut network is asked again.

import { say, wording } from "../../../wording/say.js";
import { Complaint, data } from "./dom.js";
import { askEngine, packedEngine } from "./engine.js";
import { whileQueueing } from "./waiting.js";
/** @import { Board, Replies, ServedData } from "./replies.js" */

export const served = /** @type {ServedData} */ (data);

/** In milliseconds, the waits before each new try. A stopped server should be reported soon. */
const WAITS_WHEN_SILENT = [200, 800];
const WAITS_WHEN_BUSY = [200, 500, 1000, 2000, 4000, 8000];
const BUSY_STATUSES = [429, 502, 503];

/** Gives nothing if the server is silent. @param {string} name @param {string} body @param {AbortSignal} [signal] */
function askServer(name, body, signal) {
  const ticket = String(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  const headers = { "content-type": "application/json", "pennyclip-ticket": ticket };
  return whileQueueing(ticket, fetch(`api/${name}`, { method: "POST", headers, body, signal }).catch(() => null));
}

/**
 * The reply as `take` reads it. Once `signal` is aborted, this throws and gives no reply.
 * @template Reply
 * @param {keyof Replies} name
 * @param {object} question
 * @param {AbortSignal | undefined} signal
 * @param {(response: Response) => Promise<Reply>} take
 * @returns {Promise<Reply>}
 */
export async function post(name, question, signal, take) {
  // A teacher's job has a language of its own, for what it makes.
  const language = name.startsWith("teacher-") ? {} : { language: wording.language };
  const body = JSON.stringify({ ...language, ...question });
  for (let tries = 0; ; tries++) {
    const response = await (packedEngine ? askEngine : askServer)(name, body, signal);
    const reply = response?.ok ? await take(response).catch(() => null) : null;
    const refusal = response?.ok ? null : (await response?.json().catch(() => null))?.error;
    signal?.throwIfAborted();
    if (reply) return reply;
    const isBusy = BUSY_STATUSES.includes(response?.status ?? 0);
    if (refusal && !isBusy) throw new Complaint(refusal);
    const wait = (isBusy ? WAITS_WHEN_BUSY : WAITS_WHEN_SILENT)[tries];
    if (!wait) throw new Complaint(refusal ?? { message: say("page-no-server"), hints: [say("page-no-server-hint")] }, true);
    // A class that was turned away together should not come back together.
    await new Promise((resolve) => setTimeout(resolve, wait * (0.5 + Math.random())));
  }
}

/**
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {object} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Name]>}
 */
export function ask(name, question, signal) {
  return post(name, question, signal, (response) => response.json());
}

/** So that a board once seen can be played on with the network cut. @type {Map<string, Board>} */
const knownBoards = new Map();

/** @param {string | undefined} word @param {AbortSignal} [signal] @returns {Promise<Board>} */
export async function askBoard(word = "4x4", signal) {
  const board = knownBoards.get(word) ?? (await ask("board", { board: word }, signal));
  knownBoards.set(word, board).set(board.word, board);
  return board;
}

/** @type {Map<string, Board>} */
const plainBoards = new Map();

/** The same unshaded, since a chessboard's colors mean nothing to other pieces. @param {string} word @param {AbortSignal} [signal] @returns {Promise<Board>} */
export async function askPlainBoard(word, signal) {
  const board = plainBoards.get(word) ?? { ...(await ask("board", { board: word, plain: true }, signal)), isPlain: true };
  plainBoards.set(word, board).set(board.word, board);
  return board;
}
