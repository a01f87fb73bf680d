// A board that the pupil paints, and the colors to paint it with. Each color is also a letter.

import { say } from "../../../wording/say.js";
import { BoardView, isOn, squaresOf, svgShape } from "./board-view.js";
import { Complaint, box, button, el, field, menu } from "./dom.js";
import { holds } from "./squares.js";
/** @import { Board, BoardPicture, Square } from "./replies.js" */

/** @typedef {{board: Board, pennies: Square[], colors: string}} Painting `colors` has the board's rows, with a letter for each square. */

export const COLOR_LETTERS = [..."ABCDEF"];
const PENNY_BRUSH = "pennies";
const REPEATS = [0, 2, 3, 4, 5];
/** The side of the library's squares, and a little more, so that the board's lines show between them. */
const SWATCH_SIDE = 42;

/** @param {Board} board */
export function unpainted({ rows }) {
  return rows.join("/").replaceAll("#", COLOR_LETTERS[0]);
}

/** @param {Board} board @param {string} colors */
export function requireColorsFit(board, colors) {
  if (colors.replace(/[A-F]/g, "A") !== unpainted(board)) throw new Complaint({ message: say("page-coloring-bad-link"), hints: [] });
}

/** @param {Board} board @param {Square} square */
const placeInRows = ({ rows }, [x, y]) => (rows.length - y) * (rows[0].length + 1) + x - 1;

/** How many free squares have each color that is used. @param {Painting} painting */
export function colorCounts({ board, pennies, colors }) {
  const free = squaresOf(board).filter((square) => !holds(pennies, square)).map((square) => colors[placeInRows(board, square)]);
  return COLOR_LETTERS.map((letter) => ({ letter, count: free.filter((it) => it === letter).length })).filter(({ count }) => count);
}

/**
 * @param {(colors: string, isNewStroke: boolean) => unknown} painted
 * @param {((square: Square) => unknown) | null} tapPenny Null where the pennies stay.
 */
export function coloringBoard(painted, tapPenny) {
  /** @type {Painting} */
  let painting;
  let brush = COLOR_LETTERS[1];

  const view = new BoardView(say("page-board"), {
    press: (square) => (brush === PENNY_BRUSH ? isOn(painting.board, square) && tapPenny?.(square) : paint([square], true)),
    drag: (from, to, start) => brush !== PENNY_BRUSH && paint([from, to], from === start),
  });
  const paints = view.overlay();
  const repeat = menu(REPEATS.map((gap) => [String(gap), say("page-coloring-repeat-every", { gap })]));
  const brushes = COLOR_LETTERS.map((letter) => swatch(letter, `#color-${letter}`, say("page-coloring-color", { letter })));
  if (tapPenny) brushes.push(swatch(PENNY_BRUSH, "#piece-penny", say("page-coloring-pennies")));
  const palette = el("div", { class: "palette", role: "group", "aria-label": say("page-coloring-tools") }, ...brushes);
  const tools = box("row paints", palette, field(say("page-coloring-repeat"), repeat));

  /** @param {string} value @param {string} href @param {string} label */
  function swatch(value, href, label) {
    const icon = svgShape("svg", { viewBox: "-20 -20 40 40", "aria-hidden": "true" });
    icon.append(svgShape("use", { href }));
    return button(icon, () => take(value), { value, "aria-label": label, title: label });
  }

  /** @param {string} next */
  function take(next) {
    brush = next;
    for (const each of brushes) each.setAttribute("aria-pressed", String(each.value === brush));
  }

  /** @param {Square[]} squares @param {boolean} isNewStroke */
  function paint(squares, isNewStroke) {
    const [{ board }, letters, gap] = [painting, [...painting.colors], Number(repeat.value) || Infinity];
    const tapped = squares.filter((square) => isOn(board, square));
    for (const square of squaresOf(board)) {
      if (tapped.some(([x, y]) => (square[0] - x) % gap === 0 && (square[1] - y) % gap === 0)) letters[placeInRows(board, square)] = brush;
    }
    painted(letters.join(""), isNewStroke);
  }

  /** @param {Painting} next @param {BoardPicture} [picture] The library's, which has the colors and the pennies in it. */
  function show(next, picture) {
    const { board, pennies, colors } = (painting = next);
    const letterOn = (/** @type {Square} */ square) => colors[placeInRows(board, square)];
    view.show(board, picture ?? board.picture, picture ? [] : pennies.map((square) => ({ kind: "penny", on: [square] })), (square) => ({
      label: [say("page-coloring-square", { letter: letterOn(square) }), ...(holds(pennies, square) ? [say("page-square-penny")] : [])].join(", "),
    }));
    const patch = (/** @type {Square} */ square) => svgShape("use", { href: `#color-${letterOn(square)}`, transform: `translate(${square[0] - 0.5} ${0.5 - square[1]}) scale(${1 / SWATCH_SIDE})` });
    paints.replaceChildren(...(picture ? [] : squaresOf(board).map(patch)));
  }

  view.node.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !COLOR_LETTERS.includes(event.key.toUpperCase())) return;
    take(event.key.toUpperCase());
    paint([view.squares.cursor], true);
  });
  take(brush);
  return { node: view.node, tools, show };
}
