// What the page holds for the teacher. This comes first, so that the other scripts have their words.

import { learn } from "../../../../wording/say.js";
import { data, el } from "../dom.js";
/** @import { TeachersData } from "./replies.js" */

export const given = /** @type {{teacher: TeachersData}} */ (data).teacher;

learn(given.wording.messages);
document.head.append(el("style", {}, given.style));
