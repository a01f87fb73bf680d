// Choosing a piece, by its picture and its name.

import { say } from "../../../wording/say.js";
import { served } from "./api.js";
import { box, button, el } from "./dom.js";
import { DOMINO, pieceIcon, shapeNamed, upright } from "./shapes.js";
/** @import { Shape } from "./replies.js" */

/** The paperclip shares its row with the single square. */
const PIECE_SIZES = [2, 3, 4, 5];
/** In squares, so that all are drawn to one scale. */
const PIECE_FRAME = [5, 3];

/** @param {Shape} shape */
const shapeTitle = (shape) => (shape.name === DOMINO ? say("page-piece-paperclip") : shape.one);

/** @param {(shape: Shape) => unknown} pick @param {boolean} isBrief Whether the name is left to the picture. */
export function pieceChooser(pick, isBrief = false) {
  let chosen = DOMINO;
  const opener = button("", open, { class: "piece-opener", "aria-haspopup": "dialog" });
  const dialog = el("dialog", { class: "piece-choices", "aria-label": say("page-piece-choose") });

  /** @param {Shape} shape */
  function choice(shape) {
    const node = button(pieceIcon(upright(shape), PIECE_FRAME), () => (dialog.close(), shape.name !== chosen && pick(shape)), { "aria-pressed": String(shape.name === chosen) });
    node.append(shapeTitle(shape));
    node.autofocus = shape.name === chosen;
    return node;
  }

  function open() {
    const groups = PIECE_SIZES.map((size) => {
      const shapes = served.shapes.filter((it) => Math.max(upright(it).length, 2) === size);
      return el("fieldset", {}, el("legend", { class: "muted" }, say("page-piece-size", { size })), box("tiles", ...shapes.map(choice)));
    });
    dialog.replaceChildren(box("stack", el("h2", {}, say("page-piece-choose")), ...groups, box("row", button(say("page-paint-cancel"), () => dialog.close()))));
    dialog.showModal();
  }

  /** @param {string} name */
  function show(name) {
    const shape = shapeNamed((chosen = name));
    const label = say("page-piece-chosen", { piece: shapeTitle(shape) });
    opener.replaceChildren(pieceIcon(upright(shape)), el("span", {}, isBrief ? say("page-piece-label") : label));
    opener.setAttribute("aria-label", label);
  }

  show(chosen);
  return { node: box("", opener, dialog), show };
}
