// Build's last challenge: the pupil colors a board, and the library says whether that proves that there is no cover.

import { say } from "../../../wording/say.js";
import { ask, askPlainBoard } from "./api.js";
import { squaresOf } from "./board-view.js";
import { COLORING, buildLadder } from "./build-ladder.js";
import { colorCounts, coloringBoard, requireColorsFit, unpainted } from "./coloring-board.js";
import { Complaint, box, button, el, enable, errorBox, image, isOffered } from "./dom.js";
import { downloader } from "./download.js";
import { MOST_PENNIES } from "./game.js";
import { boardPicker } from "./picker.js";
import { pieceChooser } from "./piece-chooser.js";
import { requireApart } from "./piece-game.js";
import { Place } from "./place.js";
import { firstSquares, inAList, pieceIcon, shapeNamed, upright } from "./shapes.js";
import { apart, holds, squaresIn } from "./squares.js";
import { keepBuiltProof } from "./table.js";
/** @import { Painting } from "./coloring-board.js" */
/** @import { View } from "./dom.js" */
/** @import { Fields } from "./place.js" */
/** @import { Judged, Shape, Square } from "./replies.js" */

/** @typedef {Painting & {shape: Shape}} Canvas */

const USUAL_COLORING = { piece: "straight-tromino", board: "8x8", pennies: "1,1" };

