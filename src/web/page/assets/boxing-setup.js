// The form that sets up a Paper Boxing match. Two friends fill their grids in turn, each unseen by the other.

import { say } from "../../../wording/say.js";
import { ask } from "./api.js";
import { BLANK_GRID, gridEditor } from "./boxing-grid.js";
import { Requests, box, button, choose, el, errorBox, field, isOffered, menu } from "./dom.js";
import { recall, remember } from "./store.js";

/** @typedef {{name: string, grid: (string | null)[], moves: string[], computer?: string}} Player A grid starts with null, for START. */
/** @typedef {{rules: string[], players: Player[]}} Match */
/**
 * @typedef {object} Form
 * @property {string[]} names
 * @property {string} opponent A strategy, or nothing for a friend.
 * @property {string[]} rules
 * @property {(string[] | null)[]} grids One for each person who fills a grid, whoever then plays on it. Null until dealt.
 * @property {number} filler Whose grid is on show.
 */

const OPPONENTS = [
  // Its name is the idea that the game is there to teach.
  ["win-small", isOffered("answers") ? say("page-setup-win-small") : say("page-setup-computer")],
  ["random", say("page-setup-random")],
  ["greedy", say("page-setup-greedy")],
  ["perfect", say("page-setup-perfect")],
  ["", say("page-setup-friend")],
];
const VARIATIONS = [
  ["adversarial", say("page-setup-adversarial")],
  ["knockdowns", say("page-setup-knockdowns")],
  ["knockouts", say("page-setup-knockouts")],
  ["flexible", say("page-setup-flexible")],
];
/** @type {Form} */
const FIRST_FORM = { names: [say("page-setup-first-name"), say("page-setup-second-name")], opponent: OPPONENTS[0][0], rules: [], grids: [null, null], filler: 0 };

export function freshSeed() {
  return Math.floor(Math.random() * 2 ** 32);
}

function storedForm() {
  const isGrid = (/** @type {string[] | null} */ grid) => grid === null || grid.length === BLANK_GRID.length;
  return recall("boxing-form", (/** @type {Form} */ it) => it.names.length === 2 && Array.isArray(it.rules) && [0, 1].includes(it.filler) && [0, 1].every((seat) => isGrid(it.grids[seat])));
}

/** @param {Form} form @param {string[][]} filled The grids, in the order of their fillers. @returns {Match} */
function matchOn({ names, rules, opponent }, filled) {
  const grids = rules.includes("adversarial") ? [filled[1], filled[0]] : filled;
  const player = (/** @type {number} */ seat) => ({ name: names[seat], grid: [null, ...grids[seat]], moves: [] });
  return { rules, players: [player(0), { ...player(1), computer: opponent || undefined }] };
}

/** @param {(match: Match) => void} begin Takes a match that the server has found legal. @param {() => void} goBack To the match that was left. */
export function setupForm(begin, goBack) {
  let form = FIRST_FORM;
  const requests = new Requests();

  const errors = errorBox();
  const names = [0, 1].map(() => el("input", { maxlength: "40", size: "9" }));
  const opponent = menu(OPPONENTS, () => change({ opponent: opponent.value, filler: 0 }));
  const ticks = VARIATIONS.map(([value]) => el("input", { type: "checkbox", value }));
  const editor = gridEditor(fill, () => errors.attempt(shuffle));
  const turn = el("p", { class: "status", role: "status", tabindex: "-1" });
  const next = button("", () => errors.attempt(finish), { class: "main" });
  const handBack = button("", () => handTo(0));
  const resume = button(say("page-setup-resume"), goBack);

  /** @param {Partial<Form>} changed */
  function change(changed) {
    form = { ...form, ...changed };
    remember("boxing-form", form);
    render();
  }

  /** @param {string[]} numbers */
  function fill(numbers) {
    requests.renew();
    change({ grids: form.grids.map((grid, seat) => (seat === form.filler ? numbers : grid)) });
  }

  /** @param {boolean} awkward @param {AbortSignal} signal */
  async function deal(awkward, signal) {
    return (await ask("grid", { rules: form.rules, seed: freshSeed(), awkward }, signal)).grid.flat().slice(1).map(String);
  }

  async function shuffle() {
    fill(await deal(false, requests.renew()));
  }

  /** @param {number} filler */
  async function handTo(filler) {
    requests.renew();
    change({ filler });
    turn.focus({ preventScroll: true });
    await errors.attempt(() => form.grids[filler] ?? shuffle());
  }

  /** The server judges a grid, so a friend's is tried before it is hidden. */
  async function finish() {
    if (!form.grids[form.filler]) await shuffle();
    const [signal, own] = [requests.renew(), form.grids[0] ?? BLANK_GRID];
    const isLast = Boolean(form.opponent) || form.filler === 1;
    const other = form.filler === 1 ? form.grids[1] : await deal(isLast && form.rules.includes("adversarial"), signal);
    const match = matchOn(form, [own, other ?? BLANK_GRID]);
    await ask("round", { match }, signal);
    if (!isLast) return handTo(1);
    change({ filler: 0 });
    begin(match);
  }

  function render() {
    const [name, other] = [form.names[form.filler], form.names[1 - form.filler]];
    names.forEach((input, seat) => input.value !== form.names[seat] && (input.value = form.names[seat]));
    ticks.forEach((tick) => (tick.checked = form.rules.includes(tick.value)));
    choose(opponent, form.opponent);
    const title = form.rules.includes("adversarial") ? say("page-setup-others-grid", { name, other }) : say("page-setup-own-grid", { name });
    editor.show(title, form.grids[form.filler] ?? BLANK_GRID, form.rules.includes("flexible"));
    [turn.hidden, handBack.hidden] = [Boolean(form.opponent), form.filler === 0];
    const words = say("page-setup-turn", { name, other });
    if (turn.textContent !== words) turn.textContent = words;
    next.textContent = form.opponent || form.filler === 1 ? say("page-setup-begin") : say("page-setup-hand-over", { other });
    handBack.textContent = say("page-setup-hand-back", { other });
  }

  names.forEach((input) => input.addEventListener("input", () => change({ names: names.map((it) => it.value) })));
  ticks.forEach((tick) => tick.addEventListener("change", () => change({ rules: ticks.filter((it) => it.checked).map((it) => it.value) })));
  const variations = el("fieldset", {}, el("legend", {}, say("page-setup-variations")), ...ticks.map((tick, at) => el("label", { class: "tick" }, tick, VARIATIONS[at][1])));
  const players = box("row", field(say("page-setup-first-player"), names[0]), field(say("page-setup-second-player"), names[1]), field(say("page-setup-opponent"), opponent));
  const filling = box("stack", turn, editor.node, errors.node, box("row", next, handBack));
  const parts = [box("row", resume), el("p", {}, say("page-setup-rules")), players, box("halves", variations, filling)];
  const node = box("stack narrow", el("h2", {}, say("page-view-boxing")), ...parts);

  /** @param {boolean} hasMatch */
  async function open(hasMatch) {
    requests.renew();
    form = storedForm() ?? FIRST_FORM;
    resume.hidden = !hasMatch;
    render();
    await errors.attempt(() => form.grids[form.filler] ?? shuffle());
  }
  return { node, open, close: () => requests.renew() };
}
