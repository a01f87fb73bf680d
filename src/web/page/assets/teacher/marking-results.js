// The class's marks: a row for each group, which opens on its games, its conjectures and its feedback page.

import { say } from "../../../../wording/say.js";
import { box, button, el, errorBox, image } from "../dom.js";
import { noteList, progressLine, sentence } from "./controls.js";
import { quotation } from "./marking-settle.js";
/** @import { Group, Handed, Mark, Said } from "./replies.js" */

/** @param {(number: number) => Promise<Handed>} pagesOf @param {(group: string, said: Said) => void} reread */
export function groupDialog(pagesOf, reread) {
  const [errors, progress] = [errorBox(), progressLine()];
  const [title, findings, pages] = [el("h2", { id: "group-shown", dir: "auto" }), box("stack"), box("pages")];
  const top = box("row apart", title, button(say("teacher-close"), () => node.close()));
  const theirPage = box("stack", el("h3", {}, say("teacher-group-page")), progress.node, errors.node, pages);
  const node = el("dialog", { class: "roomy wide", "aria-labelledby": title.id }, box("stack", top, box("halves", findings, theirPage)));
  /** So that the pages of one group are never shown under the name of another. */
  let opened = 0;

  /** @param {Group} group @param {Said} said */
  function conjecture(group, said) {
    const change = button(say("teacher-group-reread"), () => (node.close(), reread(group.name, said)));
    const lines = said.unread ? [say("teacher-group-unread")] : said.findings;
    return box("stack tight", el("h3", {}, say("teacher-results-conjecture")), el("p", { class: "said" }, quotation(said.text)), ...lines.map((line) => el("p", {}, line)), box("row", change));
  }

  /** @param {Group} group @param {number} number */
  function open(group, number) {
    const turn = ++opened;
    title.textContent = group.name;
    const hasSeveralSources = new Set(group.marks.map((mark) => mark.source)).size > 1;
    const marks = el("ul", { class: "marks" }, ...group.marks.map((mark) => markLine(mark, hasSeveralSources)));
    const games = group.marks.length ? [el("h3", {}, say("teacher-group-marks")), ...noteList(group.habits), marks] : [];
    findings.replaceChildren(...games, ...group.conjectures.map((said) => conjecture(group, said)));
    pages.replaceChildren();
    node.showModal();
    errors.attempt(async () => {
      const { pictures } = await progress.during(say("teacher-making"), () => pagesOf(number));
      if (turn === opened) pages.replaceChildren(...pictures.map((picture) => image(picture)));
    });
  }
  return { node, open };
}

/** @param {Mark} mark @param {boolean} namesSource */
function markLine({ kind, source, line, pennies, status, remark }, namesSource) {
  const what = say("teacher-mark-what", { kind, pennies });
  const where = namesSource ? say("teacher-mark-source", { source, line }) : say("teacher-mark-line", { line });
  const words = box("", el("bdi", {}, what), " ", el("span", { class: "muted" }, ...sentence(where)), remark ? el("p", {}, remark) : "");
  return el("li", {}, el("span", { class: `badge ${status}` }, say("teacher-mark-status", { status })), words);
}

/** @param {Group[]} groups @param {(group: Group, number: number) => void} open */
export function resultsTable(groups, open) {
  /** @param {Said} said */
  const verdict = (said) => el("p", {}, quotation(said.text), " ", el("strong", { class: said.unread ? "unread" : "" }, said.headline ?? say("teacher-results-unread")));
  /** @param {Group} group @param {number} number */
  function row(group, number) {
    const counts = ["right", "wrong", "unreadable"].map((status) => {
      const count = group.marks.filter((mark) => mark.status === status).length;
      return el("td", { class: `count ${count ? status : ""}` }, String(count));
    });
    const name = button(group.name, () => open(group, number), { class: "link", dir: "auto", "aria-haspopup": "dialog", "data-key": `group ${group.name}` });
    return el("tr", {}, el("th", { scope: "row" }, name), ...counts, el("td", {}, ...group.conjectures.map(verdict)));
  }
  const counted = ["right", "wrong", "unreadable"].map((status) => el("th", { scope: "col", class: "count" }, say("teacher-mark-status", { status })));
  const head = el("tr", {}, el("th", { scope: "col" }, say("teacher-results-group")), ...counted, el("th", { scope: "col" }, say("teacher-results-conjecture")));
  return el("table", { class: "results" }, el("caption", { class: "muted" }, say("teacher-results-how")), el("thead", {}, head), el("tbody", {}, ...groups.map(row)));
}
