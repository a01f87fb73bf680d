// Builds a claim from tappable parts. All that it shows follows from one plain value, and the server words it.

import { say } from "../../../wording/say.js";
import { ask, served } from "./api.js";
import { box, button, el, enable, errorBox, field, latest, menu } from "./dom.js";
/** @import { Chosen, Draft, Part, Replies } from "./replies.js" */

/** @typedef {{draft: Draft, idea: string}} Building `idea` is the label of the group of conditions on show. */

/** @type {Draft} */
export const BLANK_DRAFT = { winner: null, link: null, conditions: [], joint: null, pennies: null };

/** @type {["steps" | "column" | "row", string][]} */
const CONDITION_NUMBERS = [["steps", say("page-builder-steps")], ["column", say("page-builder-column")], ["row", say("page-builder-row")]];

/** @param {string} legend @param {HTMLElement[]} controls @param {string} kind */
function partGroup(legend, controls, kind = "row") {
  return el("fieldset", {}, el("legend", {}, legend), box(kind, ...controls));
}

/** Each control has a key, by which the focus finds it again. @param {string} key @param {string} label @param {boolean} isOn @param {() => void} act */
function partToggle(key, label, isOn, act) {
  return button(label, act, { "aria-pressed": String(isOn), "data-key": key });
}

/** @param {(claim: string) => unknown} use Takes the finished claim. @param {(draft: Draft) => void} keep Takes each change. */
export function claimBuilder(use, keep, useLabel = say("page-builder-use")) {
  /** @type {Building} */
  let state = { draft: BLANK_DRAFT, idea: "" };
  /** For a draft that has chosen no number: the one in play, unless that is the usual two. @type {number | null} */
  let inPlay = null;
  const { parts } = served;
  const errors = errorBox();
  const [sentence, controls] = [el("p", { class: "status", role: "status" }), box("stack")];
  const node = el("details", { class: "builder" }, el("summary", {}, say("page-builder-title")), box("stack", sentence, controls, errors.node));

  const refresh = latest(() =>
    errors.attempt(async () => {
      const asked = state;
      const built = await ask("build", asked.draft);
      if (asked === state) render(built);
    }),
  );

  /** @param {Building} next */
  function become(next) {
    state = { ...next, draft: { ...next.draft, pennies: next.draft.pennies ?? inPlay } };
    refresh();
  }

  /** @param {Partial<Draft>} change */
  function edit(change) {
    become({ ...state, draft: { ...state.draft, ...change } });
    keep(state.draft);
  }

  /** @param {"winner" | "link" | "joint"} slot @param {Part[]} offered */
  const choices = (slot, offered) => offered.map(({ value, label }) => partToggle(value, label, state.draft[slot] === value, () => edit({ [slot]: value })));

  /** @param {Chosen} chosen @param {number} index @param {string} label */
  function chosenRow(chosen, index, label) {
    /** @param {(now: Chosen) => Chosen[]} change */
    const replace = (change) => edit({ conditions: state.draft.conditions.flatMap((it, at) => (at === index ? change(it) : [it])) });
    const numbers = CONDITION_NUMBERS.filter(([name]) => name in chosen.condition).map(([name, title]) => {
      const options = Array.from({ length: parts.mostNumber }, (_, at) => [`${at + 1}`]);
      const number = menu(options, () => replace((now) => [{ ...now, condition: { ...now.condition, [name]: Number(number.value) } }]));
      number.value = String(chosen.condition[name]);
      number.dataset.key = `${name}-${index}`;
      return field(title, number);
    });
    const not = partToggle(`not-${index}`, say("page-builder-not"), chosen.denied, () => replace((now) => [{ ...now, denied: !now.denied }]));
    const remove = button(say("page-builder-remove"), () => replace(() => []), { "data-key": `remove-${index}` });
    return el("div", { class: "row chosen", role: "group", "aria-label": label }, el("span", {}, label), ...numbers, not, remove);
  }

  /** @param {Replies["build"]} built */
  function conditionGroups({ labels, ideas: offered }) {
    const { conditions } = state.draft;
    const hasRoom = () => state.draft.conditions.length < parts.mostConditions;
    const open = offered.find(({ label }) => label === state.idea) ?? offered[0];
    const ideas = offered.map(({ label }, at) => partToggle(`idea-${at}`, label, label === open.label, () => become({ ...state, idea: label })));
    const offers = open.conditions.map(({ value, label }) => {
      const add = () => hasRoom() && edit({ conditions: [...state.draft.conditions, { condition: value, denied: false }] });
      return button(label, add, { "data-key": value.id, "aria-disabled": String(!hasRoom()) });
    });
    const groups = [partGroup(say("page-builder-ideas"), ideas), partGroup(say("page-builder-conditions"), offers, "row chips")];
    if (conditions.length) groups.push(partGroup(say("page-builder-chosen"), conditions.map((it, at) => chosenRow(it, at, labels[at])), ""));
    if (conditions.length > 1) groups.push(partGroup(say("page-builder-joint"), choices("joint", parts.joints)));
    return groups;
  }

  /** @param {Replies["build"]} built */
  function render(built) {
    const focused = controls.querySelector(":focus")?.getAttribute("data-key");
    const finish = button(useLabel, () => built.claim && use(built.claim), { class: "main", "data-key": "use" });
    const clear = button(say("page-builder-clear"), () => edit(BLANK_DRAFT), { "data-key": "clear" });
    enable(finish, Boolean(built.claim));
    if (sentence.textContent !== built.sentence) sentence.textContent = built.sentence;
    const count = state.draft.pennies ?? 2;
    const counts = parts.pennies.map(({ value, label }) => partToggle(`pennies-${value}`, label, value === count, () => edit({ pennies: value })));
    controls.replaceChildren(
      partGroup(say("page-builder-pennies"), counts),
      box("row", partGroup(say("page-builder-winner"), choices("winner", parts.winners)), partGroup(say("page-builder-link"), choices("link", parts.links))),
      ...(state.draft.link === "always" ? [] : conditionGroups(built)),
      ...(built.misfit ? [el("p", { role: "alert" }, built.misfit)] : []),
      box("", box("row", finish, clear)),
    );
    const again = /** @type {HTMLElement | null} */ (controls.querySelector(`[data-key="${focused}"]`));
    if (focused) (again ?? finish).focus({ preventScroll: true });
  }

  /** @param {Draft} draft @param {number} [pennies] */
  function start(draft, pennies = 2) {
    inPlay = pennies !== 2 && parts.pennies.some(({ value }) => value === pennies) ? pennies : null;
    become({ ...state, draft });
  }

  return { node, start };
}
