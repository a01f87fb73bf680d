// The views that the teacher offers, as tabs that the address chooses between.

import { say } from "../../../wording/say.js";
import { ask, askBoard, served } from "./api.js";
import { boxingView } from "./boxing.js";
import { buildView } from "./build.js";
import { coloringView } from "./coloring.js";
import { conjectureView } from "./conjecture.js";
import { el, isOffered } from "./dom.js";
import { offerLanguages } from "./language.js";
import { showTeachersLinks } from "./more-views.js";
import { boardPicker } from "./picker.js";
import { pieceChooser } from "./piece-chooser.js";
import { piecePlayView } from "./piece-play.js";
import { Place, address, readAddress } from "./place.js";
import { playView } from "./play.js";
import { proveView } from "./prove.js";
/** @import { View } from "./dom.js" */
/** @import { Referee } from "./play.js" */
/** @import { Keeping } from "./record.js" */

/** @typedef {{name: string, label: string, view: View, others?: Record<string, View>}} Tab `others` have addresses of their own, and no tab. */

/** @type {Referee} */
export const libraryReferee = {
  board: (word, signal) => askBoard(word ?? served.boards?.[0], signal),
  rule: (board, { pennies, clips }, signal) =>
    ask("game", { board: board.word, pennies: pennies.join(" "), clips: clips.map((clip) => clip.join(":")).join(" ") }, signal),
  picker: boardPicker,
  knowsRest: true,
};

/** @type {Referee["otherPieces"]} */
const wayToOtherPieces = (board) => pieceChooser(({ name }) => location.assign(address("pieces", { piece: name, board: board()?.word ?? "" }))).node;

/** @param {Keeping} [keeping] @returns {Tab[]} */
export function pupilsTabs(keeping) {
  // A lesson sets its other pieces in its tasks.
  const hasPieces = !("lesson" in served);
  const referee = hasPieces ? { ...libraryReferee, otherPieces: wayToOtherPieces } : libraryReferee;
  /** @type {{name: string, label: string, make: () => View, more?: () => Record<string, View>}[]} */
  const all = [
    { name: "play", label: say("page-view-play"), make: () => playView(referee, new Place("play"), keeping), more: hasPieces ? () => ({ pieces: piecePlayView() }) : undefined },
    { name: "prove", label: say("page-view-prove"), make: proveView },
    { name: "build", label: say("page-view-build"), make: buildView, more: () => ({ coloring: coloringView() }) },
    { name: "conjecture", label: say("page-view-conjecture"), make: conjectureView },
    { name: "boxing", label: say("page-view-boxing"), make: boxingView },
  ];
  return all.filter(({ name }) => isOffered(name)).map(({ name, label, make, more }) => ({ name, label, view: make(), others: more?.() }));
}

/** Opens the tab that the address names, or else the first. @param {Tab[]} offered @param {Tab[]} teachers */
export function showTabs(offered, teachers = []) {
  const tabs = [...offered, ...teachers].map((tab) => ({ ...tab, link: el("a", { href: `#${tab.name}` }, tab.label) }));

  function route() {
    const { view, link } = readAddress();
    const owner = tabs.find((tab) => Object.hasOwn(tab.others ?? {}, view));
    const current = owner ?? tabs.find((tab) => tab.name === view) ?? tabs[0];
    const [name, shown] = owner?.others ? [view, owner.others[view]] : [current.name, current.view];
    // A tab returns to whichever of its views was last on show.
    current.link.href = `#${name}`;
    for (const tab of tabs) {
      if (tab === current) tab.link.setAttribute("aria-current", "page");
      else tab.link.removeAttribute("aria-current");
    }
    if (!("lesson" in served)) document.title = say("page-title", { view: current.label });
    document.querySelector("main")?.replaceChildren(shown.node);
    shown.open(view && view !== name ? {} : link);
  }

  for (const { link } of tabs) {
    link.addEventListener("click", (event) => {
      // A link to the address already shown would do nothing at all.
      if (link.hash !== location.hash) return;
      event.preventDefault();
      history.replaceState(null, "");
      route();
    });
  }
  const links = tabs.map((tab) => tab.link);
  if (tabs.length > 1) document.querySelector("header")?.append(el("nav", { "aria-label": say("page-views") }, ...links.slice(0, offered.length)));
  showTeachersLinks(links.slice(offered.length));
  offerLanguages();
  // Two games may have one address, so `hashchange` would miss some steps of Back.
  addEventListener("popstate", () => {
    route();
    // The link that was followed may have gone with its view.
    if (document.activeElement === document.body) links.find((link) => link.hasAttribute("aria-current"))?.focus();
  });
  route();
}
