// The feedback, the summary and the slides for the discussion, with the settings that shape them.

import { say } from "../../../../wording/say.js";
import { ask } from "../api.js";
import { box, el, errorBox } from "../dom.js";
import { folded, inkOptions, languageChoice, noteList, progressLine, slowButton, textSizeOptions } from "./controls.js";
import { saveCarried } from "./files.js";
/** @import { Settings } from "./controls.js" */
/** @import { Handed } from "./replies.js" */

/** @param {() => Promise<object>} marking The question as it now stands. @param {Settings} style @param {Settings} options */
export function markingDownloads(marking, style, options) {
  const [errors, progress, notes] = [errorBox(), progressLine(), box("")];
  /** The last reply to each question, since one holds several files. @type {Map<string, {asked: string, handed: Handed}>} */
  const made = new Map();

  /** @param {"teacher-feedback" | "teacher-discussion"} name @param {string} extension */
  async function save(name, extension) {
    const question = name === "teacher-feedback" ? { marking: await marking() } : await marking();
    const [asked, last] = [JSON.stringify(question), made.get(name)];
    const handed = last?.asked === asked ? last.handed : await progress.during(say("teacher-making"), () => ask(name, question));
    made.set(name, { asked, handed });
    notes.replaceChildren(...noteList(handed.notes));
    for (const file of handed.files.filter((it) => it.name.endsWith(extension))) {
      saveCarried(file);
      progress.tell(say("teacher-downloaded", { name: file.name }));
    }
  }

  /** @param {string} label @param {Parameters<save>[0]} name @param {string} extension */
  const offer = (label, name, extension, attributes = {}) => slowButton(label, () => errors.attempt(() => save(name, extension)), attributes);
  /** @param {string} title @param {string} words @param {HTMLElement[]} buttons */
  const shelf = (title, words, ...buttons) => el("fieldset", { class: "offer" }, el("legend", {}, title), el("p", { class: "muted" }, words), box("row", ...buttons));
  const offers = box(
    "halves",
    shelf(
      say("teacher-feedback"),
      say("teacher-feedback-what"),
      offer(say("teacher-feedback-pdf"), "teacher-feedback", ".pdf", { class: "main" }),
      offer(say("teacher-feedback-summary"), "teacher-feedback", ".csv"),
    ),
    shelf(
      say("teacher-slides"),
      say("teacher-slides-what"),
      offer(say("teacher-slides-pptx"), "teacher-discussion", ".pptx"),
      offer(say("teacher-slides-pdf"), "teacher-discussion", ".pdf"),
      offer(say("teacher-slides-html"), "teacher-discussion", ".html"),
    ),
  );
  const further = [
    ["", say("teacher-further-none")],
    ["rectangles:8", say("teacher-further-rectangles")],
    ["connected:10", say("teacher-further-connected")],
    ...["redux", "narrows"].map((board) => [board]),
  ];
  const settings = folded(
    say("teacher-feedback-settings"),
    box(
      "fields",
      style.choice("paper", say("teacher-paper"), [["", "Letter"], ["a4", "A4"], ["a3", "A3"]]),
      options.choice("text_size", say("teacher-text-size"), textSizeOptions(say("teacher-text-size-usual"))),
      style.choice("theme", say("teacher-inks"), inkOptions()),
      languageChoice(style),
      options.choice("on", say("teacher-further"), further),
    ),
    box("ticks", options.tick("explain", say("teacher-explain")), options.tick("names", say("teacher-names"))),
  );
  return box("stack tight", offers, progress.node, errors.node, notes, settings);
}
