// The Prove view: a proof step by step, or the map of the last penny, following the pennies as they move.

import { say } from "../../../wording/say.js";
import { ask, askBoard, askPlainBoard } from "./api.js";
import { BoardView, isOn, squaresOf } from "./board-view.js";
import { onClicker } from "./clicker.js";
import { Complaint, box, button, choose, el, enable, errorBox, field, image, menu } from "./dom.js";
import { downloader } from "./download.js";
import { usualCount } from "./game.js";
import { boardPicker } from "./picker.js";
import { pieceChooser } from "./piece-chooser.js";
import { Place, latestWork } from "./place.js";
import { DOMINO, firstSquares, fittingPennies, shapeNamed } from "./shapes.js";
import { apart, holds, squaresIn } from "./squares.js";
/** @import { Piece } from "./board-view.js" */
/** @import { View } from "./dom.js" */
/** @import { Board, Proof, Square, Step } from "./replies.js" */

const METHODS = [
  ["", say("page-prove-method-auto")],
  ["circuit", say("page-prove-method-circuit")],
  ["induction", say("page-prove-method-induction")],
  ["matching", say("page-prove-method-matching")],
];
/** The first step that shows the pennies. */
const OPENING = 1;
/** The steps that best show what a moved penny does, in order of choice. */
const REVEALING = ["second-path", "lay"];

/** Two squares of different colors, well apart, if the board has them. On an odd board, one of the commoner color. @param {Board} board */
function usualPennies(board) {
  const squares = squaresOf(board);
  if (usualCount(board) === 1) {
    const [dark, light] = [0, 1].map((parity) => squares.filter(([x, y]) => (x + y) % 2 === parity));
    const commoner = dark.length > light.length ? dark : light;
    return [commoner[Math.floor(commoner.length * 0.68)]];
  }
  const first = squares[Math.floor(squares.length * 0.68)];
  const others = squares.slice(Math.floor(squares.length * 0.3)).concat(squares).filter((it) => apart(it, first));
  return [first, others.find((it) => apart(it, first) % 2) ?? others[0]].filter(Boolean);
}

