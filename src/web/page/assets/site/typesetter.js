// The engine that typesets. It is large, so it is fetched when it is first needed, and then kept on the device.

import { say } from "../../../../wording/say.js";
import { crew, stoppedEngine } from "../crew.js";
import { Complaint } from "../dom.js";
import { asResponse, onceLoaded, otherEngines, packedEngine, unpackEngine } from "../engine.js";
import { whileWaiting } from "../waiting.js";

/** `Site` in site.rs. @typedef {{version: string, typesetter: {file: string, bytes: number}, questions: string[]}} Site */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** Hears "kept" once the typesetter is on the device. */
export const typesetterNews = new EventTarget();

/** Typst remembers its last documents, so its worker is worth waiting for. */
const typesetterCrew = crew({ most: 1, patience: 4000, idleMemory: 500e6 });

/** Shared with service-worker.js. A page that is not on https has none. */
async function typesetterCache() {
  try {
    return await caches.open(`pennyclip ${new URL(".", location.href)} typesetter`);
  } catch {
    return undefined;
  }
}

export async function isTypesetterKept() {
  return Boolean(await (await typesetterCache())?.match(site.typesetter.file));
}

/** @param {string} hint */
function noTypesetter(hint) {
  return new Complaint({ message: say("page-site-no-typesetter"), hints: [hint] }, true);
}

/** @param {AbortSignal} signal @param {(part: number) => void} report */
async function fetchTypesetter(signal, report) {
  if (location.protocol === "file:") throw noTypesetter(say("page-site-on-disk-hint"));
  const { file, bytes } = site.typesetter;
  const parts = [];
  try {
    const response = await fetch(file, { signal, cache: "no-store" });
    if (response.status === 404) throw noTypesetter(say("page-site-changed-hint"));
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
    for (let part, done = 0; (part = (await reader.read()).value); report((done += part.length) / bytes)) parts.push(part);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Complaint) throw error;
  }
  const packed = new Blob(parts);
  // A school's filter may answer with a page of its own.
  if (packed.size !== bytes) throw noTypesetter(say("page-site-offline-hint"));
  return packed;
}

async function compileTypesetter() {
  const cache = await typesetterCache();
  const kept = await (await cache?.match(site.typesetter.file))?.blob();
  const packed = kept ?? (await whileWaiting(say("page-site-fetching"), undefined, fetchTypesetter));
  const unpack = async () => unpackEngine(new Uint8Array(await packed.arrayBuffer()));
  const module = await whileWaiting(say("page-site-starting"), undefined, unpack).catch((error) => {
    throw error instanceof Complaint ? error : stoppedEngine("memory");
  });
  if (!module) {
    await cache?.delete(site.typesetter.file);
    throw noTypesetter(say("page-site-offline-hint"));
  }
  // On a full disk it lasts until the page is closed.
  if (!kept) await cache?.put(site.typesetter.file, new Response(packed)).catch(() => {});
  typesetterNews.dispatchEvent(new Event("kept"));
  return module;
}

export const loadTypesetter = onceLoaded(compileTypesetter);

/** @param {string} name @param {string} body @param {AbortSignal} [signal] */
async function askTypesetter(name, body, signal) {
  // A lesson's play.html gets this page's own engine.
  const engine = [document.getElementById("unpacker"), packedEngine].map((element) => element?.outerHTML).join("");
  const order = { module: await loadTypesetter(), pieces: [name, body, engine] };
  return asResponse(await whileWaiting(say("page-work-working"), signal, (stop, report) => typesetterCrew(order, stop, report)));
}

for (const name of site.questions) otherEngines.set(name, askTypesetter);
