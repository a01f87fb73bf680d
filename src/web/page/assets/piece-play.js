// Play with another piece. It knows where a piece may lie and when a board is covered. All else is the library's word.

import { say, sentences } from "../../../wording/say.js";
import { ask, askPlainBoard, served } from "./api.js";
import { BoardView, isOn, squaresOf } from "./board-view.js";
import { Complaint, box, button, choose, el, errorBox, field, isOffered, menu } from "./dom.js";
import { MOST_PENNIES } from "./game.js";
import { boardPicker } from "./picker.js";
import { pieceChooser } from "./piece-chooser.js";
import { laidInWords, pastOfPieceGame, pieceCountIn, pieceGameFields, pieceGameIn, pieceGameWith } from "./piece-game.js";
import { pieceHand } from "./piece-hand.js";
import { Place, address } from "./place.js";
import { recordTable } from "./record.js";
import { DOMINO, listedSquares, makesShape, pieceOutline, shapeNamed, upright } from "./shapes.js";
import { apart, holds, named } from "./squares.js";
/** @import { View } from "./dom.js" */
/** @import { PieceGame, PieceTable } from "./piece-game.js" */
/** @import { Fields } from "./place.js" */
/** @import { BoardPicture, Prospect, Square } from "./replies.js" */

/**
 * @typedef {object} PieceTask What a lesson sets.
 * @property {string} board
 * @property {string} piece
 * @property {number | null} count
 * @property {Square[]} pennies The teacher's own, which stay.
 * @property {boolean} isPainted
 */

const USUAL_PIECE_GAME = { piece: "L-tromino", board: "4x4" };

