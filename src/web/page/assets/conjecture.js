// The Conjecture view: a claim, typed or built; how it was read; and a verdict, a game to try and a next question.

import { say } from "../../../wording/say.js";
import { ask } from "./api.js";
import { BLANK_DRAFT, claimBuilder } from "./builder.js";
import { boardName, box, button, choose, el, errorBox, field, image, isOffered, menu } from "./dom.js";
import { Place, address, latestWork } from "./place.js";
import { readingLines } from "./reading.js";
import { freshId, parsed } from "./store.js";
/** @import { View } from "./dom.js" */
/** @import { Draft, GameToTry, Replies } from "./replies.js" */

/** @typedef {{board: string, pennies: number, stem: string | null}} Setting The game that a lesson's task is about, and the sentence that it starts. */

const MORE_BOARDS = "rectangles:8 connected:10";
const FAMILIES = [
  [MORE_BOARDS, say("page-conjecture-family-usual")],
  ["rectangles:8", say("page-conjecture-family-rectangles")],
  ["odd:7", say("page-conjecture-family-odd")],
  ["strips:20", say("page-conjecture-family-strips")],
  ["connected:10", say("page-conjecture-family-connected")],
  ...["4x4", "6x6", "8x8", "redux", "narrows"].map((board) => [board, say("page-conjecture-family-one", { board: boardName(board) })]),
];
/** In milliseconds, so that a half-typed word is not called unknown. */
const TYPING_PAUSE = 500;

/** @param {GameToTry} game */
export function gameCard(game) {
  const position = { board: game.board, pennies: game.pennies.join(" ") };
  const count = String(game.pennies.length);
  const link = (/** @type {string} */ view, /** @type {string} */ label) => {
    return el("a", { class: "button", href: address(view, count === "2" ? position : { ...position, count }) }, label);
  };
  const play = game.pennies.length && isOffered("play") ? [link("play", say("page-conjecture-play"))] : [];
  const prove = game.pennies.length && isOffered("prove") ? [link("prove", say("page-conjecture-prove"))] : [];
  const key = game.key ? [image(game.key, "key")] : [];
  const links = box("row", ...play, ...prove);
  return box("card", image(game.picture), box("stack", el("h3", {}, game.title), el("p", {}, game.caption), ...key, links));
}

