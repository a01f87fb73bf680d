// What the browser keeps for the teacher, apart from the pupils' shelf, which they can clear.
//
// Settings and text go to localStorage, which is written before a reload can come. Files go to IndexedDB, which has room.

import { say } from "../../../../wording/say.js";
import { Complaint, el } from "../dom.js";
import { freshId, isAllSaved, parsed, storeText, storedText } from "../store.js";
/** @import { Carried } from "./replies.js" */

/** @typedef {{name: string, id: string, size: number}} KeptFile */

const DESK = "pennyclip/2/teacher/";

/** Each file's base64, by its id. @type {Map<string, string>} */
const filesAtHand = new Map();
/** The ids of files that the browser would not take. @type {Set<string>} */
const filesUnsaved = new Set();
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * What is kept as `part`, with anything that it lacks taken from `blank`.
 * @template {object} Value
 * @param {string} part
 * @param {Value} blank
 * @returns {Value}
 */
export function kept(part, blank) {
  const stored = parsed(storedText(DESK + part), (/** @type {Record<string, unknown>} */ it) => typeof it === "object" && it !== null) ?? {};
  const isLike = (/** @type {unknown} */ a, /** @type {unknown} */ b) => a !== null && typeof a === typeof b && Array.isArray(a) === Array.isArray(b);
  return /** @type {Value} */ (Object.fromEntries(Object.entries(blank).map(([key, usual]) => [key, isLike(stored[key], usual) ? stored[key] : usual])));
}

/** @param {string} part @param {object} value */
export function keep(part, value) {
  storeText(DESK + part, JSON.stringify(value));
  warnIfUnsaved();
}

/** @param {string} part */
export function discard(part) {
  // Emptied first, for a part that only this page holds.
  storeText(DESK + part, "");
  try {
    localStorage.removeItem(DESK + part);
  } catch {
    // Then nothing was kept there.
  }
}

/** Tells `hear` of each part that another tab changes. @param {(part: string) => void} hear */
export function onChangeElsewhere(hear) {
  addEventListener("storage", ({ key }) => key?.startsWith(DESK) && hear(key.slice(DESK.length)));
}

/** Holds a file for as long as the page is open. @param {Carried} file @returns {KeptFile} */
export function holdFile({ name, data }) {
  const id = freshId();
  filesAtHand.set(id, data);
  return { name, id, size: data.length * 0.75 };
}

/** @param {KeptFile} file */
export async function saveHeld(file) {
  await inDatabase("readwrite", (files) => files.put(filesAtHand.get(file.id), file.id)).catch(() => filesUnsaved.add(file.id));
  warnIfUnsaved();
  return file;
}

/** @param {Carried} file */
export function keepFile(file) {
  return saveHeld(holdFile(file));
}

/** @param {KeptFile} file @returns {Promise<Carried>} */
export async function carried({ name, id }) {
  const data = filesAtHand.get(id) ?? (await inDatabase("readonly", (files) => files.get(id)).catch(() => undefined));
  if (typeof data !== "string") throw new Complaint({ message: say("teacher-file-lost", { name }), hints: [say("teacher-file-lost-hint")] });
  filesAtHand.set(id, data);
  return { name, data };
}

/** @param {KeptFile[]} unwanted */
export function discardFiles(unwanted) {
  for (const { id } of unwanted) {
    filesAtHand.delete(id);
    filesUnsaved.delete(id);
    inDatabase("readwrite", (files) => files.delete(id)).catch(() => {});
  }
  warnIfUnsaved();
}

/** Gives the request's result once it is safely written. @param {IDBTransactionMode} mode @param {(files: IDBObjectStore) => IDBRequest} ask */
async function inDatabase(mode, ask) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("pennyclip-teacher", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("files", mode);
  const request = ask(transaction.objectStore("files"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Moved into whichever view is on show. */
export const unsavedWarning = el("div", { class: "error", role: "alert" });

function warnIfUnsaved() {
  const words = isAllSaved() && filesUnsaved.size === 0 ? "" : say("teacher-not-kept");
  if (unsavedWarning.textContent !== words) unsavedWarning.textContent = words;
}
