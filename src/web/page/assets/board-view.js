// A board as the library drew it, with the library's pieces on top and squares to point at.

import { say } from "../../../wording/say.js";
import { boardName, box, image } from "./dom.js";
import { Squares } from "./squares.js";
/** @import { Cell, Gestures } from "./squares.js" */
/** @import { Board, BoardPicture, Square } from "./replies.js" */

/** @typedef {{kind: "penny" | "clip" | "hint" | "stuck" | "partner", on: Square[]}} Piece */

export const SVG = "http://www.w3.org/2000/svg";

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} text */
export function svgShape(tag, attributes, text = "") {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.textContent = text;
  return node;
}

/** @param {Board} board @param {Square} square */
export function isOn({ rows }, [x, y]) {
  return rows[rows.length - y]?.[x - 1] === "#";
}

/** @param {Board} board */
export function squaresOf({ rows }) {
  /** @type {Square[]} */
  const all = rows.flatMap((row, down) => [...row].map((_, across) => /** @type {Square} */ ([across + 1, rows.length - down])));
  return all.filter(([x, y]) => rows[rows.length - y][x - 1] === "#");
}

/** For a menu. A board that has no name gets a number. @param {string[]} words */
export function boardOptions(words) {
  return words.map((word, index) => [word, word.includes("#") ? say("page-picker-numbered", { number: index + 1 }) : boardName(word)]);
}

/** Lays `node` over a stretch of a picture's squares. @param {HTMLElement} node @param {BoardPicture} picture @param {number[]} stretch Squares from the left and the top, then across and down. */
export function layOver(node, { width, height, squares: { x, y, side } }, [left, top, across, down]) {
  const [wide, high] = [100 / width, 100 / height];
  node.style.left = `${(x + left * side) * wide}%`;
  node.style.top = `${(y + top * side) * high}%`;
  node.style.width = `${across * side * wide}%`;
  node.style.height = `${down * side * high}%`;
}

/** @param {HTMLElement} node @param {BoardPicture} picture */
export function shapeLike(node, picture) {
  node.style.setProperty("--ratio", String(picture.width / picture.height));
  node.style.setProperty("--widest", `${picture.width / 4.5}rem`);
}

export class BoardView {
  /** @param {string} label @param {Gestures} gestures */
  constructor(label, gestures) {
    this.squares = new Squares(label, gestures);
    this.layer = document.createElementNS(SVG, "svg");
    this.layer.setAttribute("aria-hidden", "true");
    this.node = box("board", this.layer, this.squares.node);
    this.svg = "";
    /** @type {Map<string, SVGElement>} */
    this.pieces = new Map();
    /** @type {SVGElement[]} */
    this.overlays = [];
  }

  /** A layer under the pennies, in units of one square from the board's lower left corner, with y going down. */
  overlay() {
    const group = this.layer.appendChild(svgShape("g", {}));
    this.overlays.push(group);
    return group;
  }

  /**
   * @param {Board} board
   * @param {BoardPicture} picture
   * @param {Piece[]} pieces
   * @param {(square: Square) => Cell} describe
   */
  show(board, picture, pieces, describe) {
    const [columns, rows] = [board.rows[0].length, board.rows.length];
    if (picture.svg !== this.svg) this.fadeTo(picture);
    layOver(this.squares.node, picture, [0, 0, columns, rows]);
    this.squares.show(columns, rows, (square) => {
      if (!isOn(board, square)) return { label: say("page-square-missing"), isGap: true };
      const cell = describe(square);
      if (board.isPlain) return { ...cell, label: cell.label || say("page-square-free") };
      const color = (square[0] + square[1]) % 2 ? "light" : "dark";
      const label = cell.label ? say("page-square-holding", { color, contents: cell.label }) : say("page-square-color", { color });
      return { ...cell, label };
    });

    // A piece that stays is left alone, so that only new ones fade in.
    const [old, { x, y, side }] = [this.pieces, picture.squares];
    for (const group of this.overlays) group.setAttribute("transform", `translate(${x} ${y + rows * side}) scale(${side})`);
    this.pieces = new Map();
    let fresh = 0;
    for (const { kind, on } of pieces) {
      const [a, b = a] = on;
      const at = `translate(${x + ((a[0] + b[0] - 1) / 2) * side} ${y + (rows - (a[1] + b[1] - 1) / 2) * side})`;
      const place = a[1] === b[1] ? at : `${at} rotate(-90)`;
      let piece = old.get(kind + place);
      if (!piece) {
        piece = this.layer.appendChild(document.createElementNS(SVG, "use"));
        piece.setAttribute("href", `#piece-${kind}`);
        piece.setAttribute("transform", place);
        piece.setAttribute("class", kind === "penny" ? "" : "fade");
        piece.style.animationDelay = `${fresh++ * Math.min(60, 1200 / pieces.length)}ms`;
      }
      old.delete(kind + place);
      this.pieces.set(kind + place, piece);
    }
    old.forEach((piece) => piece.remove());
  }

  /** @param {BoardPicture} picture */
  fadeTo(picture) {
    const isAlike = this.layer.getAttribute("viewBox") === `0 0 ${picture.width} ${picture.height}`;
    const earlier = [...this.node.querySelectorAll("img")];
    earlier.forEach((old) => (old.alt = ""));
    // The last two stay under the new one, which is opaque once it has faded in.
    earlier.slice(0, isAlike ? -2 : undefined).forEach((old) => old.remove());
    this.layer.before(image(picture, isAlike ? "fade" : ""));
    this.layer.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
    shapeLike(this.node, picture);
    this.svg = picture.svg;
  }
}
