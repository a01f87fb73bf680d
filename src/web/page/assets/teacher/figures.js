// The Figures view: a board and its layers, the picture as it changes, and ways to take it away.

import { say } from "../../../../wording/say.js";
import { ask } from "../api.js";
import { Complaint, box, button, el, enable, errorBox, image, latest } from "../dom.js";
import { Settings, afterPause, noteList, progressLine, refill, slowButton } from "./controls.js";
import { figureBoard } from "./figure-board.js";
import { barredBy, blankFigure, figureOptions, figureQuestion, takesOneBoard } from "./figure-options.js";
import { blobOf, saveCarried } from "./files.js";
import { keep, kept } from "./kept.js";
/** @import { View } from "../dom.js" */
/** @import { Carried, Drawn } from "./replies.js" */

const MOST_PANELS = 12;
/** In milliseconds, so that a word is drawn once and not for each letter. */
const DRAWING_PAUSE = 80;

/** @returns {View} */
export function figuresView() {
  let figure = blankFigure();
  const [errors, progress] = [errorBox(), progressLine()];
  const board = figureBoard(() => figure.panels[figure.at], changed);
  const options = figureOptions(() => figure, changed);
  const output = new Settings(() => figure.output, changed);
  const panelTabs = el("div", { class: "row", role: "group", "aria-label": say("teacher-panels") });
  const pictures = el("div", { class: "drawing", tabindex: "0", role: "group", "aria-label": say("teacher-figure-picture") });
  const [notes, command, pageChoice] = [box(""), el("code"), box("")];

  const formats = [["", say("teacher-format-png")], ["svg", say("teacher-format-svg")], ["pdf", say("teacher-format-pdf")], ["tikz", say("teacher-format-tikz")]];
  const download = slowButton(say("teacher-download"), () => errors.attempt(save), { class: "main" });
  const copyPicture = slowButton(say("teacher-copy-picture"), () => copy("image/png", fileAs("png")));
  const copyCode = slowButton(say("teacher-copy-code"), () => copy("text/plain", fileAs(String(figure.output.format))));
  const copyCommand = slowButton(say("teacher-copy-command"), () => copy("text/plain", Promise.resolve(new Blob([command.textContent ?? ""]))));
  const afresh = button(say("teacher-figure-afresh"), () => {
    if (!confirm(say("teacher-figure-afresh-confirm"))) return;
    figure = blankFigure();
    changed();
  });

  const column = (/** @type {string} */ title, /** @type {HTMLElement[]} */ ...parts) => el("section", { class: "stack" }, el("h2", {}, title), ...parts);
  const actions = box("row", output.choice("format", say("teacher-format"), formats), pageChoice, download, copyPicture, copyCode);
  const commandBox = box("command", box("", el("p", { class: "muted" }, say("teacher-command")), command), copyCommand);
  const node = box(
    "figures",
    column(say("teacher-figure-board"), board.node, panelTabs),
    column(say("teacher-figure-show"), options.node, box("row", afresh)),
    column(say("teacher-figure-result"), errors.node, pictures, actions, progress.node, notes, commandBox),
  );

  const draw = latest(() =>
    errors.attempt(async () => {
      const asked = JSON.stringify(figureQuestion(figure));
      const isCurrent = () => asked === JSON.stringify(figureQuestion(figure));
      try {
        const drawn = await ask("teacher-figure", { ...JSON.parse(asked), wanted: "pictures" });
        if (isCurrent()) render(drawn);
      } catch (error) {
        if (!isCurrent()) return;
        render(null);
        throw error;
      }
    }),
  );
  const drawSoon = afterPause(DRAWING_PAUSE, draw);

  function changed() {
    keep("figure", figure);
    progress.tell("");
    showControls();
    drawSoon();
  }

  function showControls() {
    pictures.setAttribute("aria-busy", "true");
    copyCode.hidden = !["svg", "tikz"].includes(String(figure.output.format));
    options.show();
    output.show();
    showPanels();
    return board.show(barredBy(figure));
  }

  function showPanels() {
    const { panels } = figure;
    /** @param {string} label @param {string} key @param {() => number} act Gives the panel to go to. */
    const step = (label, key, act, attributes = {}) => button(label, () => ((figure.at = act()), changed()), { "data-key": key, ...attributes });
    const tabs = panels.map((_, at) => step(say("teacher-panel", { number: at + 1 }), `panel ${at}`, () => at, { "aria-pressed": String(at === figure.at) }));
    const add = step(say("teacher-panel-add"), "add", () => panels.push({ ...panels[figure.at] }) - 1);
    const remove = step(say("teacher-panel-remove"), "remove", () => (panels.splice(figure.at, 1), Math.max(figure.at - 1, 0)));
    enable(add, panels.length < MOST_PANELS);
    refill(panelTabs, panels.length > 1 ? [...tabs, add, remove] : [add], add);
    panelTabs.hidden = takesOneBoard(figure);
  }

  /** With nothing to draw, the last picture stays, faded. @param {Drawn | null} drawn */
  function render(drawn) {
    pictures.setAttribute("aria-busy", "false");
    pictures.classList.toggle("stale", !drawn);
    [download, copyPicture, copyCode].forEach((it) => enable(it, Boolean(drawn)));
    commandBox.hidden = !drawn;
    notes.replaceChildren(...noteList(drawn?.notes ?? []));
    if (!drawn) return;
    pictures.replaceChildren(...drawn.pictures.map((picture) => image(picture)));
    command.textContent = drawn.command;
    const pages = drawn.pictures.map((_, at) => [String(at + 1)]);
    pageChoice.hidden = pages.length < 2 || figure.output.format === "pdf";
    if (pageChoice.querySelectorAll("option").length !== pages.length) {
      const page = new Settings(() => figure.output, changed);
      figure.output.page = String(Math.min(Number(figure.output.page) || 1, pages.length));
      pageChoice.replaceChildren(page.choice("page", say("teacher-figure-page"), pages));
      page.show();
    }
  }

  /** @param {string} [format] */
  async function file(format) {
    const question = figureQuestion(figure);
    const drawn = await ask("teacher-figure", { ...question, format: format ?? question.format, wanted: "file" });
    return /** @type {Carried} */ (drawn.file);
  }

  /** @param {string} format */
  async function fileAs(format) {
    return blobOf(await file(format));
  }

  async function save() {
    const made = await progress.during(say("teacher-making"), file);
    saveCarried(made);
    progress.tell(say("teacher-downloaded", { name: made.name }));
  }

  /** Safari takes only what was promised during the click itself. @param {string} type @param {Promise<Blob>} content */
  function copy(type, content) {
    return errors.attempt(async () => {
      try {
        await navigator.clipboard.write([new ClipboardItem({ [type]: content.then((blob) => new Blob([blob], { type })) })]);
      } catch {
        // The library's own complaint says more than the clipboard's.
        await content;
        throw new Complaint({ message: say("teacher-copy-refused"), hints: [say("teacher-copy-refused-hint")] });
      }
      progress.tell(say("teacher-copied"));
    });
  }

  async function open() {
    figure = kept("figure", blankFigure());
    if (typeof figure.panels[figure.at]?.board !== "string") figure = blankFigure();
    await Promise.all([showControls(), draw()]);
  }

  return { node, open };
}