/** @param {Setting} [setting] @returns {View} */
export function conjectureView(place = new Place("conjecture"), setting) {
  let [board, pennies] = ["4x4", 2];
  let pause = 0;
  /** `unchecked` marks words still being typed, `built` holds the builder's parts, and `tried` the boards of the games to try. */
  let own = { unchecked: "", built: "", tried: "" };
  const [errors, readingId, stem] = [errorBox(), `reading-${freshId()}`, setting?.stem];
  const claim = el("input", { maxlength: "1000", autocomplete: "off", autocapitalize: "off", "aria-describedby": readingId });
  const family = menu([[""], ...FAMILIES], () => (claim.value.trim() ? check() : keep({})));
  const reading = el("div", { id: readingId, class: "stack reading", role: "status" });
  const [verdict, results] = [el("div", { class: "verdict", role: "status" }), box("stack")];
  const builder = claimBuilder(take, (draft) => keep({ built: JSON.stringify(draft) }));
  const submit = el("button", { class: "main" }, say("page-conjecture-check"));
  const label = stem ? say("page-conjecture-stem", { stem }) : say("page-conjecture-claim");
  const controls = box("row", field(label, claim, "wide"), ...(setting ? [] : [field(say("page-conjecture-family"), family)]), submit);
  const form = el("form", { class: "stack" }, controls, reading);
  const node = box("stack narrow", el("h2", { class: setting ? "unseen" : "" }, say("page-conjecture-title")), form, errors.node, verdict, results, builder.node);

  /** The words whose reading is on show. @type {string | null} */
  let shown = null;

  /** @param {Partial<typeof own>} changed */
  function keep(changed) {
    own = { ...own, ...changed };
    place.keep({ claim: claim.value, board, count: pennies === 2 ? "" : String(pennies), on: family.value }, own);
  }

  /** Shows how the words are read, and gives whether they are a claim. @param {AbortSignal} signal */
  async function read(signal) {
    clearTimeout(pause);
    const text = claim.value;
    const reply = text.trim() ? await ask("understand", { claim: text, stem, pennies }, signal) : null;
    if (text !== shown) {
      shown = text;
      reading.replaceChildren(...readingLines(reply, take));
      if (reply && "draft" in reply && !own.built) builder.start(reply.draft, pennies);
    }
    const isRead = reply !== null && "read_as" in reply;
    // In a task, the list of ideas waits until the pupil has tried one of their own.
    if (!isRead && (reply || !setting)) builder.node.open = true;
    return isRead;
  }

  function clearAnswer() {
    family.options[0].textContent = board.includes("#") ? say("page-conjecture-family-painted") : say("page-conjecture-family-in-hand", { board: boardName(board) });
    [errors.node, verdict, results].forEach((it) => it.replaceChildren());
    reading.classList.remove("refused");
  }

  /** Checks a claim that was tapped. What was tapped is about to go, so the focus moves. @param {string} text */
  function take(text) {
    claim.value = text;
    own.built = "";
    submit.focus();
    check();
  }

  function widen() {
    choose(family, MORE_BOARDS);
    take(claim.value);
  }

  /** @param {Replies["check"]} checked */
  function answer({ response, on_own_boards: onOwnBoards }) {
    const { judgement, headline, verdict: words, games, question } = response;
    if (onOwnBoards) family.options[0].textContent = say("page-conjecture-family-own");
    verdict.replaceChildren(el("p", { class: "status" }, el("strong", {}, headline), " ", words));
    keep({ tried: games.map((game) => game.board).join(" ") });
    // Once a task's rule is right, the lesson asks the next question.
    const next = setting && judgement === "right" ? [] : [el("h3", {}, say("page-conjecture-next")), el("p", {}, question)];
    const wider = family.value || onOwnBoards || setting ? [] : [box("row", button(say("page-conjecture-wider"), widen))];
    results.replaceChildren(...games.map(gameCard), ...next, ...wider);
  }

  function check() {
    keep({ unchecked: "" });
    return errors.attempt(async () => {
      const [signal, on] = [place.renew(), family.value];
      clearAnswer();
      if (!(await read(signal))) return reading.classList.add("refused");
      builder.node.open = own.built !== "";
      verdict.replaceChildren(el("p", { class: "status" }, say("page-conjecture-checking")));
      const families = on === MORE_BOARDS ? on.split(" ") : [on].filter(Boolean);
      try {
        answer(await ask("check", { claim: claim.value, stem, board, pennies, on: families }, signal));
      } catch (error) {
        if (!signal.aborted) verdict.replaceChildren();
        throw error;
      }
    });
  }

  claim.addEventListener("input", () => {
    place.renew();
    keep({ unchecked: "on", built: "" });
    clearAnswer();
    clearTimeout(pause);
    pause = setTimeout(() => errors.attempt(() => read(place.signal)), TYPING_PAUSE);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });

  /** The tab follows the game in play, unless the pupil went there to try this claim's own game. */
  function gameInHand() {
    const [{ link, changed }, played] = [place.work, latestWork("play")];
    const inPlay = { board: played?.link.board ?? "4x4", count: played?.own.count };
    const hasMoved = place.isByTab && played && played.changed > changed && !own.tried.split(" ").includes(inPlay.board);
    const { board, count } = hasMoved || !link.board ? inPlay : link;
    return { board, pennies: /^[1-9]$/.test(count ?? "") ? Number(count) : 2 };
  }

  /** @param {Record<string, string>} given */
  async function open(given) {
    place.enter(given);
    const { on, claim: text = "" } = place.work.link;
    own = { unchecked: "", built: "", tried: "", ...place.work.own };
    ({ board, pennies } = setting ?? gameInHand());
    if (on && ![...family.options].some((it) => it.value === on)) family.append(el("option", { value: on }, on));
    choose(family, on);
    [claim.value, shown] = [text, null];
    builder.start(parsed(own.built, (/** @type {Draft} */ it) => Array.isArray(it.conditions)) ?? BLANK_DRAFT, pennies);
    builder.node.open = own.built !== "";
    reading.replaceChildren();
    clearAnswer();
    await (text.trim() && !own.unchecked ? check() : errors.attempt(() => read(place.signal)));
  }

  return { node, open };
}
