// The Play view. It knows where a piece may lie and when a board is covered. All else is the referee's word.

import { say, sentences } from "../../../wording/say.js";
import { BoardView, isOn, squaresOf } from "./board-view.js";
import { Complaint, box, button, choose, el, errorBox, field, isOffered, menu } from "./dom.js";
import { MOST_PENNIES, countIn, gameFields, gameIn, gameWith, usualCount } from "./game.js";
import { Place } from "./place.js";
import { recordTable } from "./record.js";
import { apart, holds, named, squaresIn } from "./squares.js";
/** @import { Piece } from "./board-view.js" */
/** @import { View } from "./dom.js" */
/** @import { Game, Position } from "./game.js" */
/** @import { Keeping } from "./record.js" */
/** @import { Board, Clip, Ruling, Square, Verdict, Winner } from "./replies.js" */
/** @import { Row } from "./table.js" */

/** @typedef {{node: HTMLElement, show: (word: string) => void}} Picker */
/**
 * @typedef {object} Referee
 * @property {(word: string | undefined, signal?: AbortSignal) => Promise<Board>} board
 * @property {(board: Board, position: Position, signal?: AbortSignal) => Promise<Ruling>} rule
 * @property {(pick: (word: string) => unknown) => Picker} picker
 * @property {boolean} knowsRest
 * @property {(board: () => Board | undefined) => HTMLElement} [otherPieces] The control that leads to them.
 * @property {(board: Board) => number} [pennies] How many a game has, where the players cannot choose.
 */

const COUNTS = Array.from({ length: MOST_PENNIES }, (_, at) => [String(at + 1)]);
const SIDES = [["", say("page-play-side-both")], ["pennies", say("page-play-side-pennies")], ["paperclips", say("page-play-side-paperclips")]];

/** @param {Pick<Verdict, "stuck" | "partners">} verdict @returns {Piece[]} */
function obstruction({ stuck, partners }) {
  /** @type {(kind: Piece["kind"]) => (square: Square) => Piece} */
  const tag = (kind) => (square) => ({ kind, on: [square] });
  return [...stuck.map(tag("stuck")), ...partners.map(tag("partner"))];
}

/** What a screen reader says of `piece` on one of its squares. @param {Piece} piece @param {Square} square */
export function pieceLabel({ kind, on }, square) {
  const otherEnd = named(on.find((end) => apart(end, square)) ?? square);
  switch (kind) {
    case "penny":
      return say("page-square-penny");
    case "clip":
      return say("page-square-clip", { square: otherEnd });
    case "hint":
      return say("page-square-hinted-clip", { square: otherEnd });
    case "stuck":
      return say("page-square-stuck");
    case "partner":
      return say("page-square-partner");
  }
}

/** @param {Square[]} pennies */
function computersPennies(pennies) {
  const names = pennies.map(named);
  if (names.length > 1) return say("page-play-computer-pennies", { first: names.slice(0, -1).join(", "), second: names[names.length - 1] });
  return names.length ? say("page-play-computer-penny", { square: names[0] }) : "";
}

