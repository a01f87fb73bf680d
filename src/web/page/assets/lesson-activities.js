// The page's views, each set in a lesson's task, and what each has to hand in.

import { askBoard } from "./api.js";
import { boxingView, matchIn } from "./boxing.js";
import { statesOf } from "./build-work.js";
import { buildView } from "./build.js";
import { coloringView } from "./coloring.js";
import { conjectureView } from "./conjecture.js";
import { box, el } from "./dom.js";
import { usualCount } from "./game.js";
import { piecePlayView } from "./piece-play.js";
import { TaskPlace, latestWork, worksOf } from "./place.js";
import { playView } from "./play.js";
import { named, squaresIn } from "./squares.js";
import { builtProofs, storedTable } from "./table.js";
import { libraryReferee } from "./tabs.js";
/** @import { View } from "./dom.js" */
/** @import { Referee } from "./play.js" */
/** @import { Activity, ColoringPart, ConjecturePart, Handed, PiecesPart, PlayPart } from "./lesson-types.js" */

/** A view is made only once its page is reached. @param {() => View} make @param {Activity["work"]} work @returns {Activity} */
function viewActivity(make, work) {
  const node = box("activity");
  /** @type {View | undefined} */
  let view;
  function open() {
    if (!view) node.append((view = make()).node);
    return view.open({});
  }
  return { node, open, work };
}

/** @param {string} part @returns {Handed[]} */
export function gamesIn(part) {
  const rows = storedTable(part)?.rows ?? [];
  return rows.map(({ board, piece, pennies, winner }, at) => (piece ? { kind: "pieces", board, piece, pennies, winner } : { kind: "board", label: String(at + 1), board, pennies, winner }));
}

/** @param {string} view @returns {Handed[]} */
export function matchesIn(view) {
  return worksOf(view).filter(({ link }) => link.moves1).map(({ link }) => ({ kind: "match", match: matchIn(link) }));
}

/** For each game, the coloring that proved it, or else the last try. @param {string} view @returns {Handed[]} */
export function coloringsIn(view) {
  return worksOf(view).flatMap(({ link: { board, piece, pennies, colors: last }, own }) => {
    const colors = own.proved ?? last;
    return colors ? [{ kind: "coloring", board, piece, pennies: squaresIn(pennies).map(named), colors }] : [];
  });
}

/** @param {string} challenge @returns {Handed[]} */
export function proofOf(challenge) {
  if (challenge === "gomory") {
    const order = statesOf(challenge).at(-1)?.order;
    return order ? [{ kind: "gomory", order }] : [];
  }
  // These are not games that the group played, so they name no winner.
  return (builtProofs()[challenge] ?? []).map((row) => ({ kind: "board", label: "", ...row, winner: null }));
}

/** @param {string} view @param {string | null} [stem] @returns {Handed[]} */
export function conjectureIn(view, stem) {
  const { claim, board } = latestWork(view)?.link ?? {};
  return claim?.trim() ? [{ kind: "conjecture", text: claim, stem, board }] : [];
}

/** @param {Omit<PlayPart, "kind">} part @param {string} key */
export function playActivity({ board, games, pennies, example, isPainted }, key) {
  const part = `${key} table`;
  /** @type {Referee} */
  const referee = {
    ...libraryReferee,
    board: (word, signal) => askBoard(word ?? board, signal),
    pennies: (played) => pennies ?? usualCount(played),
    picker: isPainted ? libraryReferee.picker : () => ({ node: el("p", { class: "muted" }, example), show() {} }),
  };
  return viewActivity(() => playView(referee, new TaskPlace(key), { part, isSheet: false, wanted: games }), () => gamesIn(part));
}

/** @param {PiecesPart} part @param {string} key */
export function piecesActivity(part, key) {
  return viewActivity(() => piecePlayView(new TaskPlace(key), `${key} table`, part), () => gamesIn(`${key} table`));
}

/** @param {ColoringPart} part @param {string} key */
export function coloringActivity({ board, piece, pennies }, key) {
  return viewActivity(() => coloringView(new TaskPlace(key), { board, piece, pennies: pennies.join(" ") }), () => coloringsIn(key));
}

/** @param {ConjecturePart} part @param {string} key */
export function conjectureActivity({ board, pennies, stem }, key) {
  return viewActivity(() => conjectureView(new TaskPlace(key), { board, pennies, stem }), () => conjectureIn(key, stem));
}

/** @param {string} challenge @param {string} key */
export function buildActivity(challenge, key) {
  return viewActivity(() => buildView(new TaskPlace(key), challenge), () => proofOf(challenge));
}

/** @param {string} key */
export function boxingActivity(key) {
  return viewActivity(() => boxingView(new TaskPlace(key)), () => matchesIn(key));
}