/** @returns {View} */
export function proveView() {
  /** @type {Board} */
  let board;
  /** @type {Square[]} */
  let pennies = [];
  /** @type {Step[]} */
  let steps = [];
  let [index, held, isMap] = [0, -1, false];
  /** Its name, unless it is the paperclip. @type {string | undefined} */
  let piece;
  /** The step to keep to as the proof changes: a number, or names in order of choice. @type {number | string[]} */
  let wanted = OPENING;

  const [place, errors] = [new Place("prove"), errorBox()];
  const view = new BoardView(say("page-board"), { press, drag });
  const picker = boardPicker((word) => errors.attempt(() => start({ board: word, piece }).then(refresh)));
  const chooser = pieceChooser(({ name }) => errors.attempt(() => start({ board: board?.word, piece: name }).then(refresh)));
  const method = menu(METHODS, () => ((wanted = OPENING), refresh()));
  const mapButton = button(say("page-prove-map", { count: 2 }), () => ((isMap = !isMap), refresh()));
  const [back, next] = [button(say("page-prove-back"), () => go(index - 1)), button(say("page-prove-next"), () => go(index + 1), { class: "main" })];
  const slider = el("input", { type: "range", min: "1", "aria-label": say("page-prove-step") });
  const [title, caption, key, verdict] = [el("h3"), el("p"), box(""), el("p", { class: "status" })];
  const stepping = box("row", back, slider, next);
  /** @returns {{name: "map" | "prove", question: object}} */
  const question = () =>
    isMap
      ? { name: "map", question: { board: board.word, piece, penny: pennies.slice(0, -1).join(" ") } }
      : { name: "prove", question: { board: board.word, piece, pennies: pennies.join(" "), method: method.value || "auto" } };
  const download = downloader(say("page-prove-download"), () => ({ ...question(), figure: index + 1 }));
  const how = el("p", { class: "muted" }, say("page-prove-how"));
  const words = el("div", { class: "stack caption", "aria-live": "polite" }, title, caption, key);
  const methods = field(say("page-prove-method"), method);
  const setup = box("row setup", picker.node, methods);
  const panel = box("stack", errors.node, stepping, words, how, verdict, box("row", mapButton, chooser.node), download);
  const node = box("beside", el("h2", { class: "unseen" }, say("page-view-prove")), setup, view.node, panel);

  function keep() {
    const step = isMap ? "" : `${(typeof wanted === "number" ? wanted : index) + 1}`;
    const count = piece || (pennies.length === 1 && usualCount(board) === 2) ? String(pennies.length) : "";
    place.keep({ piece: piece ?? "", board: board.word, count, pennies: pennies.join(" "), method: method.value, step, map: isMap ? "on" : "" });
  }

  async function refresh() {
    if (view.node.hidden) return;
    keep();
    await errors.attempt(async () => {
      const { name, question: asked } = question();
      try {
        const reply = await ask(name, asked, place.renew());
        [steps, verdict.textContent] = [reply.steps, reply.verdict];
      } catch (error) {
        // The old steps are about other pennies.
        if (error instanceof Complaint) [steps, verdict.textContent] = [[], ""];
        if (error instanceof Complaint) render();
        throw error;
      }
      const found = Array.isArray(wanted) ? wanted.map((it) => steps.findIndex((step) => step.name === it)) : [wanted];
      index = Math.min(found.find((it) => it >= 0) ?? Infinity, steps.length - 1);
      if (typeof wanted === "number" && !isMap) wanted = index;
      keep();
      render();
    });
  }

  /** @param {number} to */
  function go(to) {
    if (!steps[to] || view.node.hidden) return;
    [index, wanted] = [to, to];
    keep();
    render();
  }

  function render() {
    const step = steps[index];
    const movable = pennies.slice(0, isMap ? -1 : undefined);
    /** @type {Piece[]} */
    const pieces = step ? [] : movable.map((square) => ({ kind: "penny", on: [square] }));
    view.show(board, step?.picture ?? board.picture, pieces, (square) => ({
      label: holds(movable, square) ? say("page-square-penny") : "",
      isSelected: held >= 0 && !apart(pennies[held], square),
    }));
    if (step && !isMap) title.textContent = say("page-prove-step-title", { number: index + 1, count: steps.length, title: step.title });
    else title.textContent = step?.title ?? "";
    caption.textContent = step?.caption ?? "";
    key.replaceChildren(...(step?.key ? [image(step.key, "key")] : []));
    [slider.max, slider.value] = [String(steps.length), String(index + 1)];
    [stepping.hidden, words.hidden, download.hidden] = [steps.length < 2, !step, !step];
    verdict.hidden = !verdict.textContent || index < steps.length - 1;
    enable(back, index > 0);
    enable(next, index < steps.length - 1);
    [methods.hidden, mapButton.hidden, how.hidden] = [Boolean(piece), !pennies.length, !pennies.length];
    mapButton.textContent = say("page-prove-map", { count: pennies.length });
    mapButton.setAttribute("aria-pressed", String(isMap));
  }

  /** @param {number} penny @param {Square} to */
  function movePenny(penny, to) {
    if (!isOn(board, to) || (holds(pennies, to) && !isMap)) return false;
    pennies = pennies.map((it, at) => (at === penny ? to : apart(it, to) ? it : pennies[penny]));
    const step = steps[index];
    if (!isMap && !Array.isArray(wanted)) {
      const isRevealing = step?.pennies.length && step.name !== "pennies";
      wanted = index === steps.length - 1 ? [] : [...(isRevealing ? [step.name] : []), ...REVEALING];
    }
    refresh();
    return true;
  }

  /** @param {Square} square */
  function press(square) {
    const nearest = [...pennies.keys()].slice(0, isMap ? -1 : undefined).sort((a, b) => apart(pennies[a], square) - apart(pennies[b], square))[0];
    const was = held;
    held = !isMap && holds(pennies, square) && held !== nearest ? nearest : -1;
    if (held < 0 && nearest !== undefined) movePenny(isMap || was < 0 ? nearest : was, square);
    render();
  }

  let dragged = -1;
  /** @param {Square} from @param {Square} to @param {Square} start */
  function drag(from, to, start) {
    const penny = pennies.findIndex((it) => !apart(it, from));
    if (from === start) [dragged, held] = [isMap && penny === pennies.length - 1 ? -1 : penny, -1];
    if (dragged >= 0) movePenny(dragged, to);
  }

  /** @param {Record<string, string | undefined>} link */
  async function start({ board: word = "8x8", pennies: placed, count, piece: asked }) {
    const [signal, { name }] = [place.renew(), shapeNamed(asked || DOMINO)];
    const [next, given] = [await (name === DOMINO ? askBoard : askPlainBoard)(word, signal), squaresIn(placed)];
    signal.throwIfAborted();
    [board, piece, steps, held] = [next, name === DOMINO ? undefined : name, [], -1];
    if (piece) {
      [pennies, wanted] = [given.length || count === "0" ? given : firstSquares(board, fittingPennies(squaresOf(board).length, shapeNamed(piece))), 0];
      choose(method, "");
      isMap &&= pennies.length > 0;
    } else {
      [pennies, wanted] = [given.length ? given : usualPennies(board), OPENING];
      if (pennies.length === 1 && (Number(count) || usualCount(board)) === 2) pennies.push(...usualPennies(board).filter((it) => !holds(pennies, it)).slice(-1));
    }
    chooser.show(name);
    view.node.hidden = false;
    picker.show(board.word);
    render();
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber - 1));
  onClicker(node, (by) => go(index + by));

  /** @param {Record<string, string>} link */
  async function resume(link) {
    try {
      await start(link);
    } catch (error) {
      // A bad link leaves a board to look at. A failed request leaves the proof as it was.
      if (error instanceof Complaint && !error.mayPass) await start({});
      throw error;
    }
    if (Number(link.step) >= 1) wanted = Math.trunc(Number(link.step)) - 1;
    await refresh();
  }

  /** @param {Record<string, string>} given */
  async function open(given) {
    place.enter(given);
    let { link } = place.work;
    // The tab takes up the game in play, if that has moved since and is another game.
    const played = [latestWork("play"), latestWork("pieces")].sort((a, b) => (b?.changed ?? 0) - (a?.changed ?? 0))[0];
    const isOtherGame = (played?.link.pennies || played?.link.count === "0") && ["board", "pennies", "piece"].some((name) => played.link[name] !== link[name]);
    if (place.isByTab && played && isOtherGame && played.changed > place.work.changed) {
      link = { board: played.link.board, count: played.link.count ?? "", pennies: played.link.pennies ?? "", piece: played.link.piece ?? "" };
      history.replaceState(null, "");
      place.enter(link);
    }
    choose(method, link.method);
    [isMap, view.node.hidden, stepping.hidden, words.hidden] = ["map" in link, true, true, true];
    await errors.attempt(() => resume(link));
  }

  return { node, open };
}
