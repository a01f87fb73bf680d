// Choosing a board: from a list, by its size or name, or by painting it.

import { say } from "../../../wording/say.js";
import { askBoard, served } from "./api.js";
import { boardOptions, squaresOf } from "./board-view.js";
import { Complaint, boardName, box, button, choose, el, errorBox, field, menu } from "./dom.js";
import { Squares, apart } from "./squares.js";
/** @import { Picker } from "./play.js" */
/** @import { Square } from "./replies.js" */

const SIZES = ["4x4", "2x2", "8x2", "6x4", "5x5", "6x6", "7x7", "8x8", "10x10"];

/** @param {(word: string) => unknown} pick @returns {Picker} */
export function boardPicker(pick) {
  const words = served.boards?.length ? served.boards : [...SIZES, ...served.names];
  const own = el("option", { hidden: "" });
  const boards = menu(boardOptions(words), () => pick(boards.value));
  boards.append(own);
  const painter = paintDialog(pick);
  const node = box("row", field(say("page-picker-label"), boards), button(say("page-picker-paint"), () => painter.open(boards.value || words[0])), painter.node);
  return {
    node,
    show(word) {
      own.hidden = words.includes(word);
      if (!own.hidden) [own.value, own.textContent] = [word, word.includes("#") ? say("page-picker-own") : boardName(word)];
      choose(boards, word);
    },
  };
}

/** @param {(word: string) => unknown} pick */
function paintDialog(pick) {
  /** Kept in place of the squares, so that a larger canvas comes filled. @type {Set<string>} */
  let gaps = new Set();
  let isErasing = false;
  const errors = errorBox();
  const [columns, rows] = [0, 1].map(() => el("input", { type: "number", min: "1", max: String(served.mostSide) }));
  const size = () => [columns, rows].map((it) => Math.min(Math.max(Math.round(it.valueAsNumber) || 1, 1), served.mostSide));

  /** @param {Square} square @param {boolean} isFirst Whether it starts a stroke, and so decides what the stroke does. */
  function paint(square, isFirst) {
    if (isFirst) isErasing = !gaps.has(String(square));
    if (isErasing) gaps.add(String(square));
    else gaps.delete(String(square));
    render();
  }

  const squares = new Squares(say("page-paint-squares"), {
    press: (square) => paint(square, true),
    drag(from, to, start) {
      if (!apart(from, start)) paint(from, true);
      paint(to, false);
    },
  });
  const canvas = box("canvas", squares.node);

  function render() {
    const [across, down] = size();
    canvas.style.setProperty("--ratio", String(across / down));
    squares.show(across, down, (square) => (gaps.has(String(square)) ? { label: say("page-paint-gap") } : { label: say("page-paint-square"), isSelected: true }));
  }

  async function use() {
    const [across, down] = size();
    const row = (/** @type {number} */ y) => Array.from({ length: across }, (_, x) => (gaps.has(`${x + 1},${y}`) ? "." : "#")).join("");
    const drawing = Array.from({ length: down }, (_, y) => row(down - y)).join("/");
    if (!drawing.includes("#")) throw new Complaint({ message: say("page-paint-empty"), hints: [say("page-paint-empty-hint")] });
    const board = await askBoard(drawing);
    node.close();
    pick(board.word);
  }

  [columns, rows].forEach((it) => it.addEventListener("input", render));
  const finish = box("row", button(say("page-paint-use"), () => errors.attempt(use), { class: "main" }), button(say("page-paint-cancel"), () => node.close()));
  const how = el("p", { class: "muted" }, say("page-paint-how"));
  const sizes = box("row", field(say("page-paint-columns"), columns), field(say("page-paint-rows"), rows));
  const node = el("dialog", { "aria-label": say("page-paint-title") }, box("stack", el("h2", {}, say("page-paint-title")), sizes, how, canvas, errors.node, finish));

  /** @param {string} word */
  async function open(word) {
    // What is left to paint on if `word` cannot be painted, as a general board cannot.
    [columns.value, rows.value, gaps] = ["4", "4", new Set()];
    node.showModal();
    await errors.attempt(async () => {
      const board = await askBoard(word);
      const [across, down] = [board.rows[0].length, board.rows.length];
      [columns.value, rows.value] = [`${across}`, `${down}`];
      gaps = new Set(Array.from({ length: across * down }, (_, at) => `${(at % across) + 1},${Math.floor(at / across) + 1}`));
      squaresOf(board).forEach((square) => gaps.delete(String(square)));
    });
    render();
  }
  return { node, open };
}