/** @param {Place} place @param {Fields} [set] The board, piece and pennies that a lesson's task sets. @returns {View} */
export function coloringView(place = new Place(COLORING), set) {
  /** @type {Canvas} */
  let canvas;
  /** @type {Canvas[]} */
  let past = [];
  /** The library's word on the canvas as it is. @type {Judged | null} */
  let judged = null;
  let [index, hintsTaken] = [0, 0];

  const [errors, ladder] = [errorBox(), buildLadder()];
  const [task, feedback] = [el("p", { class: "task with-piece" }), el("p", { class: "status", role: "status" })];
  const board = coloringBoard(paint, set ? null : tapPenny);
  const [picker, chooser] = [boardPicker((word) => change({ board: word })), pieceChooser(({ name }) => change({ piece: name }), true)];
  const check = button(say("page-coloring-check"), judge, { class: "main" });
  const [hint, undo] = [button(say("page-play-hint"), giveHint), button(say("page-play-undo"), () => become(past.pop() ?? canvas))];
  const restart = button(say("page-build-restart"), () => paint(unpainted(canvas.board), true));
  const [title, caption, key] = [el("h3"), el("p"), box("")];
  const [back, next] = [button(say("page-prove-back"), () => go(index - 1)), button(say("page-prove-next"), () => go(index + 1), { class: "main" })];
  const stepping = box("row", back, next);
  const argument = box("stack", el("div", { class: "stack argument", "aria-live": "polite" }, title, caption, key), stepping);
  const strip = downloader(say("page-build-download"), () => ({ name: "coloring", question: { ...game(), colors: canvas.colors }, figure: 1 }));
  const keys = el("details", {}, el("summary", {}, say("page-build-how-title")), el("p", {}, say("page-coloring-how")));
  const controls = box("stack", board.tools, feedback, argument, box("row", check, hint, undo, restart), strip);
  const panel = box("stack", errors.node, controls, ...(set ? [] : [box("row", picker.node, chooser.node)]), keys);
  const top = box("stack", ...(set ? [] : [ladder.node, el("h2", {}, say("page-coloring-title"))]), task);
  const node = box("beside build coloring", el("span", { hidden: "" }), top, box("", board.node), panel);

  const game = () => ({ piece: canvas.shape.name, board: canvas.board.word, pennies: canvas.pennies.join(" ") });
  const isUnpainted = () => canvas.colors === unpainted(canvas.board);

  function standing() {
    if (judged) return judged.headline;
    if (isUnpainted()) return say("page-coloring-start");
    return say("page-coloring-counts", { counts: inAList(colorCounts(canvas).map(({ letter, count }) => say("page-coloring-count", { letter, count }))) });
  }

  function render(words = standing()) {
    const [steps, focused] = [judged?.steps ?? [], document.activeElement];
    const step = steps.at(index);
    ladder.show(COLORING);
    task.replaceChildren(el("span", {}, say("page-coloring-task", { pieces: canvas.shape.many })), pieceIcon(upright(canvas.shape)));
    board.show(canvas, step?.picture);
    // A screen reader says again whatever is written again.
    if (feedback.textContent !== words) feedback.textContent = words;
    feedback.classList.toggle("finished", judged?.is_proof === true);
    feedback.classList.toggle("wrong", judged?.is_proof === false);
    title.textContent = step && steps.length > 1 ? say("page-prove-step-title", { number: index + 1, count: steps.length, title: step.title }) : (step?.title ?? "");
    caption.textContent = step?.caption ?? "";
    key.replaceChildren(...(step?.key ? [image(step.key, "key")] : []));
    [argument.hidden, stepping.hidden, strip.hidden, check.hidden] = [!step, steps.length < 2, !judged?.is_proof, typeof judged?.is_proof === "boolean"];
    // Where pupils choose the game, a hint would tell who wins any game.
    hint.hidden = Boolean(judged?.is_proof) || !(set || isOffered("answers") || String(Object.values(game())) === String(Object.values(USUAL_COLORING)));
    enable(back, index > 0);
    enable(next, index < steps.length - 1);
    enable(undo, past.length > 0);
    enable(restart, !isUnpainted());
    if (focused?.closest("[hidden]")) (stepping.hidden ? undo : next).focus({ preventScroll: true });
  }

  /** @param {number} to */
  function go(to) {
    index = to;
    render();
  }

  /** A coloring that proved its game is kept, to be handed in, whatever is painted over it. @param {string} [proved] */
  function keep(proved) {
    const { link, own } = place.work;
    const isSameGame = Object.entries(game()).every(([name, value]) => (link[name] ?? "") === value);
    place.keep({ ...game(), colors: isUnpainted() ? "" : canvas.colors }, { proved: proved ?? (isSameGame ? own.proved : "") });
  }

  /** Every change comes through here, and is saved before anything is asked. @param {Canvas} changed */
  function become(changed) {
    [canvas, judged, index] = [changed, null, 0];
    place.renew();
    keep();
    errors.node.replaceChildren();
    picker.show(canvas.board.word);
    chooser.show(canvas.shape.name);
    [board.node.hidden, controls.hidden] = [false, false];
    render();
  }

  /** @param {string} colors @param {boolean} isNewStroke */
  function paint(colors, isNewStroke) {
    // A stroke that changed nothing has left the same state there.
    const isKept = past.at(-1)?.colors === canvas.colors && past.at(-1)?.pennies === canvas.pennies;
    if (isNewStroke && !isKept) past.push(canvas);
    become({ ...canvas, colors });
  }

  /** @param {Square} square */
  function tapPenny(square) {
    const pennies = holds(canvas.pennies, square) ? canvas.pennies.filter((it) => apart(it, square)) : [...canvas.pennies, square];
    if (pennies.length > MOST_PENNIES) return render(say("page-coloring-most-pennies", { most: MOST_PENNIES }));
    past.push(canvas);
    hintsTaken = 0;
    become({ ...canvas, pennies });
  }

  function judge() {
    return errors.attempt(async () => {
      [judged, index] = [await ask("coloring", { ...game(), colors: canvas.colors }, place.renew()), 0];
      if (judged.is_proof) keep(canvas.colors);
      if (judged.is_proof && !set) keepBuiltProof(COLORING, []);
      render();
    });
  }

  function giveHint() {
    return errors.attempt(async () => {
      const { hints } = await ask("coloring", game(), place.renew());
      judged = null;
      render(say("page-error-hint", { hint: hints[Math.min(hintsTaken++, hints.length - 1)] }));
    });
  }

  /** @param {Fields} link @returns {Promise<Canvas>} */
  async function canvasIn(link) {
    const { signal } = place;
    const [shape, pennies, board] = [shapeNamed(link.piece ?? USUAL_COLORING.piece), squaresIn(link.pennies), await askPlainBoard(link.board, signal)];
    signal.throwIfAborted();
    const colors = link.colors ?? unpainted(board);
    requireApart(board, pennies);
    requireColorsFit(board, colors);
    return { board, shape, pennies, colors };
  }

  /** Another board or piece gets as few pennies as could leave a cover. @param {Fields} changed */
  function change(changed) {
    return errors.attempt(async () => {
      place.renew();
      const fresh = await canvasIn({ ...(canvas ? game() : USUAL_COLORING), pennies: "", ...changed });
      const pennies = firstSquares(fresh.board, squaresOf(fresh.board).length % upright(fresh.shape).length);
      place.leave();
      [past, hintsTaken] = [[], 0];
      become({ ...fresh, pennies });
    });
  }

  /** @param {Fields} given */
  async function open(given) {
    place.enter(given);
    const { link, own } = place.work;
    [board.node.hidden, controls.hidden, past, hintsTaken] = [true, true, [], 0];
    await errors.attempt(async () => {
      try {
        become(await canvasIn({ ...(link.board ? {} : USUAL_COLORING), ...link, ...set }));
      } catch (error) {
        // A bad link leaves a board to color. A failed request leaves the coloring as it was.
        if (error instanceof Complaint && !error.mayPass) become(await canvasIn(set ?? USUAL_COLORING));
        throw error;
      }
      if (own.proved === canvas.colors) await judge();
    });
  }

  return { node, open };
}
