// Answers questions with no server, by the library as WebAssembly, in a page that carries it.

import { say } from "../../../wording/say.js";
import { crew } from "./crew.js";
import { Complaint } from "./dom.js";
import { whileWaiting } from "./waiting.js";
/** @import { Answer } from "./worker.js" */

export const packedEngine = document.getElementById("engine");

/** The questions that another engine answers. @type {Map<string, (name: string, body: string, signal?: AbortSignal) => Promise<Response>>} */
export const otherEngines = new Map();

/** Enough that a move never waits behind a search. */
const pupilsCrew = crew({ most: 3, patience: 300 });
const unpackingCrew = crew({ most: 1, idleMemory: 0 });

/** @param {HTMLElement | null} element */
function bytesIn(element) {
  const letters = atob(element?.textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** An engine ready to run, or nothing if it is damaged. @param {Uint8Array} packed */
export async function unpackEngine(packed) {
  const order = { module: await WebAssembly.compile(bytesIn(document.getElementById("unpacker"))), pieces: [packed] };
  const { status, pieces } = await unpackingCrew(order, new AbortController().signal, () => {});
  return status === 200 ? WebAssembly.compile(pieces[0]) : undefined;
}

async function compileEngine() {
  try {
    const module = await unpackEngine(bytesIn(packedEngine));
    if (module) return module;
  } catch {
    // WebAssembly may be turned off, or the file cut short.
  }
  throw new Complaint({ message: say("page-work-no-engine"), hints: [say("page-work-no-engine-hint")] }, true);
}

/** Runs `load` at the first call, and again only if it has failed. @template Value @param {() => Promise<Value>} load */
export function onceLoaded(load) {
  /** @type {Promise<Value> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

const pupilsEngine = onceLoaded(compileEngine);

/** What the server would have sent. @param {Answer} answer */
export function asResponse({ status, pieces: [type, name, body] }) {
  const text = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);
  const headers = new Headers({ "content-type": text(type) });
  // A header holds bytes, one to a character.
  if (name.length) headers.set("content-disposition", `attachment; filename="${String.fromCharCode(...name)}"`);
  return new Response(body, { status, headers });
}

/** @param {string} name @param {string} body @param {AbortSignal} [signal] @returns {Promise<Response>} */
export async function askEngine(name, body, signal) {
  const other = otherEngines.get(name);
  if (other) return other(name, body, signal);
  const answer = await whileWaiting(say("page-work-working"), signal, async (stop, report) => {
    const module = await pupilsEngine();
    return pupilsCrew({ module, pieces: [name, body, ""] }, stop, report);
  });
  return asResponse(answer);
}

// The first question then has less to wait for. If this fails, it is tried again and reported there.
if (packedEngine) pupilsEngine().catch(() => {});
