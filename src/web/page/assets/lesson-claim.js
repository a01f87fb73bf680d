// The teacher's claim, to test by playing. The library's verdict comes only after the pupil has given their own.

import { say, sentences } from "../../../wording/say.js";
import { ask } from "./api.js";
import { gameCard } from "./conjecture.js";
import { Requests, box, button, el, enable, errorBox } from "./dom.js";
import { playActivity } from "./lesson-activities.js";
import { named } from "./squares.js";
import { recall, remember } from "./store.js";
/** @import { Activity, ClaimPart, Handed } from "./lesson-types.js" */
/** @import { Answer } from "./replies.js" */

/** Whether a claim holds, by the library's judgement. The others settle nothing. @type {Record<string, boolean | undefined>} */
const TRUTHS = { right: true, half_said: true, incomplete: true, happens: true, not_always: false, one_way_only: false };

/** @typedef {{holds: boolean | null, isChecked: boolean}} Opinion */

/** @param {ClaimPart} part @param {string} key @returns {Activity} */
export function claimActivity({ claim, words, on, board, pennies }, key) {
  const [errors, requests] = [errorBox(), new Requests()];
  const play = pennies ? playActivity({ board, games: null, pennies, example: "", isPainted: false }, `${key} games`) : null;
  const sides = [
    { holds: true, node: button(say("page-lesson-claim-holds"), () => decide({ holds: true })) },
    { holds: false, node: button(say("page-lesson-claim-fails"), () => decide({ holds: false })) },
  ];
  const check = button(say("page-lesson-claim-check"), () => decide({ isChecked: true }), { class: "main" });
  const [verdict, games] = [el("div", { class: "verdict", role: "status" }), box("stack")];
  const asking = el("fieldset", {}, el("legend", {}, say("page-lesson-claim-ask")), box("row", ...sides.map((side) => side.node), check));
  const node = box("stack", el("p", { class: "claim", dir: "auto" }, words), ...(play ? [play.node] : []), box("stack reading-width", asking, errors.node, verdict, games));

  /** @returns {Opinion} */
  const opinion = () => recall(key, (/** @type {Opinion} */ it) => typeof it.holds === "boolean") ?? { holds: null, isChecked: false };

  /** @param {Partial<Opinion>} change */
  function decide(change) {
    remember(key, { ...opinion(), ...change });
    render();
  }

  function render() {
    const { holds, isChecked } = opinion();
    for (const side of sides) {
      side.node.setAttribute("aria-pressed", String(side.holds === holds));
      enable(side.node, !isChecked);
    }
    enable(check, holds !== null && !isChecked);
    if (!isChecked) return;
    return errors.attempt(async () => {
      verdict.replaceChildren(el("p", { class: "status" }, say("page-conjecture-checking")));
      const signal = requests.renew();
      try {
        const { response } = await ask("check", { claim, board, on }, signal);
        answer(response, holds);
      } catch (error) {
        if (!signal.aborted) verdict.replaceChildren();
        throw error;
      }
    });
  }

  /** The library speaks of "your rule", but this claim is not the pupil's. @param {Answer} response @param {boolean | null} said */
  function answer({ judgement, headline, games: [game] }, said) {
    const truth = TRUTHS[judgement];
    const finding = truth === undefined ? headline : say("page-lesson-claim-truth", { truth: truth ? "holds" : "fails" });
    const isRight = truth === said;
    verdict.replaceChildren(el("p", { class: isRight ? "status finished" : "status" }, sentences(isRight ? say("page-lesson-claim-agreed") : "", finding)));
    const isAgainst = game && (truth === false || judgement === "fails_elsewhere");
    const card = () => gameCard({ ...game, caption: say("page-lesson-counterexample", { squares: game.pennies.map(named).join(", ") }) });
    games.replaceChildren(...(isAgainst ? [card()] : []));
  }

  /** @returns {Handed[]} */
  function work() {
    const [{ holds }, played] = [opinion(), play?.work() ?? []];
    return holds === null ? played : [...played, { kind: "claim", claim, board, on, holds }];
  }

  return { node, open: () => Promise.all([play?.open(), render()]), work };
}
