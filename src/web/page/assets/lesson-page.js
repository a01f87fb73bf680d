// One page of a lesson: its text and figures, and the things to do in them.

import { say } from "../../../wording/say.js";
import { box, el, markup } from "./dom.js";
import { boxingActivity, buildActivity, coloringActivity, conjectureActivity, piecesActivity, playActivity } from "./lesson-activities.js";
import { claimActivity } from "./lesson-claim.js";
import { sketchActivity } from "./lesson-sketch.js";
import { formActivity, orderActivity, writingActivity } from "./lesson-writing.js";
/** @import { Activity, LessonPage, LessonPart } from "./lesson-types.js" */

/** Work is kept under the first words of its question, so that a task which is moved or corrected keeps its own. */
const KEY_LENGTH = 48;

/** @param {LessonPage} page @param {Map<string, number>} taken How often each key has been used. */
export function lessonPage({ isNewSection, heading, lead, task }, taken) {
  /** @type {Activity[]} */
  const activities = [];

  /** @param {unknown[]} marks What tells this work from any other in the task. */
  function keyFor(...marks) {
    const key = `task ${(task?.question ?? heading).slice(0, KEY_LENGTH)} ${marks.join(" ")}`;
    taken.set(key, (taken.get(key) ?? 0) + 1);
    return `${key} ${taken.get(key)}`;
  }

  /** @param {Activity} activity */
  function added(activity) {
    activities.push(activity);
    return activity.node;
  }

  /** @param {LessonPart} part @returns {Node} */
  function nodeOf(part) {
    switch (part.kind) {
      case "text":
        return box("prose", markup(part.html));
      case "box":
        return box("stack set-off", ...part.parts.map(nodeOf));
      case "row":
        return box("figures", ...part.parts.map(nodeOf));
      case "hint":
        return el("details", { class: "hint" }, el("summary", {}, say("page-play-hint")), box("stack", ...part.parts.map(nodeOf)));
      case "form":
        return added(formActivity(part, keyFor("form", part.rows[0])));
      case "sketch":
        return added(sketchActivity(part, keyFor("sketch", part.pad.board.word, part.pennies)));
      case "play":
        return added(playActivity(part, keyFor("play", (part.pennies ?? 2) === 2 ? part.board : `${part.board} ${part.pennies}`)));
      case "pieces":
        return added(piecesActivity(part, keyFor("pieces", part.board, part.piece, part.count, part.pennies)));
      case "coloring":
        return added(coloringActivity(part, keyFor("coloring", part.board, part.piece, part.pennies)));
      case "claim":
        return added(claimActivity(part, keyFor("claim", part.claim, part.board, part.on)));
      case "conjecture":
        return added(conjectureActivity(part, keyFor("conjecture", part.board)));
      case "order":
        return added(orderActivity(part, keyFor("order")));
      case "build":
        return added(buildActivity(part.challenge, keyFor("build", part.challenge)));
      case "boxing":
        return added(boxingActivity(keyFor("boxing")));
    }
  }

  const node = box("stack page", ...lead.map(nodeOf));
  if (task) {
    const parts = task.parts.map(nodeOf);
    const label = task.parts.some((part) => part.kind === "conjecture") ? say("page-lesson-more-to-say") : say("page-lesson-answer");
    if (task.lines) parts.push(added(writingActivity(label, task.lines, keyFor("writing"))));
    node.append(box("stack lesson-task", el("h2", { tabindex: "-1" }, say("page-lesson-task", { number: task.number })), ...parts));
  }
  const work = () => activities.flatMap((activity) => activity.work());
  return { node, task, heading, isNewSection, work, isBegun: () => work().length > 0, open: () => Promise.all(activities.map((activity) => activity.open())) };
}
