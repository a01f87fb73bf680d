// The row of challenges at the top of Build.

import { say } from "../../../wording/say.js";
import { served } from "./api.js";
import { el } from "./dom.js";
import { address } from "./place.js";
import { builtProofs } from "./table.js";

/** The last rung, which is a view of its own. */
export const COLORING = "coloring";

export function buildLadder() {
  const rungs = served.challenges.map((it) => ({ ...it, href: address("build", { challenge: it.id }) }));
  rungs.push({ id: COLORING, title: say("page-coloring-title"), href: address(COLORING, {}) });
  const node = el("nav", { class: "ladder", "aria-label": say("page-build-ladder") }, ...rungs.map(({ href }, at) => el("a", { href }, `${at + 1}`)));

  /** Also gives the next challenge that is not done. @param {string} current */
  function show(current) {
    const built = builtProofs();
    rungs.forEach(({ id, title }, at) => {
      const [rung, label] = [node.children[at], say("page-build-rung", { number: at + 1, title, state: id in built ? "done" : "open" })];
      rung.setAttribute("aria-label", label);
      rung.setAttribute("title", label);
      rung.setAttribute("aria-current", id === current ? "step" : "false");
      rung.classList.toggle("done", id in built);
    });
    const at = rungs.findIndex(({ id }) => id === current);
    return [...rungs.slice(at + 1), ...rungs.slice(0, at)].find(({ id }) => !(id in built));
  }
  return { node, show };
}
