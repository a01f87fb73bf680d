// What can be chosen for a lesson without editing its text, and the blocks that can be put in it by a tap.

import { say } from "../../../../wording/say.js";
import { box, button, el } from "../dom.js";
import { inkOptions, languageChoice, setOnes, textSizeOptions, within } from "./controls.js";
/** @import { Settings, Values } from "./controls.js" */

const MOST_GROUPS = 40;

/** The flags of `lesson`. @param {Values} values */
export function lessonChoices(values) {
  const { groups, seed, ...words } = setOnes(values);
  return { ...words, groups: within(groups, 1, MOST_GROUPS), seed: within(seed, 0, 1e9) };
}

/** @param {Settings} settings */
export function lessonSettings(settings) {
  const asWritten = ["", say("teacher-as-written")];
  const [[, color], ...otherInks] = inkOptions();
  const formats = [["", "SVG"], ["png", "PNG"], ["pdf", "PDF"], ["tikz", "TikZ"], ["svg,png,pdf,tikz", say("teacher-lesson-formats-all")]];
  return [
    box(
      "fields",
      settings.number("groups", say("teacher-lesson-groups"), 1, MOST_GROUPS, asWritten[1]),
      settings.choice("paper", say("teacher-paper"), [asWritten, ["letter", "Letter"], ["a4", "A4"], ["a3", "A3"], ["tabloid", "Tabloid"]]),
      settings.choice("text-size", say("teacher-text-size"), textSizeOptions(asWritten[1])),
      settings.choice("theme", say("teacher-inks"), [asWritten, ["color", color], ...otherInks]),
      languageChoice(settings, asWritten[1]),
      settings.number("seed", say("teacher-seed"), 0, 1e9, asWritten[1]),
      settings.choice("format", say("teacher-lesson-formats"), formats),
    ),
    settings.tick("handout", say("teacher-lesson-handout")),
  ];
}

/** @param {string} name @param {string[]} lines */
const fenced = (name, ...lines) => [`::: ${name}`, ...lines, ":::"].join("\n");
const commandBlock = (/** @type {string} */ command) => ["```pennyclip", command, "```"].join("\n");
const taskBlock = () => fenced("task lines=3", say("teacher-insert-task-words"), "", fenced("answer", say("teacher-insert-answer-words")));

export function starterLesson() {
  return `---\ntitle: ${say("teacher-lesson-new-title")}\n---\n\n# ${say("teacher-insert-heading-words")}\n\n${commandBlock("draw 4x4 1,4 4,2")}\n\n${taskBlock()}\n`;
}

/** @param {(block: string) => void} insert */
export function insertions(insert) {
  const blocks = [
    [say("teacher-insert-heading"), `# ${say("teacher-insert-heading-words")}`],
    [say("teacher-insert-task"), taskBlock()],
    [say("teacher-insert-board"), commandBlock("draw 4x4 1,4 4,2")],
    [say("teacher-insert-puzzles"), fenced("task lines=0", say("teacher-insert-puzzles-words"), "", commandBlock("draw 4x4 --puzzles 3"))],
    [say("teacher-insert-notes"), fenced("notes", say("teacher-insert-notes-words"))],
  ];
  const title = el("span", { id: "insertions", class: "muted" }, say("teacher-insert"));
  return el("div", { class: "row tools", role: "group", "aria-labelledby": title.id }, title, ...blocks.map(([label, block]) => button(label, () => insert(block))));
}

/** @param {string} name */
export function pictureBlock(name) {
  return `![${say("teacher-insert-picture-words")}](${/[\s()]/.test(name) ? `<${name}>` : name})`;
}
