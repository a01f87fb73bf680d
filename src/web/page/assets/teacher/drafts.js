// The teacher's own lessons. Each is kept by itself, so that two tabs can hold two.

import { discard, discardFiles, keep, kept } from "./kept.js";
/** @import { Values } from "./controls.js" */
/** @import { KeptFile } from "./kept.js" */

/** @typedef {{id: string, name: string, title: string, text: string, files: KeptFile[], choices: Values, changed: number}} LessonDraft */

/** @returns {LessonDraft} */
export function blankDraft() {
  return { id: "", name: "", title: "", text: "", files: [], choices: {}, changed: 0 };
}

function draftIds() {
  return kept("lessons", { ids: /** @type {string[]} */ ([]) }).ids;
}

/** @param {string} id */
export function draftPart(id) {
  return `lesson/${id}`;
}

/** @param {string} id @returns {LessonDraft | undefined} */
export function findDraft(id) {
  const draft = kept(draftPart(id), blankDraft());
  return draft.id ? draft : undefined;
}

/** The one changed last comes first. */
export function allDrafts() {
  return draftIds().flatMap((id) => findDraft(id) ?? []).sort((a, b) => b.changed - a.changed);
}

/** @param {LessonDraft} draft */
export function keepDraft(draft) {
  keep(draftPart(draft.id), draft);
  if (!draftIds().includes(draft.id)) keep("lessons", { ids: [...draftIds(), draft.id] });
}

/** @param {LessonDraft} draft */
export function discardDraft(draft) {
  keep("lessons", { ids: draftIds().filter((id) => id !== draft.id) });
  discard(draftPart(draft.id));
  discardUnshared(draft.files);
}

/** Lessons that were opened together share their pictures. @param {KeptFile[]} files */
export function discardUnshared(files) {
  const used = new Set(allDrafts().flatMap((draft) => draft.files.map(({ id }) => id)));
  discardFiles(files.filter(({ id }) => !used.has(id)));
}
