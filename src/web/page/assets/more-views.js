// The teacher's views, in a page that holds them.

import { say } from "../../../wording/say.js";
import { el } from "./dom.js";
/** @import { View } from "./dom.js" */

/** Filled by teacher/views.js. @type {{name: string, label: string, view: View}[]} */
export const teachersViews = [];

/** Puts their links beside the pupils' own, or on a phone at the foot of the page. @param {HTMLElement[]} links */
export function showTeachersLinks(links) {
  if (!links.length) return;
  for (const link of links) link.lang = "en";
  const title = el("span", { id: "for-teachers" }, say("page-for-teachers"));
  const nav = el("nav", { class: "teachers", "aria-labelledby": title.id }, title, ...links);
  const phone = matchMedia("(max-width: 46rem)");
  const place = () => (phone.matches ? document.querySelector("main")?.after(nav) : document.querySelector("header")?.append(nav));
  phone.addEventListener("change", place);
  place();
}
