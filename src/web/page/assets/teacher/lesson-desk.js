// One lesson being edited: its text beside a preview, its settings and pictures, and its downloads.

import { say } from "../../../../wording/say.js";
import { ask } from "../api.js";
import { box, button, el, errorBox, image, latest, saveFile } from "../dom.js";
import { Settings, afterPause, folded, noteList, progressLine, refill, refusalLines, slowButton } from "./controls.js";
import { blankDraft, discardUnshared } from "./drafts.js";
import { lineEditor } from "./editor.js";
import { fileChooser, fileLine, keepArrivals, merged, saveCarried } from "./files.js";
import { carried, holdFile, saveHeld } from "./kept.js";
import { insertions, lessonChoices, lessonSettings, pictureBlock } from "./lesson-options.js";
import { translationFor } from "./shelf.js";
/** @import { LessonDraft } from "./drafts.js" */
/** @import { Arrival } from "./files.js" */
/** @import { KeptFile } from "./kept.js" */
/** @import { Carried, Made, Mistake } from "./replies.js" */

/** In milliseconds, so that half a word is not called a mistake. */
const EDITING_PAUSE = 700;
const PICTURE_NAMES = /\.(png|jpe?g|gif|svg)$/i;

/** @param {(draft: LessonDraft) => void} store Keeps a draft that has changed. */
export function lessonDesk(store) {
  let draft = blankDraft();
  let part = "worksheet";
  /** Counts changes, so that a reply about an earlier text is dropped. */
  let version = 0;
  /** The files of the lesson as it now stands, once they are made. @type {Made | null} */
  let made = null;

  const [errors, previewErrors, progress, previewing] = [errorBox(), errorBox(), progressLine(), progressLine()];
  const settings = new Settings(() => draft.choices, settingChanged);
  const editor = lineEditor(say("teacher-lesson-text"), (text) => ((draft.text = text), changed()));
  const title = el("h2", { tabindex: "-1", dir: "auto" });
  const [mistake, notes, eachFile] = [el("div", { id: "mistake", class: "error", role: "alert" }), box("lesson-notes"), box("stack tight")];
  editor.area.setAttribute("aria-describedby", mistake.id);
  const pages = el("div", { class: "pages", tabindex: "0", role: "group", "aria-label": say("teacher-lesson-preview") });
  const parts = ["worksheet", "key", "slides"].map((name) => ({ name, node: button(say("teacher-lesson-part", { part: name }), () => showPart(name)) }));
  const fileList = el("ul", { class: "files" });
  const pictures = folded("", el("p", { class: "muted" }, say("teacher-lesson-files-how")), fileList, box("row", fileChooser(say("teacher-lesson-files-add"), add)));

  const downloads = box(
    "row",
    slowButton(say("teacher-lesson-download"), () => make(saveAll), { class: "main" }),
    slowButton(say("teacher-lesson-each"), () => make(() => eachFile.querySelector("button")?.focus())),
    button(say("teacher-lesson-save-text"), () => saveFile(draft.name, new Blob([draft.text], { type: "text/markdown" }))),
  );
  const partTabs = el("div", { class: "row tools", role: "group", "aria-label": say("teacher-lesson-preview-of") }, ...parts.map((it) => it.node), previewing.node);
  const node = box(
    "stack tight desk",
    box("row apart", box("row titled", el("a", { class: "button", href: "#lessons" }, say("teacher-lesson-back")), title), downloads),
    progress.node,
    errors.node,
    eachFile,
    box("folds", folded(say("teacher-lesson-settings"), ...lessonSettings(settings)), pictures),
    box("panes", box("stack tight", insertions(editor.insert), editor.node, mistake), box("stack tight", partTabs, previewErrors.node, pages, notes)),
  );

  async function question() {
    const { name, text, files, choices } = draft;
    return { name, text, choices: lessonChoices(choices), files: await Promise.all(files.map(carried)) };
  }

  const preview = latest(() =>
    previewErrors.attempt(async () => {
      const [asked, shown] = [version, part];
      const reply = await previewing.during(say("teacher-lesson-previewing"), async () => ask("teacher-preview", { lesson: await question(), part: shown }));
      if (asked !== version || shown !== part) return;
      pages.setAttribute("aria-busy", "false");
      showMistake("mistake" in reply ? reply.mistake : null);
      if ("mistake" in reply) return;
      showPages(reply.pages);
      showNotes(reply.notes);
      title.textContent = reply.title;
      if (draft.title === reply.title) return;
      draft.title = reply.title;
      if (draft.id) store(draft);
    }),
  );
  const previewSoon = afterPause(EDITING_PAUSE, preview);

  function outdate() {
    version++;
    made = null;
    eachFile.replaceChildren();
    progress.tell("");
    pages.setAttribute("aria-busy", "true");
  }

  function changed() {
    draft.changed = Date.now();
    store(draft);
    outdate();
    previewSoon();
  }

  /** One of ours takes its text and pictures in the pupils' language, unless that would lose an edit. */
  function settingChanged() {
    const translation = translationFor(draft);
    if (!translation) return changed();
    const { from, to } = translation;
    const own = draft.files.filter((file) => !from.pictures.some(({ name }) => name === file.name));
    const fresh = to.pictures.map(holdFile);
    fresh.forEach(saveHeld);
    draft.text = to.text;
    editor.show(to.text);
    setFiles(merged(fresh, own));
  }

  /** @param {string} name */
  function showPart(name) {
    if (name !== part) pages.replaceChildren();
    part = name;
    parts.forEach((it) => it.node.setAttribute("aria-pressed", String(it.name === part)));
    pages.setAttribute("aria-busy", "true");
    return preview();
  }

  /** A page that is unchanged is left alone, so that the preview neither blinks nor scrolls. @param {string[]} svgs */
  function showPages(svgs) {
    const old = [...pages.querySelectorAll("img")];
    svgs.forEach((svg, at) => {
      const fresh = image({ svg, alt: say("teacher-lesson-page", { part, number: at + 1, count: svgs.length }), width: 0, height: 0 });
      if (!old[at]) return pages.append(fresh);
      old[at].alt = fresh.alt;
      if (old[at].src !== fresh.src) old[at].src = fresh.src;
    });
    old.slice(svgs.length).forEach((page) => page.remove());
  }

  /** @param {string[]} all */
  function showNotes(all) {
    notes.replaceChildren(...noteList(all));
    if (all.length) notes.tabIndex = 0;
    else notes.removeAttribute("tabindex");
  }

  /** The last good pages stay, faded. @param {Mistake | null} found */
  function showMistake(found) {
    const line = found?.line;
    editor.mark(line ?? null);
    pages.classList.toggle("stale", Boolean(found));
    pages.dataset.waiting = found ? say("teacher-lesson-no-preview") : "";
    if (found) showNotes([]);
    const go = line ? [button(say("teacher-lesson-go", { line }), () => editor.goTo(line), { "data-key": "go" })] : [];
    refill(mistake, found ? [...refusalLines(found), ...go] : [], editor.area);
  }

  /** @param {() => unknown} then */
  function make(then) {
    return errors.attempt(async () => {
      // A text that was changed meanwhile is made again, so that what is downloaded is what is on show.
      for (const lesson = draft; !made; ) {
        const asked = version;
        const reply = await progress.during(say("teacher-lesson-making"), async () => ask("teacher-lesson", await question()));
        if (lesson !== draft) return;
        if (asked !== version) continue;
        if ("mistake" in reply) {
          showMistake(reply.mistake);
          progress.tell(say("teacher-lesson-mend-first"));
          return mistake.scrollIntoView({ block: "nearest" });
        }
        made = reply;
      }
      /** @param {Carried[]} files @param {string} label */
      const offers = (files, label) => el("div", { class: "row chips", role: "group", "aria-label": label }, ...files.map((file) => button(file.name, () => saveCarried(file))));
      const figures = say("teacher-lesson-figures", { count: made.figures.length });
      eachFile.replaceChildren(offers(made.files, say("teacher-lesson-each")), made.figures.length ? folded(figures, offers(made.figures, figures)) : "");
      showNotes(made.notes);
      then();
    });
  }

  function saveAll() {
    if (!made) return;
    saveCarried(made.zip);
    progress.tell(say("teacher-downloaded", { name: made.zip.name }));
  }

  /** @param {Arrival[]} arrivals */
  function add(arrivals) {
    return errors.attempt(async () => {
      const [lesson, old] = [draft, draft.files];
      const fresh = await keepArrivals(arrivals, old);
      if (lesson !== draft) return discardUnshared(fresh);
      setFiles(merged(draft.files, fresh, () => {}));
      pictures.open = true;
    });
  }

  /** @param {KeptFile[]} files */
  function setFiles(files) {
    const old = draft.files;
    draft.files = files;
    changed();
    discardUnshared(old.filter((file) => !files.includes(file)));
    showFiles();
  }

  function showFiles() {
    const summary = /** @type {HTMLElement} */ (pictures.firstElementChild);
    summary.textContent = say("teacher-lesson-files", { count: draft.files.length });
    const lines = draft.files.map((file) => {
      const put = button(say("teacher-lesson-files-put"), () => editor.insert(pictureBlock(file.name)), { "aria-label": say("teacher-lesson-files-put-named", { name: file.name }) });
      return fileLine(file, () => setFiles(draft.files.filter((it) => it !== file)), ...(PICTURE_NAMES.test(file.name) ? [put] : []));
    });
    refill(fileList, lines, summary);
    fileList.hidden = !lines.length;
  }

  /** @param {LessonDraft} opened */
  function open(opened) {
    const isAnother = !opened.id || opened.id !== draft.id;
    draft = opened;
    outdate();
    title.textContent = draft.title || draft.name;
    settings.show();
    showFiles();
    if (editor.area.value !== draft.text) editor.show(draft.text);
    if (!isAnother) return showPart(part);
    editor.area.setSelectionRange(0, 0);
    editor.node.scrollTop = 0;
    [pages, errors.node].forEach((it) => it.replaceChildren());
    showMistake(null);
    showNotes([]);
    return showPart("worksheet");
  }

  return { node, title, open, add };
}
