// Files on their way in, by a chooser or a drop, and on their way out.

import { say } from "../../../../wording/say.js";
import { Complaint, box, button, el, saveFile } from "../dom.js";
import { discardFiles, keepFile } from "./kept.js";
/** @import { KeptFile } from "./kept.js" */
/** @import { Carried } from "./replies.js" */

/** @typedef {{name: string, blob: Blob}} Arrival */

/** For all the files of one lesson or one class, which travel together in every question. */
const MOST_MEGABYTES = 60;
const MOST_FILES = 200;

/** @type {Record<string, string>} */
const MEDIA_TYPES = { pdf: "application/pdf", png: "image/png", svg: "image/svg+xml", html: "text/html", csv: "text/csv", zip: "application/zip" };

/** @param {Carried} file */
export function bytesOf({ data }) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Carried} file */
export function blobOf(file) {
  return new Blob([bytesOf(file)], { type: MEDIA_TYPES[file.name.split(".").at(-1) ?? ""] ?? "application/octet-stream" });
}

/** @param {Carried} file */
export function saveCarried(file) {
  saveFile(file.name, blobOf(file));
}

/** @param {Arrival} arrival @returns {Promise<Carried>} */
export function readArrival({ name, blob }) {
  requireRoom(1, blob.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, data: String(reader.result).split(";base64,")[1] ?? "" });
    reader.onerror = () => reject(new Complaint({ message: say("teacher-file-unreadable", { name }), hints: [say("teacher-file-unreadable-hint")] }));
    reader.readAsDataURL(blob);
  });
}

/** @param {number} count @param {number} size */
function requireRoom(count, size) {
  if (count <= MOST_FILES && size <= MOST_MEGABYTES * 1e6) return;
  throw new Complaint({ message: say("teacher-files-too-large", { count: MOST_FILES, megabytes: MOST_MEGABYTES }), hints: [say("teacher-files-too-large-hint")] });
}

/** Keeps all of `arrivals`, or none. @param {Arrival[]} arrivals @param {KeptFile[]} others Those that they will join. */
export async function keepArrivals(arrivals, others) {
  const staying = others.filter((file) => arrivals.every(({ name }) => name !== file.name));
  const sizes = [...staying, ...arrivals.map(({ blob }) => blob)].map(({ size }) => size);
  requireRoom(sizes.length, sizes.reduce((a, b) => a + b, 0));
  const read = await Promise.all(arrivals.map(readArrival));
  return Promise.all(read.map(keepFile));
}

/** A new file takes the place of an old one of the same name. @param {KeptFile[]} old @param {KeptFile[]} fresh @param {(gone: KeptFile[]) => void} drop */
export function merged(old, fresh, drop = discardFiles) {
  const byName = new Map([...old, ...fresh].map((file) => [file.name, file]));
  drop([...old, ...fresh].filter((file) => byName.get(file.name) !== file));
  return [...byName.values()];
}

/** A button that opens the browser's chooser. @param {string} label @param {(arrivals: Arrival[]) => unknown} take @param {Record<string, string>} attributes */
export function fileChooser(label, take, attributes = {}) {
  const input = el("input", { type: "file", multiple: "", hidden: "" });
  input.addEventListener("change", () => {
    const arrivals = [...(input.files ?? [])].map((file) => ({ name: file.name, blob: file }));
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
    if (arrivals.length) take(arrivals);
  });
  return el("span", {}, button(label, () => input.click(), attributes), input);
}

/**
 * Takes files dropped anywhere on the page while `node` is on show, since a miss would make the browser leave the page.
 * @param {HTMLElement} node
 * @param {RegExp} wanted Which names to take from a dropped folder.
 * @param {(arrivals: Arrival[]) => unknown} take
 */
export function takeDrops(node, wanted, take) {
  const isOurs = (/** @type {DragEvent} */ event) => node.isConnected && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    node.classList.add("dropping");
  });
  addEventListener("dragleave", () => node.classList.remove("dropping"));
  addEventListener("drop", async (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    node.classList.remove("dropping");
    const found = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return filesIn(/** @type {FileSystemDirectoryEntry} */ (entry), "", wanted);
      return file ? [{ name: file.name, blob: file }] : [];
    });
    take((await Promise.all(found)).flat());
  });
}

/** @param {FileSystemDirectoryEntry} folder @param {string} path @param {RegExp} wanted @returns {Promise<Arrival[]>} */
async function filesIn(folder, path, wanted) {
  /** @type {Arrival[]} */
  const found = [];
  const reader = folder.createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let entries = await next(); entries.length && found.length <= MOST_FILES; entries = await next()) {
    // Office programs leave hidden lock files beside the open one.
    for (const entry of entries.filter(({ name }) => !/^[.~]/.test(name))) {
      if (entry.isDirectory) {
        found.push(...(await filesIn(/** @type {FileSystemDirectoryEntry} */ (entry), `${path}${entry.name}/`, wanted)));
      } else if (wanted.test(entry.name)) {
        /** @type {File | null} */
        const blob = await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(null)));
        if (blob) found.push({ name: path + entry.name, blob });
      }
    }
  }
  return found.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** A line of a list of files. @param {KeptFile} file @param {() => unknown} remove @param {HTMLElement[]} more */
export function fileLine({ name }, remove, ...more) {
  const removal = button(say("teacher-remove"), remove, { "aria-label": say("teacher-remove-named", { name }), "data-key": `remove ${name}` });
  return el("li", {}, el("span", { dir: "auto" }, name), box("row", ...more, removal));
}
