// The lines of a proof: those that the pupil has put in order, and those still to choose from.

import { say } from "../../../wording/say.js";
import { box, button, el, markup } from "./dom.js";
/** @import { OrderTool } from "./replies.js" */

/** @param {OrderTool["lines"][0]} line */
const lineWords = ({ text, html }) => (html ? markup(html) : text);

/** @param {(value: string) => void} change */
export function lineOrder(change) {
  const [placed, pool] = [el("ol", { class: "lines placed" }), el("ul", { class: "lines" })];
  const [claim, heading] = [el("span"), el("h3", {}, say("page-build-your-proof"))];
  const aim = el("p", {}, el("strong", {}, say("page-build-to-prove")), " ", claim);
  const proof = box("stack", aim, heading, placed);
  const rest = box("stack", el("h3", {}, say("page-build-lines-left")), pool);
  /** So that a reply which changes nothing leaves the buttons under the finger. */
  let onShow = "";

  /** @param {OrderTool} tool @param {string} value @param {boolean} isFinished */
  function show(tool, value, isFinished) {
    const { lines, refused } = tool;
    [proof.hidden, rest.hidden, aim.hidden, claim.textContent] = [false, isFinished, !tool.claim, tool.claim];
    const wanted = JSON.stringify([lines, refused, value, isFinished]);
    if (wanted === onShow) return;
    onShow = wanted;
    const ids = value.split(" ").filter(Boolean);
    const focusedAt = [placed, pool].map((list) => [...list.querySelectorAll("button")].findIndex((it) => it === document.activeElement));

    const chosen = ids.flatMap((id) => lines.filter((line) => line.id === id));
    placed.replaceChildren(...chosen.map((line) => {
      const { id, text } = line;
      const takeOut = button("×", () => change(ids.filter((it) => it !== id).join(" ")), { "aria-label": say("page-build-take-out", { line: text }) });
      return el("li", { class: refused.includes(id) ? "refused" : "" }, el("span", {}, lineWords(line)), ...(isFinished ? [] : [takeOut]));
    }));
    // A last line that was refused makes way for the next try.
    const kept = refused.includes(ids.at(-1) ?? "") ? ids.slice(0, -1) : ids;
    const left = lines.filter(({ id }) => !ids.includes(id));
    pool.replaceChildren(...left.map((line) => el("li", {}, button(lineWords(line), (event) => event.detail < 2 && change([...kept, line.id].join(" "))))));
    heading.hidden = chosen.length === 0;

    [placed, pool].forEach((list, which) => {
      if (focusedAt[which] < 0) return;
      const buttons = list.querySelectorAll("button");
      (buttons[Math.min(focusedAt[which], buttons.length - 1)] ?? pool.querySelector("button") ?? placed.querySelector("button"))?.focus({ preventScroll: true });
    });
  }
  return { proof, rest, show };
}
