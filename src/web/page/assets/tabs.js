// The views that the teacher offers, as tabs that the address chooses between.

import { say } from "../../../wording/say.js";
import { ask, askBoard, served } from "./api.js";
import { boxingView } from "./boxing.js";
import { buildView } from "./build.js";
import { conjectureView } from "./conjecture.js";
import { el, isOffered } from "./dom.js";
import { offerLanguages } from "./language.js";
import { showTeachersLinks } from "./more-views.js";
import { boardPicker } from "./picker.js";
import { Place, readAddress } from "./place.js";
import { playView } from "./play.js";
import { proveView } from "./prove.js";
/** @import { View } from "./dom.js" */
/** @import { Referee } from "./play.js" */
/** @import { Keeping } from "./record.js" */

/** @typedef {{name: string, label: string, view: View}} Tab */

/** @type {Referee} */
export const libraryReferee = {
  board: (word, signal) => askBoard(word ?? served.boards?.[0], signal),
  rule: (board, { pennies, clips }, signal) =>
    ask("game", { board: board.word, pennies: pennies.join(" "), clips: clips.map((clip) => clip.join(":")).join(" ") }, signal),
  picker: boardPicker,
  knowsRest: true,
};

/** @param {Keeping} [keeping] @returns {Tab[]} */
export function pupilsTabs(keeping) {
  const all = [
    { name: "play", label: say("page-view-play"), make: () => playView(libraryReferee, new Place("play"), keeping) },
    { name: "prove", label: say("page-view-prove"), make: proveView },
    { name: "build", label: say("page-view-build"), make: buildView },
    { name: "conjecture", label: say("page-view-conjecture"), make: conjectureView },
    { name: "boxing", label: say("page-view-boxing"), make: boxingView },
  ];
  return all.filter(({ name }) => isOffered(name)).map(({ name, label, make }) => ({ name, label, view: make() }));
}

/** Opens the tab that the address names, or else the first. @param {Tab[]} offered @param {Tab[]} teachers */
export function showTabs(offered, teachers = []) {
  const tabs = [...offered, ...teachers].map((tab) => ({ ...tab, link: el("a", { href: `#${tab.name}` }, tab.label) }));

  function route() {
    const { view, link } = readAddress();
    const current = tabs.find((tab) => tab.name === view) ?? tabs[0];
    for (const tab of tabs) {
      if (tab === current) tab.link.setAttribute("aria-current", "page");
      else tab.link.removeAttribute("aria-current");
    }
    if (!("lesson" in served)) document.title = say("page-title", { view: current.label });
    document.querySelector("main")?.replaceChildren(current.view.node);
    current.view.open(view && view !== current.name ? {} : link);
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
