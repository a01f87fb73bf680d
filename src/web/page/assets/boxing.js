// The Paper Boxing view: a match round by round, then its timeline and review.

import { say, sentences } from "../../../wording/say.js";
import { ask } from "./api.js";
import { layOver, shapeLike } from "./board-view.js";
import { accountOf } from "./boxing-account.js";
import { freshSeed, setupForm } from "./boxing-setup.js";
import { Complaint, box, button, el, errorBox, image, isOffered, saveFile } from "./dom.js";
import { downloader } from "./download.js";
import { Place } from "./place.js";
/** @import { Match } from "./boxing-setup.js" */
/** @import { View } from "./dom.js" */
/** @import { Standing } from "./replies.js" */

/** @param {Match} match */
function matchLink({ rules, players }) {
  const own = players.flatMap(({ name, grid, moves }, seat) => [
    [`name${seat + 1}`, name],
    [`grid${seat + 1}`, grid.slice(1).join(" ")],
    [`moves${seat + 1}`, moves.join(" ")],
  ]);
  return { rules: rules.join(" "), against: players[1].computer ?? "", ...Object.fromEntries(own) };
}

/** @param {Record<string, string>} link @returns {Match} */
export function matchIn(link) {
  const list = (/** @type {string} */ name) => (link[name] ?? "").split(" ").filter(Boolean);
  const player = (/** @type {number} */ seat) => ({ name: link[`name${seat}`] ?? "", grid: [null, ...list(`grid${seat}`)], moves: list(`moves${seat}`) });
  return { rules: list("rules"), players: [player(1), { ...player(2), computer: link.against }] };
}

/** @param {Standing} standing */
function scoreLine({ players: [first, second], score: [firstScore, secondScore], rounds }) {
  return say("page-boxing-score", { round: rounds.length + 1, firstName: first.name, firstScore, secondName: second.name, secondScore });
}

