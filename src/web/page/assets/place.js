// Where a view is. Each game, proof, claim or match is a work, which is saved at every change.
//
// The address only shows the work, and a history entry only names it. So Back, a reload and a tab all find the work
// as it was last left, and none of them can put an older state over a newer.

import { Requests } from "./dom.js";
import { freshId, recall, remember } from "./store.js";

/** @typedef {Record<string, string>} Fields */
/**
 * @typedef {object} Work
 * @property {string} id
 * @property {Fields} link What its address holds.
 * @property {Fields} own What a link must not hold, such as a secret move.
 * @property {number} changed When.
 * @property {string} tab The browser tab that changed it.
 */

/** How many works of each view Back can return to whole. An older one opens from its address. */
const MOST_WORKS = 20;

const THIS_TAB = tabId();

function tabId() {
  try {
    return (sessionStorage.pennyclipTab ??= freshId());
  } catch {
    return freshId();
  }
}

/** @param {string} view @param {Fields} fields */
export function address(view, fields) {
  const query = String(new URLSearchParams(filled(fields)));
  return `#${view}${query && "?"}${query.replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
}

export function readAddress() {
  const [view, ...query] = location.hash.slice(1).split("?");
  return { view, link: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/** @param {Fields} fields */
function filled(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** @param {Fields} link @returns {Work} */
function newWork(link) {
  return { id: freshId(), link, own: {}, changed: 0, tab: THIS_TAB };
}

/** The one changed last comes last. @param {string} view */
export function worksOf(view) {
  const areFields = (/** @type {Fields} */ fields) => Object.values(fields).every((value) => typeof value === "string");
  return recall(view, (/** @type {Work[]} */ works) => works.every((it) => areFields(it.link) && areFields(it.own))) ?? [];
}

/** @param {string} view @returns {Work | undefined} */
export function latestWork(view) {
  return worksOf(view).at(-1);
}

export class Place extends Requests {
  /** @param {string} view */
  constructor(view) {
    super();
    this.view = view;
    this.work = newWork({});
    /** Whether it was reached by its tab, and not by a link or by Back. */
    this.isByTab = false;
  }

  /** Takes up the work that the history entry names, or else the one that `link` stands for. @param {Fields} link */
  enter(link) {
    const works = worksOf(this.view);
    const [named, latest] = [works.find((it) => it.id === history.state?.work), works.at(-1)];
    const isBare = Object.keys(link).length === 0;
    this.isByTab = isBare && !named;
    if (named) {
      this.work = named;
    } else if (latest && (isBare || address(this.view, link) === address(this.view, latest.link))) {
      // Two tabs that shared a work would overwrite each other.
      this.work = latest.tab === THIS_TAB ? latest : { ...latest, id: freshId(), changed: 0 };
    } else {
      this.work = newWork(link);
    }
    this.renew();
    this.show("replaceState");
  }

  /** Saves the work. Looking at it changes nothing, so it does not become the latest. @param {Fields} link @param {Fields} own */
  keep(link, own = {}) {
    const next = { ...this.work, link: filled(link), own: filled(own) };
    if (this.work.changed && JSON.stringify(next) === JSON.stringify(this.work)) return;
    this.work = { ...next, changed: Date.now(), tab: THIS_TAB };
    const others = worksOf(this.view).filter((it) => it.id !== next.id);
    remember(this.view, [...others, this.work].slice(-MOST_WORKS));
    if (this.isOnShow) this.show("replaceState");
  }

  /** Starts another work, and lets Back return to this one. */
  leave() {
    const isOnShow = this.isOnShow;
    this.work = newWork({});
    this.renew();
    if (isOnShow) this.show("pushState");
  }

  get isOnShow() {
    return history.state?.work === this.work.id;
  }

  /** @param {"pushState" | "replaceState"} how */
  show(how) {
    try {
      history[how]({ work: this.work.id }, "", address(this.view, this.work.link));
    } catch {
      // Safari limits how often this may be done, and a long drag can pass the limit.
    }
  }
}

/** The place of a view that is part of a lesson's task. It has no address, and always returns to its latest work. */
export class TaskPlace extends Place {
  enter() {
    this.work = latestWork(this.view) ?? this.work;
    this.renew();
  }

  show() {}
}