/** @param {Referee} referee @param {Keeping} [keeping] @returns {View} */
export function playView(referee, place = new Place("play"), keeping) {
  /** @type {Board} */
  let board;
  /** How many pennies a game has. */
  let count = 2;
  let game = gameWith([]);
  /** @type {Game[]} */
  let past = [];
  /** The first end of a paperclip. @type {Square | null} */
  let chosen = null;
  /** What was asked for. It goes at the next move. @type {{marks: Piece[], clips?: Clip[]}} */
  let shown = { marks: [] };

  const [errors, record] = [errorBox(), recordTable(winnerOf, startAfresh, keeping)];
  const [goal, status] = [el("p", { class: "goal" }, say("page-play-goal", { count })), el("p", { class: "status", role: "status" })];
  const view = new BoardView(say("page-board"), { press, drag });
  const picker = referee.picker(pickBoard);
  const side = menu(SIDES, () => board && leaveFor(board));
  const howMany = menu(COUNTS, () => board && leaveFor(board, Number(howMany.value)));
  const again = button(say("page-play-new-game"), () => board && leaveFor(board), { class: "main" });
  const [undo, concede] = [button(say("page-play-undo"), takeBack), button(say("page-play-concede"), claimNoCover)];
  const asks = box(
    "row",
    button(say("page-play-hint"), () => consult(hint)),
    ...(referee.knowsRest ? [button(say("page-play-finishable"), () => consult(finishable))] : []),
    button(say("page-play-answer"), () => consult((ruling) => answer(ruling, ""))),
  );
  const how = el("details", {}, el("summary", {}, say("page-play-how-title")), el("p", {}, say("page-play-how")));
  // The computer plays by giving the answer.
  const givesAnswers = isOffered("answers");
  const setup = box("row setup", picker.node, ...(referee.pennies ? [] : [field(say("page-play-count"), howMany, "count")]), ...(givesAnswers ? [field(say("page-play-side"), side)] : []));
  const panel = box("stack", errors.node, status, box("row", again, undo, concede), asks, goal, how, ...(referee.otherPieces ? [referee.otherPieces(() => board)] : []), record.node);
  const node = box("beside", el("h2", { class: "unseen" }, say("page-view-play")), setup, view.node, panel);
  [undo.hidden, concede.hidden, asks.hidden] = [true, true, true];

  const arePlaced = () => game.pennies.length === count;
  const left = () => squaresOf(board).length - game.pennies.length - 2 * game.clips.length;
  /** @param {Square} square */
  const isFree = (square) => isOn(board, square) && !holds([...game.pennies, ...game.clips.flat()], square);

  /** @param {Row} row @returns {Promise<Winner>} */
  async function winnerOf(row) {
    const pennies = squaresIn(row.pennies.join(" ").replace(/[()]/g, ""));
    return (await referee.rule(await referee.board(row.board), { pennies, clips: [] })).winner;
  }

  function placing() {
    if (count === 1) return say("page-play-only-penny");
    return game.pennies.length ? say("page-play-second-penny") : say("page-play-first-penny");
  }

  function task() {
    if (squaresOf(board).length < count) return say("page-play-no-room", { count });
    if (!arePlaced()) return count > 2 ? say("page-play-next-penny", { number: game.pennies.length + 1, count }) : placing();
    if (side.value === "pennies") return say("page-play-computers-turn");
    if (left() === 0) return game.result === "paperclips" ? say("page-play-won") : say("page-play-covered");
    return say("page-play-cover", { count: left() });
  }

  /** @param {string} words */
  function render(words) {
    const [{ pennies }, clips] = [game, shown.clips ?? game.clips];
    /** @type {Piece[]} */
    const pieces = [];
    clips.forEach((on) => pieces.push({ kind: "clip", on }));
    pennies.forEach((square) => pieces.push({ kind: "penny", on: [square] }));
    pieces.push(...shown.marks);
    view.show(board, board.picture, pieces, (square) => {
      const labels = pieces.filter(({ on }) => holds(on, square)).map((piece) => pieceLabel(piece, square));
      return { label: labels.join(", ") || say("page-square-free"), isSelected: holds(chosen ? [chosen] : [], square) };
    });
    status.textContent = words;
    const [focused, isCovering] = [document.activeElement, arePlaced() && side.value !== "pennies" && left() > 0];
    [undo.hidden, asks.hidden, concede.hidden] = [past.length === 0, !isCovering || !givesAnswers, !isCovering || game.result !== ""];
    if (focused?.closest("[hidden]")) (undo.hidden ? again : undo).focus({ preventScroll: true });
  }

  /** Every change comes through here, and is saved before anything is asked. @param {Game} next @param {string} words */
  function become(next, words) {
    [game, chosen, shown] = [next, null, { marks: [] }];
    place.renew();
    place.keep(...gameFields(board, count, side.value, game, past));
    errors.node.replaceChildren();
    render(sentences(words, task()));
    if (side.value === "pennies" && arePlaced()) consult(computerMoves);
  }

  /** Brings the game's row into line with `next`. @param {Game} next */
  function score({ id, pennies, result }) {
    if (id !== game.id || result === game.result) return;
    if (!result) return record.drop(id);
    record.enter({ game: id, board: board.word, pennies: pennies.map(named), winner: result === "computer" ? null : result });
  }

  /** @param {Partial<Game>} change @param {string} words */
  function move(change, words) {
    past.push(game);
    // Other pennies make another game, and the finished one keeps its row.
    if (change.pennies && game.result) game = gameWith(game.pennies);
    const next = { ...game, ...change };
    const isCovered = 2 * next.clips.length + count === squaresOf(board).length;
    if (next.pennies.length === count && side.value === "pennies") next.result = "computer";
    else if (next.pennies.length === count && isCovered) next.result = "paperclips";
    score(next);
    become(next, words);
  }

  function takeBack() {
    const earlier = past.pop() ?? game;
    const isUnscored = earlier.id === game.id && game.result && !earlier.result;
    score(earlier);
    become(earlier, isUnscored ? say("page-play-unrecorded") : say("page-play-undone"));
  }

  /** @param {string} word */
  function pickBoard(word) {
    errors.attempt(async () => leaveFor(await referee.board(word, place.renew())));
  }

  /** Another board keeps the number of pennies, if that leaves it an even number of squares. @param {Board} next */
  function countOn(next) {
    const spare = squaresOf(next).length - count;
    return referee.pennies?.(next) ?? (next === board || (spare >= 0 && spare % 2 === 0) ? count : usualCount(next));
  }

  /** @param {Board} next @param {number} pennies */
  function setTable(next, pennies) {
    [board, count, view.node.hidden] = [next, pennies, false];
    picker.show(board.word);
    choose(howMany, String(count));
    for (const option of howMany.options) option.disabled = Number(option.value) > squaresOf(board).length;
    goal.textContent = say("page-play-goal", { count });
  }

  /** @param {Board} next @param {number} [pennies] */
  function leaveFor(next, pennies) {
    if (place.work.link.pennies) place.leave();
    newGame(next, pennies);
  }

  function startAfresh() {
    choose(side, "");
    if (!board) return;
    place.leave();
    newGame(board);
  }

  /** @param {Board} next */
  function newGame(next, wanted = countOn(next)) {
    setTable(next, wanted);
    past = [];
    const free = squaresOf(board);
    const take = () => free.splice(Math.floor(Math.random() * free.length), 1);
    const pennies = side.value === "paperclips" ? Array.from({ length: count }, take).flat() : [];
    become(gameWith(pennies), computersPennies(pennies));
  }

  /** @param {Square} square */
  function press(square) {
    const { pennies, clips } = game;
    const clip = clips.find((it) => holds(it, square));
    if (!isOn(board, square)) return;
    if (holds(pennies, square)) {
      if (side.value === "paperclips") render(say("page-play-computers-penny"));
      else if (clips.length) render(say("page-play-pennies-stay"));
      else move({ pennies: pennies.filter((it) => apart(it, square)) }, say("page-play-penny-lifted", { square: named(square) }));
    } else if (side.value === "pennies" && arePlaced()) {
      render(say("page-play-move-a-penny"));
    } else if (shown.clips) {
      become(game, say("page-play-answer-put-away"));
    } else if (clip) {
      move({ clips: clips.filter((it) => it !== clip) }, say("page-play-clip-lifted", { first: named(clip[0]), second: named(clip[1]) }));
    } else if (!arePlaced()) {
      move({ pennies: [...pennies, square] }, say("page-play-penny-placed", { square: named(square) }));
    } else if (chosen && apart(chosen, square) === 1) {
      lay([chosen, square]);
    } else {
      chosen = chosen && apart(chosen, square) === 0 ? null : square;
      render(chosen ? say("page-play-clip-begun", { square: named(square) }) : task());
    }
  }

  /** @param {Square} from @param {Square} to */
  function drag(from, to) {
    if (arePlaced() && side.value !== "pennies" && !shown.clips && apart(from, to) === 1 && [from, to].every(isFree)) {
      lay([from, to]);
    }
  }

  /** @param {Clip} clip */
  function lay(clip) {
    move({ clips: [...game.clips, clip] }, say("page-play-clip-laid", { first: named(clip[0]), second: named(clip[1]) }));
  }

  /** Asks the referee, and acts unless the game has moved on. @param {(ruling: Ruling) => void} act */
  function consult(act) {
    return errors.attempt(async () => {
      const signal = place.renew();
      const ruling = await referee.rule(board, game, signal);
      signal.throwIfAborted();
      [chosen, shown] = [null, { marks: [] }];
      act(ruling);
    });
  }

  /** @param {Ruling} ruling */
  function hint({ hint, stuck }) {
    if (!hint) return render(task());
    if (hint.kind === "look") {
      shown.marks = obstruction({ stuck, partners: [] });
      return render(stuck.length ? say("page-play-hint-diamonds") : say("page-play-hint-colors"));
    }
    shown.marks = [{ kind: "hint", on: hint.clip }];
    render(say("page-play-hint-clip", { kind: hint.kind, first: named(hint.clip[0]), second: named(hint.clip[1]) }));
  }

  /** @param {Ruling} ruling */
  function finishable({ rest }) {
    if (rest?.winner === "paperclips") return render(say("page-play-can-finish"));
    shown.marks = rest ? obstruction(rest) : [];
    render(sentences(say("page-play-cannot-finish"), rest?.reason ?? ""));
  }

  /** @param {Ruling} ruling @param {string} opening */
  function answer(ruling, opening) {
    shown = { marks: obstruction(ruling), clips: ruling.tiling };
    render(sentences(opening, say("page-play-winner", { winner: ruling.winner }), ruling.reason));
  }

  /** @param {Ruling} ruling */
  function computerMoves(ruling) {
    answer(ruling, say("page-play-computer-moves", { winner: ruling.winner }));
  }

  /** The table takes the players' word, as a paper one would. Only the computer answers back. */
  function claimNoCover() {
    move({ result: "pennies" }, "");
    render(say("page-play-conceded"));
    if (side.value !== "paperclips") return;
    consult((ruling) => {
      answer(ruling, say("page-play-concession-judged", { winner: ruling.winner }));
      if (ruling.winner === "paperclips") status.append(" ", say("page-play-concession-kept"));
    });
  }

  async function resume() {
    const { work, signal } = place;
    const next = await referee.board(work.link.board, signal);
    signal.throwIfAborted();
    const pennies = referee.pennies?.(next) ?? countIn(next, work.link);
    const saved = gameIn(next, pennies, work);
    choose(side, givesAnswers ? work.link.side : "");
    if (!saved.game.pennies.length && !work.own.game) return newGame(next, pennies);
    setTable(next, pennies);
    past = saved.past;
    become(saved.game, saved.game.result === "pennies" ? say("page-play-conceded") : "");
  }

  /** @param {Record<string, string>} link */
  async function open(link) {
    const earlier = place.work;
    place.enter(link);
    record.render();
    record.settle();
    if (board && !view.node.hidden && JSON.stringify(earlier) === JSON.stringify(place.work)) {
      return side.value === "pennies" && arePlaced() ? consult(computerMoves) : undefined;
    }
    // Until its board comes, a tap on the old one would be saved over this game.
    [view.node.hidden, undo.hidden, concede.hidden, asks.hidden, status.textContent] = [true, true, true, true, ""];
    await errors.attempt(async () => {
      try {
        await resume();
      } catch (error) {
        // A bad link leaves a board to play on. A failed request leaves the game as it was.
        if (error instanceof Complaint && !error.mayPass) newGame(board ?? (await referee.board(undefined, place.signal)));
        throw error;
      }
    });
  }

  return { node, open };
}
