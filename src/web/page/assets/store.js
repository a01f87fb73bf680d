// All that the page remembers: named parts, each saved whole at every change. docs/server.md gives the format.

import { data } from "./dom.js";

const STORE_VERSION = 2;
const STORE = `pennyclip/${STORE_VERSION}/`;
/** Every file on a disk may share one storage, so each lesson's play.html has a shelf of its own. */
const SHELF = `${STORE}${/** @type {{shelf: string}} */ (data).shelf}/`;

/** The parts that the browser would not take. They last until the page is closed. @type {Map<string, string>} */
const unsaved = new Map();

export function freshId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {string} key @returns {string | null} */
export function storedText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
export function storeText(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export function isAllSaved() {
  return unsaved.size === 0;
}

/**
 * `text` as JSON, if it is of the right shape.
 * @template Value
 * @param {string | null} text
 * @param {(value: Value) => boolean} isSound
 * @returns {Value | undefined}
 */
export function parsed(text, isSound) {
  try {
    const value = JSON.parse(text ?? "");
    return isSound(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Read afresh each time, since another tab may have changed it.
 * @template Value
 * @param {string} part
 * @param {(value: Value) => boolean} isSound
 */
export function recall(part, isSound) {
  return parsed(storedText(SHELF + part), isSound);
}

/** @param {string} part @param {unknown} value */
export function remember(part, value) {
  storeText(SHELF + part, JSON.stringify(value));
}

/** The keys of `part` on the other shelves whose names start with `start`. @param {string} start @param {string} part */
export function keysElsewhere(start, part) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(STORE + start) && key.endsWith(`/${part}`) && !key.startsWith(SHELF));
  } catch {
    return [];
  }
}

/** Empties this page's shelf, for the next pupil. */
export function forgetAll() {
  unsaved.clear();
  try {
    Object.keys(localStorage).filter((key) => key.startsWith(SHELF)).forEach((key) => localStorage.removeItem(key));
  } catch {
    // Then nothing was kept there.
  }
}
