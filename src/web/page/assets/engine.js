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
const pupilsCrew = crew(3, 300);

/** @type {Promise<WebAssembly.Module> | undefined} */
let pupilsModule;

async function compileEngine() {
  try {
    const letters = atob(packedEngine?.textContent ?? "");
    const gzipped = new Uint8Array(letters.length);
    for (let index = 0; index < letters.length; index++) gzipped[index] = letters.charCodeAt(index);
    const unpacked = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  } catch {
    pupilsModule = undefined;
    throw new Complaint({ message: say("page-work-no-engine"), hints: [say("page-work-no-engine-hint")] }, true);
  }
}

/** What the server would have sent. @param {Answer} answer */
export function asResponse({ status, pieces: [type, name, body] }) {
  const text = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);
  const headers = new Headers({ "content-type": text(type) });
  // A header holds bytes, one to a character.
  if (name.length) headers.set("content-disposition", `attachment; filename="${String.fromCharCode(...name)}"`);
  return new Response(body, { status, headers });
}

/** @param {string} name @param {string | Uint8Array} body @param {AbortSignal} [signal] @returns {Promise<Response>} */
export async function askEngine(name, body, signal) {
  const other = otherEngines.get(name);
  if (other) return other(name, String(body), signal);
  const module = await (pupilsModule ??= compileEngine());
  const order = { module, pieces: [name, body, ""] };
  return asResponse(await whileWaiting(say("page-work-working"), signal, (stop, report) => pupilsCrew(order, stop, report)));
}
