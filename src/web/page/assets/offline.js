// play.html: the Play view, with a referee that looks up games worked out in advance.

import { say } from "../../../wording/say.js";
import { boardOptions } from "./board-view.js";
import { Complaint, choose, data, field, menu } from "./dom.js";
import { readAddress } from "./place.js";
import { playView } from "./play.js";
import { apart, holds } from "./squares.js";
import { takeOverFirstTable } from "./table.js";
/** @import { Position } from "./game.js" */
/** @import { Board, Clip, OfflineData, Ruling, Square } from "./replies.js" */

const tables = /** @type {OfflineData} */ (data).boards;

/** @param {string | undefined} word */
function tableFor(word) {
  const table = word ? tables.find((it) => it.word === word) : tables[0];
  if (table) return table;
  throw new Complaint({ message: say("page-address-no-board", { word: String(word) }), hints: [say("page-address-no-board-hint")] });
}

/** @param {Board} board @param {Position} position @returns {Promise<Ruling>} */
async function lookUp(board, { pennies, clips }) {
  const { squares, reasons, games } = tableFor(board.word);
  const [first, second] = pennies.map((penny) => squares.findIndex((it) => !apart(it, penny))).sort((a, b) => a - b);
  const [known, letters] = games[first * squares.length - (first * (first + 1)) / 2 + second - first - 1].split(":");
  const [winner, reason] = reasons[Number(known)];
  const marked = (/** @type {string} */ letter) => squares.filter((_, index) => letters[index] === letter);
  /** @type {(right: number, up: number) => (square: Square) => Clip} */
  const toward = (right, up) => ([x, y]) => [[x, y], [x + right, y + up]];
  const tiling = [...marked("r").map(toward(1, 0)), ...marked("u").map(toward(0, 1))];

  const unlaid = tiling.filter(([a, b]) => !clips.some((laid) => holds(laid, a) && holds(laid, b)));
  const clip = unlaid.find((ends) => !ends.some((end) => holds(clips.flat(), end))) ?? unlaid[0];
  const isCovered = 2 * clips.length + 2 === squares.length;
  /** @type {Ruling["hint"]} */
  const hint = winner === "pennies" ? { kind: "look" } : isCovered ? null : { kind: "example", clip };
  return { winner, reason, tiling, stuck: marked("s"), partners: marked("p"), hint };
}

takeOverFirstTable((word) => tables.some((it) => it.word === word));

const onlyView = playView({
  board: async (word) => tableFor(word),
  rule: lookUp,
  knowsRest: false,
  pennies: () => 2,
  picker(pick) {
    const boards = menu(boardOptions(tables.map(({ word }) => word)), () => pick(boards.value));
    return { node: field(say("page-picker-label"), boards), show: (word) => choose(boards, word) };
  },
});
document.querySelector("main")?.replaceChildren(onlyView.node);
addEventListener("popstate", () => onlyView.open(readAddress().link));
onlyView.open(readAddress().link);