/** @returns {View} */
export function boxingView(place = new Place("boxing")) {
  /** @type {Match} */
  let match;
  /** @type {Standing} */
  let standing;
  /** The moves chosen so far this round. Neither is shown until both are in. @type {(string | null)[]} */
  let chosen = [null, null];
  let [isReviewed, isSettingUp] = [false, false];

  const errors = errorBox();
  const setup = setupForm(begin, () => showMatch());
  const status = el("p", { class: "status", role: "status", tabindex: "-1" });
  const [score, grids, figures] = [el("h2"), box("pair"), box("stack")];
  const undo = button(say("page-boxing-undo"), takeBack);
  const review = button(say("page-boxing-review"), reviewMatch, { class: "main" });
  const save = button(say("page-boxing-save"), () => saveFile("match.json", new Blob([standing.file], { type: "application/json" })));
  const actions = box("row", review, button(say("page-boxing-new-match"), showSetup), undo, save);
  const ring = box("stack ring", box("stack narrow", score, status, grids, actions), figures);
  const node = box("stack", errors.node, setup.node, ring);

  /** The seat of the next person to choose, or -1 once nobody has to. */
  const turn = () => standing.players.findIndex(({ choices }, seat) => choices.length && !chosen[seat] && !match.players[seat].computer);

  function keep() {
    const secret = { chosen1: chosen[0] ?? "", chosen2: chosen[1] ?? "" };
    place.keep(matchLink(match), { ...secret, review: isReviewed ? "on" : "", setup: isSettingUp ? "on" : "" });
  }

  /** @param {Match} next */
  function begin(next) {
    if (place.work.link.grid1) {
      // Back then finds the old match, and not this form.
      isSettingUp = false;
      keep();
      place.leave();
    }
    [match, chosen, isReviewed] = [next, [null, null], false];
    showMatch();
  }

  function showMatch() {
    isSettingUp = false;
    setup.close();
    if (!setup.node.hidden) [setup.node.hidden, ring.hidden] = [true, true];
    keep();
    return errors.attempt(goOn);
  }

  /** Shows the saved match as it stands, and plays its round if every move is in. */
  async function goOn() {
    await stand(undefined);
    if (chosen.some(Boolean) && turn() < 0) await stand(chosen);
  }

  /** Asks how the match stands, after the round `moves` if there is one. @param {(string | null)[] | undefined} moves */
  async function stand(moves) {
    const signal = place.renew();
    grids.querySelectorAll("button").forEach((step) => (step.hidden = true));
    standing = await ask("round", { match, moves, seed: freshSeed() }, signal);
    match = { ...match, players: match.players.map((it, seat) => ({ ...it, moves: standing.players[seat].moves })) };
    if (moves || standing.finished) chosen = [null, null];
    keep();
    figures.replaceChildren();
    render();
    if (standing.finished) await draw();
  }

  /** @param {number} seat @param {string | null} move @param {MouseEvent} event */
  function take(seat, move, event) {
    // The second half of a double click would choose for the next player or round.
    if (event.detail > 1) return;
    chosen[seat] = move;
    keep();
    if (turn() >= 0) return render();
    status.focus({ preventScroll: true });
    const isSlow = match.players[1].computer === "perfect";
    errors.attempt(() => (isSlow ? whileSaying(say("page-boxing-thinking"), stand(chosen)) : stand(chosen)));
  }

  /** Shows `words` until `work` replaces them, or is cancelled or fails. @template Result @param {string} words @param {Promise<Result>} work */
  async function whileSaying(words, work) {
    const before = [...status.childNodes];
    status.textContent = words;
    try {
      return await work;
    } catch (error) {
      if (error instanceof Complaint && status.textContent === words) status.replaceChildren(...before);
      throw error;
    }
  }

  /** A move made in secret goes first, and only then a finished round. */
  function takeBack() {
    if (chosen.some(Boolean)) {
      chosen = [chosen[1] ? chosen[0] : null, null];
    } else {
      const kept = Math.max(...match.players.map(({ moves }) => moves.length)) - 1;
      match = { ...match, players: match.players.map((it) => ({ ...it, moves: it.moves.slice(0, Math.max(kept, 0)) })) };
    }
    isReviewed = false;
    showMatch();
  }

  function reviewMatch() {
    isReviewed = true;
    keep();
    errors.attempt(draw);
  }

  /** @param {number} seat */
  function prompt(seat) {
    const { players, finished, headline } = standing;
    if (finished) return say("page-boxing-finished", { headline });
    if (seat < 0) return "";
    const away = match.players[1].computer ? "" : say("page-boxing-look-away", { name: players[1 - seat].name });
    return sentences(say("page-boxing-choose", { name: players[seat].name }), away);
  }

  function render() {
    const [seat, { players, rounds, finished }] = [turn(), standing];
    const hadFocus = node.contains(document.activeElement) || (node.isConnected && document.activeElement === document.body && navigator.userActivation?.hasBeenActive);
    [setup.node.hidden, ring.hidden, review.hidden] = [true, false, !finished || !isOffered("answers")];
    score.textContent = finished ? standing.headline : scoreLine(standing);
    status.textContent = sentences(chosen[0] ? say("page-boxing-one-move-in") : (rounds.at(-1) ?? ""), prompt(seat));
    grids.replaceChildren(
      ...players.map(({ picture, choices }, own) => {
        const steps = (own === seat ? choices : []).map(({ cell, move, number }) => {
          const step = button("", (event) => take(own, move, event), { "aria-label": say("page-boxing-step", { move, number: String(number) }) });
          layOver(step, picture, [cell % 4, Math.floor(cell / 4), 1, 1]);
          return step;
        });
        const grid = box("board", image(picture), ...steps);
        shapeLike(grid, picture);
        return grid;
      }),
    );
    // A trapped player has nothing to choose, and the computer plays on.
    if (seat < 0 && !finished) grids.append(button(say("page-boxing-next-round"), (event) => take(0, null, event), { class: "main" }));
    undo.hidden = rounds.length === 0 && !chosen.some(Boolean);
    undo.textContent = chosen.some(Boolean) ? say("page-boxing-undo-move") : say("page-boxing-undo");
    if (hadFocus) (grids.querySelector("button") ?? status).focus({ preventScroll: true });
  }

  async function draw() {
    const asked = ask("timeline", { match, review: isReviewed }, place.renew());
    const { accounts } = await (isReviewed ? whileSaying(say("page-boxing-solving"), asked) : asked);
    const names = standing.players.map(({ name }) => name);
    const shown = accounts.map((account, at) => {
      const wanted = () => ({ name: /** @type {const} */ ("timeline"), question: { match, review: at > 0 }, figure: at + 1 });
      return accountOf(account, names, downloader(at ? say("page-boxing-download-review") : say("page-boxing-download-timeline"), wanted));
    });
    figures.replaceChildren(...shown.reverse());
    if (isReviewed) status.textContent = say("page-boxing-reviewed", { headline: standing.headline });
  }

  async function showSetup() {
    const [hadFocus, hasMatch] = [node.contains(document.activeElement), "grid1" in place.work.link];
    place.renew();
    errors.node.replaceChildren();
    [isSettingUp, setup.node.hidden, ring.hidden] = [true, false, true];
    if (hasMatch) keep();
    if (hadFocus) setup.node.querySelector("input")?.focus();
    await setup.open(hasMatch);
  }

  /** @param {Record<string, string>} given */
  async function open(given) {
    place.enter(given);
    const { link, own } = place.work;
    [match, chosen, isReviewed] = [matchIn(link), [own.chosen1 ?? null, own.chosen2 ?? null], "review" in own && isOffered("answers")];
    if (!link.grid1 || own.setup) return showSetup();
    [isSettingUp, setup.node.hidden, ring.hidden] = [false, true, true];
    setup.close();
    await errors.attempt(async () => {
      try {
        await goOn();
      } catch (error) {
        // A bad link leaves the form. A failed request leaves the match as it was.
        if (error instanceof Complaint && !error.mayPass && ring.hidden) {
          setup.node.hidden = false;
          setup.open(false);
        }
        throw error;
      }
    });
  }

  return { node, open };
}
