// play.html where the engine is at hand: the lesson, and beside it the views that the teacher chose.

import { say } from "../../../wording/say.js";
import { served } from "./api.js";
import { lessonView } from "./lesson-view.js";
import { takeOverFirstTable, takeOverTableOfEarlierEdit } from "./table.js";
import { pupilsTabs, showTabs } from "./tabs.js";
/** @import { Lesson } from "./lesson-types.js" */

const { lesson, shelvesOfTitle } = /** @type {{lesson: Lesson, shelvesOfTitle: string}} */ (/** @type {unknown} */ (served));
const isLessonsBoard = (/** @type {string} */ word) => served.boards?.includes(word) ?? false;

takeOverTableOfEarlierEdit(shelvesOfTitle, isLessonsBoard);
takeOverFirstTable(isLessonsBoard);
document.body.classList.add("lesson");
showTabs([{ name: "lesson", label: say("page-view-lesson"), view: lessonView(lesson) }, ...pupilsTabs({ part: "table", isSheet: false })]);
