// Settling what a group meant by its conjecture: by an offered reading, by the claim builder, or by typing.

import { say } from "../../../../wording/say.js";
import { ask } from "../api.js";
import { BLANK_DRAFT, claimBuilder } from "../builder.js";
import { box, button, el, errorBox, field } from "../dom.js";
import { readingLines } from "../reading.js";
/** @import { Said } from "./replies.js" */

/** @typedef {{group: string, text: string, reading: string}} Reading An empty reading takes the teacher's back. */

/** @param {string} words */
export function quotation(words) {
  return el("q", { dir: "auto" }, words);
}

/** @param {(reading: Reading) => unknown} settle */
export function readingDialog(settle) {
  let about = { group: "", text: "" };
  const errors = errorBox();
  const [title, words, reading] = [el("h2", { id: "settling" }), el("p", { class: "said" }), el("div", { class: "stack reading", role: "status" })];
  const typed = el("input", { maxlength: "1000", autocomplete: "off", autocapitalize: "off" });
  const builder = claimBuilder(use, () => {}, say("teacher-settle-use"));
  const form = el("form", { class: "row" }, field(say("teacher-settle-typed"), typed, "wide"), el("button", {}, say("teacher-settle-use-typed")));
  const top = box("row apart", title, button(say("teacher-cancel"), () => node.close()));
  const node = el("dialog", { class: "roomy", "aria-labelledby": title.id }, box("stack", top, words, builder.node, form, reading, errors.node));

  /** @param {string} claim */
  function use(claim) {
    node.close();
    settle({ ...about, reading: claim });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    errors.attempt(async () => {
      const claim = typed.value.trim();
      const reply = claim ? await ask("understand", { claim }) : null;
      if (reply && "read_as" in reply) use(claim);
      else reading.replaceChildren(...readingLines(reply, use));
    });
  });

  /** @param {string} group @param {Said} said */
  function open(group, said) {
    about = { group, text: said.text };
    title.textContent = say("teacher-settle-title", { group });
    words.replaceChildren(quotation(said.text));
    typed.value = said.reading ?? "";
    reading.replaceChildren();
    builder.node.open = true;
    builder.start(said.unread?.draft ?? BLANK_DRAFT);
    node.showModal();
  }
  return { node, open };
}

/**
 * A conjecture that could not be read, or that the teacher has settled here.
 * @param {string} group
 * @param {Said} said
 * @param {boolean} isSettled
 * @param {(reading: Reading) => unknown} settle
 * @param {(group: string, said: Said) => void} build
 */
export function settlingCard(group, said, isSettled, settle, build) {
  const { text, unread } = said;
  const key = JSON.stringify([group, text]);
  const offers = (unread?.readings ?? []).map((reading) => button(reading, () => settle({ group, text, reading }), { "data-key": key }));
  const other = button(offers.length || !unread ? say("teacher-settle-other") : say("teacher-settle-build"), () => build(group, said), { "data-key": key });
  const undo = isSettled ? button(say("teacher-settle-undo"), () => settle({ group, text, reading: "" }), { "data-key": key }) : "";
  const [before, fault, after] = (!said.reading && unread?.marked) || [text, "", ""];
  // The place at fault is within one line, which need not be all that they wrote.
  const words = fault && before + fault + after === text ? el("q", { dir: "auto" }, before, el("mark", {}, fault), after) : quotation(text);
  const trouble = said.is_ending ? say("teacher-settle-ending") : (unread?.trouble ?? "");
  const finding = unread
    ? [el("p", { class: "muted" }, said.reading ? say("teacher-settle-reading-unread", { reading: said.reading }) : trouble)]
    : [el("p", {}, say("teacher-settle-read-as", { claim: said.read_as ?? "" }), " ", el("strong", {}, say("teacher-settle-told", { headline: said.headline ?? "" })))];
  return el(
    "div",
    { class: `settling ${unread ? "" : "settled"}`, role: "group", "aria-label": say("teacher-settle-card", { group, words: text }) },
    el("p", { class: "said" }, el("strong", {}, el("bdi", {}, group)), " ", words),
    ...finding,
    offers.length ? box("row chips", el("span", { class: "muted" }, say("teacher-settle-offers")), ...offers) : "",
    box("row", other, undo),
  );
}
