// Our own lessons, in each language that they have.

import { el } from "../dom.js";
import { address } from "../place.js";
import { blankDraft } from "./drafts.js";
import { given } from "./given.js";
import { holdFile } from "./kept.js";
/** @import { LessonDraft } from "./drafts.js" */

/** A list for each language. All but the first stand under their language's name. */
export function shelfCards() {
  return given.languages.flatMap(([language, languageName], at) => {
    const lessons = given.lessons.filter((lesson) => lesson.language === language);
    const cards = lessons.map(({ name, title, subtitle }) => {
      const href = address("lessons", at ? { ours: name, language } : { ours: name });
      return el("li", {}, el("a", { href }, el("strong", {}, title), el("span", {}, subtitle)));
    });
    if (!cards.length) return [];
    const list = el("ul", { class: "shelf", lang: language }, ...cards);
    return at ? [el("h3", { lang: language }, languageName), list] : [list];
  });
}

/** @param {string} name @param {unknown} language */
function shelvedLesson(name, language) {
  return given.lessons.find((lesson) => lesson.name === name && lesson.language === language);
}

/** @param {string} name @param {string} language @returns {LessonDraft | undefined} */
export function shelvedDraft(name, language = "en") {
  const lesson = shelvedLesson(name, language);
  return lesson && { ...blankDraft(), name, title: lesson.title, text: lesson.text, files: lesson.pictures.map(holdFile) };
}

/** The lesson of ours that `draft` still is word for word, and its twin in the language that is now chosen. @param {LessonDraft} draft */
export function translationFor(draft) {
  const from = given.lessons.find(({ name, text }) => name === draft.name && text === draft.text);
  const to = shelvedLesson(draft.name, draft.choices.language);
  return from && to && from !== to ? { from, to } : undefined;
}
