// The Build view: a ladder of proofs for the pupil to make. Their work goes to the server, which says how it stands.

import { say } from "../../../wording/say.js";
import { ask, served } from "./api.js";
import { isOn } from "./board-view.js";
import { buildBoard } from "./build-board.js";
import { buildLadder } from "./build-ladder.js";
import { lineOrder } from "./build-order.js";
import { questionBox } from "./build-question.js";
import { handlingOf, isLoop } from "./build-tools.js";
import { keepStates, statesOf } from "./build-work.js";
import { box, button, el, enable, errorBox, image } from "./dom.js";
import { downloader } from "./download.js";
import { Place } from "./place.js";
import { holds, squaresIn } from "./squares.js";
import { builtProofs, keepBuiltProof } from "./table.js";
/** @import { Handling, Held, Move } from "./build-tools.js" */
/** @import { View } from "./dom.js" */
/** @import { Fields } from "./place.js" */
/** @import { Square, Stage } from "./replies.js" */

/** In milliseconds. A drag is asked about once it rests, and not at every square. */
const DRAG_REST = 120;

/** @param {string} [only] The one challenge that a lesson's task sets. @returns {View} */
export function buildView(place = new Place("build"), only) {
  const challenges = served.challenges.filter((it) => !only || it.id === only);
  let challenge = challenges[0];
  /** The server's last word, which may be about earlier work. @type {Stage | null} */
  let stage = null;
  let [isJudged, lastSent] = [false, ""];
  /** What goes at the next move. @type {{words?: string, chosen?: Square, hint?: Stage["hints"][0]}} */
  let passing = {};
  /** At this stage: how many hints were asked for, and the squares tapped to help a count. */
  let [hintsTaken, tally] = [0, ""];

  const errors = errorBox();
  const ladder = buildLadder();
  const [title, task] = [el("h2"), el("p", { class: "task", tabindex: "-1", "aria-live": "polite" })];
  const [feedback, example] = [el("p", { class: "status", role: "status" }), box("example")];
  const board = buildBoard({
    press: (square) => stage?.board && isOn(stage.board, square) && !closeLoop(square) && handle((handling, held) => handling.press(held, square), 0),
    drag: (from, to, start) => handle((handling, held) => handling.drag?.(held, from, to, start) ?? {}, DRAG_REST),
  });
  const order = lineOrder((value) => stage?.tool && write(stage.tool.field, value, 0));
  const question = questionBox((field, value) => write(field, value, 0));
  const [hint, undo] = [button(say("page-play-hint"), giveHint), button(say("page-play-undo"), takeBack)];
  const restart = button(say("page-build-restart"), () => become([...statesOf(challenge.id), {}]));
  const onward = el("a", { class: "button main" });
  const strip = downloader(say("page-build-download"), () => ({ name: "work", question: asked(), figure: 1 }));
  const kept = "lesson" in served ? say("page-build-in-hand-in") : say("page-build-in-sheet");
  const ending = box("stack", onward, strip, el("p", { class: "muted" }, kept));
  const keys = el("details", {}, el("summary", {}, say("page-build-how-title")), el("p", {}, say("page-build-how")));
  const answer = box("stack answer", feedback, example);
  const panel = box("stack", errors.node, answer, question.node, ending, box("row", hint, undo, restart), order.rest, keys);
  const top = box("stack", ...(only ? [] : [ladder.node]), title, task);
  const node = box("beside build", el("span", { hidden: "" }), top, box("", board.node, order.proof), panel);

  const work = () => statesOf(challenge.id).at(-1) ?? {};
  const asked = () => ({ challenge: challenge.id, work: work() });

  function valueInHand() {
    const tool = stage?.tool;
    if (!tool) return "";
    if (tool.kind === "tally") return tally;
    return work()[tool.field] ?? (tool.kind === "window" ? String(tool.least) : "");
  }

  function renderLadder() {
    const next = only ? undefined : ladder.show(challenge.id);
    onward.hidden = !next;
    onward.textContent = next ? say("page-build-next", { title: next.title }) : "";
    onward.setAttribute("href", next?.href ?? "");
    title.textContent = challenge.title;
  }

  function render() {
    const [focused, tool, isFinished] = [document.activeElement, stage?.tool, Boolean(stage?.finished)];
    renderLadder();
    node.setAttribute("aria-busy", String(!isJudged));
    // A proof in lines grows long, so there the task stays beside the lines to choose from.
    if (tool?.kind === "order" && task.parentNode !== answer) answer.prepend(task);
    if (tool?.kind !== "order" && task.parentNode !== top) top.append(task);
    const words = passing.hint ? say("page-error-hint", { hint: passing.hint.words }) : passing.words || (stage?.feedback ?? "");
    // A screen reader says again whatever is written again.
    if (task.textContent !== (stage?.task ?? "")) task.textContent = stage?.task ?? "";
    if (feedback.textContent !== words) feedback.textContent = words;
    const isOwnWords = words === stage?.feedback;
    feedback.classList.toggle("wrong", isOwnWords && Boolean(stage?.is_wrong));
    feedback.classList.toggle("finished", isFinished);
    example.replaceChildren(...(isOwnWords && stage?.example ? [image(stage.example)] : []));
    board.node.hidden = !stage;
    if (stage) board.show(stage, valueInHand(), passing.chosen ? [passing.chosen] : (passing.hint?.squares ?? []));
    if (tool?.kind === "order") order.show(tool, valueInHand(), isFinished);
    else [order.proof.hidden, order.rest.hidden] = [true, true];
    question.show(stage?.question ?? null);
    [ending.hidden, hint.hidden, keys.hidden] = [!isFinished, !stage?.hints.length, !stage?.board || isFinished];
    enable(undo, statesOf(challenge.id).length > 1);
    enable(restart, Object.keys(work()).length > 0);
    // The control that was used has gone with its stage.
    if (focused !== document.body && (document.activeElement === document.body || focused?.closest("[hidden]"))) task.focus({ preventScroll: true });
  }

  /** Every change comes through here, and is saved before anything is asked. @param {Fields[]} states @param {number} wait */
  function become(states, wait = 0) {
    const [before, after] = [work(), states.at(-1) ?? {}];
    const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
    const inHand = [stage?.tool?.field, stage?.question?.field];
    // Undo has gone back past this stage, whose controls would now write over nothing.
    if (stage && changed.some((name) => !inHand.includes(name))) stage = { ...stage, tool: stage.tool?.kind === "order" ? stage.tool : null, question: null };
    keepStates(challenge.id, states);
    return judge(wait);
  }

  /** @param {string} field @param {string} value @param {number} wait */
  async function write(field, value, wait) {
    const [states, earlier] = [statesOf(challenge.id), stage];
    await become(work()[field] === value ? states : [...states, { ...work(), [field]: value }], wait);
    if (!isJudged) return;
    // On a phone, what comes next may be out of sight. Of the two, the later wins.
    const wanted = stage?.name !== earlier?.name ? [stage?.finished ? onward : question.node, task] : [];
    for (const part of stage?.tool?.kind === "order" ? [answer] : wanted) part.scrollIntoView({ block: "nearest" });
  }

  /** A line that visits every square counts as closed at once. The tap that was meant to close it must place no penny. @param {Square} square */
  function closeLoop(square) {
    const line = squaresIn(work().line);
    if (stage?.tool?.kind !== "pennies" || "pennies" in work() || isLoop(line) || !holds(line.slice(0, 1), square)) return false;
    write("line", [...line, square].join(" "), 0).then(() => {
      passing = { words: say("page-build-closed") };
      render();
    });
    return true;
  }

  function takeBack() {
    become(statesOf(challenge.id).slice(0, -1));
  }

  /** @param {(handling: Handling, held: Held) => Move} gesture @param {number} wait */
  function handle(gesture, wait) {
    const { tool, board, taken } = stage ?? {};
    const handling = tool && handlingOf(tool);
    if (!tool || !handling || !board || !taken) return;
    const isFree = (/** @type {Square} */ square) => isOn(board, square) && !holds(taken, square);
    const { value, words, chosen } = gesture(handling, { value: valueInHand(), chosen: passing.chosen, isFree });
    if (value === undefined && words === undefined) return;
    if (value !== undefined && tool.kind !== "tally") return write(tool.field, value, wait);
    [tally, passing] = [value ?? tally, { words, chosen }];
    render();
  }

  /** @param {number} wait */
  function judge(wait) {
    [isJudged, passing, lastSent] = [false, {}, JSON.stringify(work())];
    const signal = place.renew();
    render();
    return errors.attempt(async () => {
      if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
      signal.throwIfAborted();
      const next = await ask("work", asked(), signal);
      const isNewStep = next.name !== stage?.name || next.question?.field !== stage?.question?.field;
      if (isNewStep) [tally, passing] = ["", {}];
      // Each line of a proof is a new idea, and so starts again from a nudge.
      if (isNewStep || next.tool?.kind === "order") hintsTaken = 0;
      if (next.finished) keepBuiltProof(challenge.id, next.finished);
      [stage, isJudged] = [next, true];
      render();
    });
  }

  /** Each is plainer than the last. Once the pupil has needed the move itself, that is what they get. */
  async function giveHint() {
    if (!isJudged) await judge(0);
    if (!isJudged || !stage?.hints.length) return;
    passing = { hint: stage.hints[Math.min(hintsTaken++, stage.hints.length - 1)] };
    render();
    feedback.scrollIntoView({ block: "nearest" });
  }

  /** @param {Record<string, string>} link */
  function open(link) {
    place.enter(link);
    const [wanted, built] = [place.work.link.challenge, builtProofs()];
    challenge = challenges.find((it) => it.id === wanted) ?? challenges.find((it) => !(it.id in built)) ?? challenges[0];
    place.keep({ challenge: challenge.id });
    stage = null;
    if (!only) scrollTo(0, 0);
    return judge(0);
  }

  // Another tab has changed the work.
  addEventListener("storage", () => node.isConnected && JSON.stringify(work()) !== lastSent && judge(0));
  return { node, open };
}
