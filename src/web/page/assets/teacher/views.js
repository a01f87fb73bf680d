// Adds the teacher's three views to the page.

import { say } from "../../../../wording/say.js";
import { el } from "../dom.js";
import { teachersViews } from "../more-views.js";
import { figuresView } from "./figures.js";
import { unsavedWarning } from "./kept.js";
import { lessonsView } from "./lessons.js";
import { markingView } from "./marking.js";
/** @import { View } from "../dom.js" */

/** Built when it is first opened, so that a pupil's page starts no later for it. @param {() => View} build @returns {View} */
function whenOpened(build) {
  const node = el("div", { class: "stack tight teacher", lang: "en" });
  /** @type {View | undefined} */
  let view;
  return {
    node,
    open(link) {
      view ??= build();
      node.replaceChildren(unsavedWarning, view.node);
      return view.open(link);
    },
  };
}

teachersViews.push(
  { name: "figures", label: say("teacher-view-figures"), view: whenOpened(figuresView) },
  { name: "marking", label: say("teacher-view-marking"), view: whenOpened(markingView) },
  { name: "lessons", label: say("teacher-view-lessons"), view: whenOpened(lessonsView) },
);
