// Small helpers for building the page. Text only ever goes in as text.

import { say, wording } from "../../../wording/say.js";
/** @import { Picture, Refusal } from "./replies.js" */

/** @typedef {{node: HTMLElement, open: (link: Record<string, string>) => Promise<unknown>}} View */

/** What the library put in the page. @type {unknown} */
export const data = { ...JSON.parse(document.getElementById("data")?.textContent ?? "{}"), ...wording.data };

/** Whether the teacher lets pupils have a view, or `answers` within the views. @param {string} name */
export function isOffered(name) {
  return /** @type {{views?: string[]}} */ (data).views?.includes(name) ?? true;
}

/** A complaint in the words of the command line. */
export class Complaint extends Error {
  /** @param {Refusal} error @param {boolean} mayPass Whether the same question may yet be answered. */
  constructor({ message, hints, place }, mayPass = false) {
    super(message);
    this.mayPass = mayPass;
    this.hints = hints;
    this.place = place;
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {string} kind @param {(Node | string)[]} children */
export function box(kind, ...children) {
  return el("div", { class: kind }, ...children);
}

/** Only for what the library wrote, which has escaped every word in it. @param {string} html */
export function markup(html) {
  const template = el("template");
  template.innerHTML = html;
  return template.content;
}

/** @param {string | Node} label @param {(event: MouseEvent) => unknown} act @param {Record<string, string>} attributes */
export function button(label, act, attributes = {}) {
  const node = el("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", (event) => node.getAttribute("aria-disabled") !== "true" && act(event));
  return node;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. @param {HTMLElement} node @param {boolean} isEnabled */
export function enable(node, isEnabled) {
  node.setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {string} label @param {HTMLElement} control @param {string} kind */
export function field(label, control, kind = "") {
  return el("label", { class: `field ${kind}` }, el("span", {}, label), control);
}

/** @param {string[][]} options Each a value and its label. @param {() => unknown} change */
export function menu(options, change = () => {}) {
  const node = el("select", {}, ...options.map(([value, label]) => el("option", { value }, label ?? value)));
  node.addEventListener("change", change);
  return node;
}

/** Chooses `value` if the menu has it, else the first option. @param {HTMLSelectElement} node @param {string | undefined} value */
export function choose(node, value) {
  node.selectedIndex = Math.max(0, [...node.options].findIndex((option) => option.value === value));
}

/** @param {Picture} picture @param {string} kind */
export function image(picture, kind = "") {
  const src = `data:image/svg+xml,${encodeURIComponent(picture.svg)}`;
  return el("img", { src, alt: picture.alt, class: kind });
}

/** What a pupil calls the board that `word` names, such as `ring` or `aztec:3`. @param {string} word */
export function boardName(word) {
  const [name, ...order] = word.split(":");
  return [say("page-board-name", { name }), ...order].join(":");
}

/** Errors are written to follow "error:" in a terminal, and here they stand alone. @param {string} text */
function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What the terminal puts in backticks. @param {string} text */
function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

/** A place for errors, and a way to run work whose errors go there. */
export function errorBox() {
  const node = el("div", { class: "error", role: "alert" });
  /** @param {() => unknown} work */
  async function attempt(work) {
    try {
      node.replaceChildren();
      await work();
    } catch (error) {
      // The state that asked has gone.
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (!(error instanceof Complaint)) throw error;
      const again = error.mayPass ? [button(say("page-error-again"), () => attempt(work))] : [];
      const place = error.place ? [el("pre", { "aria-hidden": "true" }, error.place)] : [];
      const hints = error.hints.map((hint) => el("p", {}, ...withCode(say("page-error-hint", { hint }))));
      node.replaceChildren(el("strong", {}, ...withCode(capitalized(error.message))), ...place, ...hints, ...again);
    }
  }
  addEventListener("online", () => node.querySelector("button")?.click());
  return { node, attempt };
}

/** The questions that one part of the page is waiting on. */
export class Requests {
  asking = new AbortController();

  /** Drops every request made so far, whose reply would be about a state that has gone. Gives the signal for new ones. */
  renew() {
    this.asking.abort();
    this.asking = new AbortController();
    return this.asking.signal;
  }

  get signal() {
    return this.asking.signal;
  }
}

/** `work` run one call at a time. Calls that arrive meanwhile become one more. @param {() => Promise<unknown>} work */
export function latest(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}

/** @param {string} name @param {Blob} blob */
export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
