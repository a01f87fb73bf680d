// What a pupil answers in words: writing, a table's empty cells, and lines to put in order. None is judged here.

import { say } from "../../../wording/say.js";
import { lineOrder } from "./build-order.js";
import { box, el, field, markup } from "./dom.js";
import { recall, remember } from "./store.js";
/** @import { Activity, FormPart, OrderPart } from "./lesson-types.js" */

const MOST_WRITTEN = 5000;

/** @param {string} key */
function storedWords(key) {
  return recall(key, (/** @type {string} */ text) => typeof text === "string") ?? "";
}

/** Shows the store again when another tab changes it. @param {Activity} activity */
export function followingOtherTabs(activity) {
  addEventListener("storage", () => activity.node.isConnected && activity.open());
  return activity;
}

/** @param {string} label @param {number} lines @param {string} key */
export function writingActivity(label, lines, key) {
  const input = el("textarea", { rows: String(lines + 1), maxlength: String(MOST_WRITTEN), dir: "auto", style: `--lines:${lines + 1}` });
  input.addEventListener("input", () => remember(key, input.value));
  return followingOtherTabs({
    node: field(label, input, "writing"),
    open: () => (input.value = storedWords(key)),
    work: () => (storedWords(key).trim() ? [{ kind: "writing", text: storedWords(key) }] : []),
  });
}

/** @param {FormPart} part @param {string} key */
export function formActivity({ html, rows }, key) {
  const node = box("prose form", markup(html));
  const inputs = [...node.querySelectorAll("input")];
  const typed = () => recall(key, (/** @type {Record<string, string>} */ cells) => Object.values(cells).every((it) => typeof it === "string")) ?? {};
  node.addEventListener("input", () => remember(key, Object.fromEntries(inputs.map((input) => [input.dataset.cell, input.value]))));
  return followingOtherTabs({
    node,
    open() {
      const cells = typed();
      inputs.forEach((input) => (input.value = cells[input.dataset.cell ?? ""] ?? ""));
    },
    work() {
      const cells = typed();
      const filled = rows.map((row, down) => row.map((given, across) => given || (cells[`${down} ${across}`] ?? "")));
      return Object.values(cells).some((text) => text.trim()) ? [{ kind: "table", rows: filled }] : [];
    },
  });
}

/** @param {OrderPart} part @param {string} key */
export function orderActivity({ lines }, key) {
  // The lines are kept by their words, since another seed gives them other letters.
  const placed = () => {
    const [texts, left] = [recall(key, (/** @type {string[]} */ it) => Array.isArray(it)) ?? [], [...lines]];
    return texts.flatMap((text) => (left.some((line) => line.text === text) ? left.splice(left.findIndex((line) => line.text === text), 1) : []));
  };
  const letters = () => placed().map((line) => line.id).join(" ");
  const order = lineOrder((value) => {
    remember(key, value.split(" ").map((id) => lines.find((line) => line.id === id)?.text));
    open();
  });
  const count = el("p", { class: "muted", role: "status" });

  function open() {
    order.show({ kind: "order", field: "", claim: "", lines, refused: [] }, letters(), false);
    count.textContent = say("page-lesson-placed", { count: placed().length });
  }
  return followingOtherTabs({
    node: box("activity stack", count, box("halves", order.rest, order.proof)),
    open,
    work: () => (letters() ? [{ kind: "order", lines: lines.map((line) => line.text), order: letters() }] : []),
  });
}