/** @param {Place} place @param {string} part Where its games are kept. @param {PieceTask} [set] @returns {View} */
export function piecePlayView(place = new Place("pieces"), part = "piece-table", set) {
  /** @type {PieceTable} */
  let table;
  let game = pieceGameWith([]);
  /** @type {PieceGame[]} */
  let past = [];
  /** The squares of a piece that is being dragged out. @type {Square[]} */
  let traced = [];
  /** Under the mouse, or the keyboard's cursor. @type {Square | undefined} */
  let aimedAt;
  /** What was asked for. It goes at the next move. @type {{picture?: BoardPicture, isAnswer?: boolean, hinted?: Square[]}} */
  let shown = {};
  const fixed = set?.pennies ?? [];

  const pieceNames = (/** @type {string} */ name) => served.shapes.find((it) => it.name === name)?.many ?? name;
  // No row here waits for the computer's answer.
  const [errors, record] = [errorBox(), recordTable(() => Promise.reject(), () => {}, { part, isSheet: false, pieceNames: set ? undefined : pieceNames })];
  const status = el("p", { class: "status", role: "status" });
  const view = new BoardView(say("page-board"), { press, drag });
  const [pieces, ghost] = [view.overlay(), view.overlay()];
  const hand = pieceHand(showGhost);
  const picker = boardPicker((board) => change({ board }));
  const chooser = pieceChooser(({ name }) => (name === DOMINO ? location.assign(address("play", { board: table.board.word })) : change({ piece: name })), true);
  const howMany = menu(Array.from({ length: MOST_PENNIES + 1 }, (_, count) => [String(count)]), () => change({ count: howMany.value }));
  const again = button(say("page-play-new-game"), () => table && change({ count: String(table.count) }), { class: "main" });
  const [undo, concede] = [button(say("page-play-undo"), takeBack), button(say("page-play-concede"), claimNoCover)];
  const asks = box(
    "row",
    button(say("page-play-hint"), () => consult({ laid: laidInWords(game.laid), hint: true }, hint)),
    button(say("page-play-finishable"), () => consult({ laid: laidInWords(game.laid) }, finishable)),
    button(say("page-play-answer"), () => consult({}, answer)),
  );
  const [toProof, toColoring] = [el("a", { class: "button" }, say("page-pieces-prove")), el("a", { class: "button" }, say("page-pieces-color"))];
  const onward = box("row", ...(isOffered("prove") && isOffered("answers") ? [toProof] : []), ...(isOffered("build") ? [toColoring] : []));
  const how = el("details", {}, el("summary", {}, say("page-play-how-title")), el("p", {}, say("page-pieces-how")));
  const setup = box("row setup", ...(set ? (set.isPainted ? [picker.node] : []) : [picker.node, chooser.node, field(say("page-play-count"), howMany, "count")]));
  const panel = box("stack", errors.node, hand.node, status, box("row", again, undo, concede), asks, onward, el("p", { class: "goal" }, say("page-pieces-goal")), how, record.node);
  const node = box("beside pieces", el("h2", { class: "unseen" }, say("page-view-play")), setup, view.node, panel);
  hideGame();

  const arePlaced = () => game.pennies.length === table.count;
  const left = ({ pennies, laid } = game) => squaresOf(table.board).length - pennies.length - laid.flat().length;
  /** @param {Square} square */
  const isFree = (square) => isOn(table.board, square) && !holds([...game.pennies, ...game.laid.flat()], square);

  function hideGame() {
    for (const each of [view.node, hand.node, undo, concede, asks, onward]) each.hidden = true;
    status.textContent = "";
  }

  function task() {
    const { count, shape } = table;
    if (!arePlaced()) return count === 1 ? say("page-play-only-penny") : say("page-play-next-penny", { number: game.pennies.length + 1, count });
    if (left() === 0) return game.result === "paperclips" ? say("page-pieces-won") : say("page-play-covered");
    return say("page-pieces-cover", { count: left(), pieces: shape.many });
  }

  /** @param {Square} square */
  function describe(square) {
    const number = shown.isAnswer ? 0 : game.laid.findIndex((it) => holds(it, square)) + 1;
    const labels = [holds(game.pennies, square) && say("page-square-penny"), number && say("page-pieces-square", { number }), holds(shown.hinted ?? [], square) && say("page-pieces-square-hinted")];
    return { label: labels.filter(Boolean).join(", ") || say("page-square-free"), isSelected: holds(traced, square) };
  }

  /** @param {string} words */
  function render(words) {
    const { board, shape } = table;
    view.show(board, shown.picture ?? board.picture, game.pennies.map((square) => ({ kind: "penny", on: [square] })), describe);
    pieces.replaceChildren(...(shown.isAnswer ? [] : game.laid).map((it) => pieceOutline(it, "")), ...(shown.hinted ? [pieceOutline(shown.hinted, "hinted")] : []));
    showGhost();
    status.textContent = words;
    const [focused, isCovering] = [document.activeElement, arePlaced() && left() > 0];
    [undo.hidden, asks.hidden, concede.hidden] = [past.length === 0, !isCovering || !isOffered("answers"), !isCovering || game.result !== ""];
    onward.hidden = Boolean(set) || !(shown.isAnswer || game.result);
    const link = { piece: shape.name, board: board.word, pennies: game.pennies.join(" ") };
    [toProof.href, toColoring.href] = [address("prove", { ...link, count: String(table.count) }), address("coloring", link)];
    toColoring.hidden = game.result !== "pennies";
    if (focused?.closest("[hidden]")) (undo.hidden ? again : undo).focus({ preventScroll: true });
  }

  function showGhost() {
    const fitted = aimedAt && table && arePlaced() && !traced.length && !shown.isAnswer && hand.fit(aimedAt, isFree);
    ghost.replaceChildren(...(fitted ? [pieceOutline(fitted, "ghost")] : []));
  }

  /** @param {EventTarget | null} cell */
  function aim(cell) {
    aimedAt = view.squares.cells.get(/** @type {Element} */ (cell));
    showGhost();
  }

  /** Every change comes through here, and is saved before anything is asked. @param {PieceGame} next @param {string} words */
  function become(next, words) {
    const { id, pennies, result } = next;
    if (id === game.id && result !== game.result) {
      if (result) record.enter({ game: id, board: table.board.word, piece: table.shape.name, pennies: pennies.map(named), winner: result });
      else record.drop(id);
    }
    [game, traced, shown] = [next, [], {}];
    place.renew();
    place.keep(...pieceGameFields(table, game));
    errors.node.replaceChildren();
    render(sentences(words, task()));
  }

  /** @param {Partial<PieceGame>} changed @param {string} words */
  function move(changed, words) {
    past.push(game);
    // Other pennies make another game, and the finished one keeps its row.
    if (changed.pennies && game.result) game = pieceGameWith(game.pennies);
    const next = { ...game, ...changed };
    become(next.pennies.length === table.count && left(next) === 0 ? { ...next, result: "paperclips" } : next, words);
  }

  function takeBack() {
    const earlier = past.pop() ?? game;
    become(earlier, earlier.id === game.id && game.result && !earlier.result ? say("page-play-unrecorded") : say("page-play-undone"));
  }

  /** The table takes the players' word, as a paper one would. */
  function claimNoCover() {
    move({ result: "pennies" }, "");
    render(say("page-play-conceded"));
  }

  /** @param {Square} square */
  function press(square) {
    const { pennies, laid } = game;
    const under = laid.find((it) => holds(it, square));
    if (!isOn(table.board, square)) return;
    if (holds(pennies, square)) {
      if (fixed.length) render(say("page-pieces-penny-fixed"));
      else if (laid.length) render(say("page-pieces-pennies-stay"));
      else move({ pennies: pennies.filter((it) => apart(it, square)) }, say("page-play-penny-lifted", { square: named(square) }));
    } else if (shown.isAnswer) {
      become(game, say("page-play-answer-put-away"));
    } else if (under) {
      hand.hold(under);
      move({ laid: laid.filter((it) => it !== under) }, say("page-pieces-lifted", { squares: listedSquares(under) }));
    } else if (!arePlaced()) {
      move({ pennies: [...pennies, square] }, say("page-play-penny-placed", { square: named(square) }));
    } else if (traced.length) {
      trace(holds(traced, square) ? [] : [...traced, square]);
    } else {
      const fitted = hand.fit(square, isFree);
      if (fitted) lay(fitted);
      else render(say("page-pieces-no-fit", { square: named(square) }));
    }
  }

  /** One long drag lays one piece after another. @param {Square} from @param {Square} to @param {Square} start */
  function drag(from, to, start) {
    if (!arePlaced() || shown.isAnswer) return;
    if (from === start && !holds(traced, from)) traced = [];
    for (const square of [from, to]) if (isFree(square) && !holds(traced, square) && (square === to || from === start)) trace([...traced, square]);
  }

  /** @param {Square[]} squares */
  function trace(squares) {
    const size = upright(table.shape).length;
    if (squares.length === size && makesShape(squares, table.shape)) return lay(squares);
    traced = squares.length < size ? squares : [];
    if (squares.length === size) render(say("page-pieces-misshapen", { piece: table.shape.one }));
    else render(traced.length ? say("page-pieces-traced", { count: traced.length, size }) : task());
  }

  /** @param {Square[]} squares */
  function lay(squares) {
    move({ laid: [...game.laid, squares] }, say("page-pieces-laid", { squares: listedSquares(squares) }));
  }

  /** Asks the library, and acts unless the game has moved on. @param {object} more @param {(prospect: Prospect) => void} act */
  function consult(more, act) {
    return errors.attempt(async () => {
      const prospect = await ask("pieces", { board: table.board.word, piece: table.shape.name, pennies: game.pennies.join(" "), ...more }, place.renew());
      [traced, shown] = [[], {}];
      act(prospect);
    });
  }

  /** @param {Prospect} prospect */
  function hint({ hint }) {
    if (!hint) return render(task());
    shown = { hinted: hint.squares };
    if (hint.kind === "lay" && hint.squares) hand.hold(hint.squares);
    render(say("page-pieces-hint", { kind: hint.kind, squares: listedSquares(hint.squares ?? []) }));
  }

  /** @param {Prospect} prospect */
  function finishable({ has_cover, reason, picture }) {
    if (has_cover !== false) return render(has_cover ? say("page-play-can-finish") : reason);
    shown = { picture };
    render(sentences(say("page-play-cannot-finish"), reason));
  }

  /** @param {Prospect} prospect */
  function answer({ has_cover, reason, picture }) {
    shown = { picture, isAnswer: true };
    render(sentences(say("page-pieces-verdict", { status: has_cover === null ? "unknown" : has_cover ? "found" : "none" }), reason));
  }

  /** @param {Fields} link @returns {Promise<PieceTable>} */
  async function tableIn(link) {
    const { signal } = place;
    const shape = shapeNamed(set?.piece ?? link.piece ?? USUAL_PIECE_GAME.piece);
    const board = await askPlainBoard(link.board ?? set?.board ?? USUAL_PIECE_GAME.board, signal);
    signal.throwIfAborted();
    return { board, shape, count: pieceCountIn(board, shape, set ? { count: String(fixed.length || (set.count ?? "")) } : link) };
  }

  /** @param {PieceTable} next @param {PieceGame} start */
  function begin(next, start) {
    if (next.shape !== table?.shape) hand.take(next.shape);
    [table, game, past] = [next, start, pastOfPieceGame(start, !fixed.length)];
    [view.node.hidden, hand.node.hidden] = [false, false];
    picker.show(table.board.word);
    chooser.show(table.shape.name);
    choose(howMany, String(table.count));
    for (const option of howMany.options) option.disabled = Number(option.value) > squaresOf(table.board).length;
    become(start, start.result === "pennies" ? say("page-play-conceded") : "");
  }

  /** The teacher's own game has one row, however often it is tried. */
  const freshGame = () => (fixed.length ? { ...pieceGameWith(fixed), id: "set" } : pieceGameWith([]));

  /** Starts a new game, with another board, piece or number of pennies. @param {Fields} changed */
  function change(changed) {
    return errors.attempt(async () => {
      place.renew();
      const next = await tableIn({ ...(table && { board: table.board.word, piece: table.shape.name }), ...changed });
      if (game.pennies.length || game.laid.length) place.leave();
      begin(next, freshGame());
    });
  }

  /** @param {Fields} link */
  async function open(link) {
    place.enter(link);
    record.render();
    // Until its board comes, a tap on the old one would be saved over this game.
    hideGame();
    await errors.attempt(async () => {
      const { work } = place;
      try {
        const next = await tableIn(work.link);
        begin(next, set && !work.own.game ? freshGame() : pieceGameIn(next, work));
      } catch (error) {
        // A bad link leaves a board to play on. A failed request leaves the game as it was.
        if (error instanceof Complaint && !error.mayPass) begin(await tableIn({}), freshGame());
        throw error;
      }
    });
  }

  view.node.addEventListener("pointerover", (event) => aim(event.pointerType === "touch" ? null : event.target));
  view.node.addEventListener("pointerleave", () => aim(null));
  view.node.addEventListener("focusout", () => aim(null));
  view.node.addEventListener("keyup", (event) => /^(Arrow|Tab)/.test(event.key) && aim(event.target));
  for (const each of [view.node, hand.node]) each.addEventListener("keydown", hand.key);
  return { node, open };
}
