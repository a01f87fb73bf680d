// Controls that the teacher's views share.

import { say } from "../../../../wording/say.js";
import { box, button, choose, el, field, menu } from "../dom.js";
import { given } from "./given.js";
/** @import { Refusal } from "../replies.js" */

/** @typedef {Record<string, string | boolean>} Values By the names of their flags. What is empty or false is left to its default. */

/** Controls, each of which shows and changes one of a view's values. */
export class Settings {
  /** @param {() => Values} values @param {() => unknown} changed */
  constructor(values, changed) {
    this.values = values;
    this.changed = changed;
    /** @type {(() => void)[]} */
    this.showers = [];
  }

  show() {
    this.showers.forEach((show) => show());
  }

  /** @param {string} name @param {string | boolean} value */
  set(name, value) {
    this.values()[name] = value;
    this.changed();
  }

  /** @param {string} name @param {string} label */
  tick(name, label) {
    const input = el("input", { type: "checkbox" });
    input.addEventListener("change", () => this.set(name, input.checked));
    this.showers.push(() => (input.checked = Boolean(this.values()[name])));
    return el("label", { class: "tick" }, input, label);
  }

  /** @param {string} name @param {string} label @param {string[][]} options */
  choice(name, label, options) {
    const select = menu(options, () => this.set(name, select.value));
    this.showers.push(() => choose(select, String(this.values()[name] ?? "")));
    return field(label, select);
  }

  /** @param {string} name @param {string} label @param {Record<string, string>} attributes @param {"input" | "change"} when */
  text(name, label, attributes = {}, when = "input") {
    const input = el("input", { autocomplete: "off", ...attributes });
    input.addEventListener(when, () => this.set(name, input.value));
    this.showers.push(() => {
      const value = String(this.values()[name] ?? "");
      if (input.value !== value && (when === "input" || document.activeElement !== input)) input.value = value;
    });
    return field(label, input);
  }

  /** @param {string} name @param {string} label @param {number} least @param {number} most @param {string} placeholder */
  number(name, label, least, most, placeholder = "") {
    return this.text(name, label, { type: "number", min: String(least), max: String(most), placeholder });
  }
}

/** Those of `values` that are set. @param {Values} values @param {string[]} names @returns {Values} */
export function setOnes(values, names = Object.keys(values)) {
  const trimmed = names.map((name) => /** @type {const} */ ([name, typeof values[name] === "string" ? values[name].trim() : values[name]]));
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

/** The whole number nearest to what was typed, within its range. @param {unknown} typed @param {number} least @param {number} most */
export function within(typed, least, most) {
  return typed ? Math.min(Math.max(Math.round(Number(typed)) || 0, least), most) : undefined;
}

export const inkOptions = () => [["", say("teacher-inks-color")], ["gray", say("teacher-inks-gray")], ["bw", say("teacher-inks-bw")]];

/** @param {Settings} settings @param {string} usual */
export function languageChoice(settings, usual = say("teacher-usual")) {
  return settings.choice("language", say("teacher-language"), [["", usual], ...given.languages]);
}

/** @param {string} usual */
export function textSizeOptions(usual) {
  return [["", usual], ...[9, 10.5, 12, 14, 16, 18, 20, 24].map((points) => [String(points), say("teacher-text-size-points", { points })])];
}

/** @param {string} title @param {(Node | string)[]} children */
export function folded(title, ...children) {
  return el("details", {}, el("summary", {}, title), box("stack", ...children));
}

/** The library's words, with what it puts in backticks set as code. @param {string} text */
export function sentence(text) {
  const capitalized = text.charAt(0).toUpperCase() + text.slice(1);
  return capitalized.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

/** @param {Refusal} refusal */
export function refusalLines({ message, hints }) {
  return [el("strong", {}, ...sentence(message)), ...hints.map((hint) => el("p", {}, ...sentence(hint)))];
}

/** @param {string[]} notes */
export function noteList(notes) {
  return notes.length ? [el("ul", { class: "notes" }, ...notes.map((note) => el("li", {}, ...sentence(note))))] : [];
}

/**
 * Replaces what `node` holds. The focus returns to the control with the same `data-key`, or else goes to `fallback`.
 * @param {HTMLElement} node
 * @param {(Node | string)[]} children
 * @param {HTMLElement} [fallback]
 */
export function refill(node, children, fallback) {
  const focused = node.contains(document.activeElement) ? /** @type {HTMLElement} */ (document.activeElement) : null;
  node.replaceChildren(...children);
  if (!focused) return;
  const keyed = [...node.querySelectorAll("[data-key]")].find((it) => it.getAttribute("data-key") === focused.dataset.key);
  /** @type {HTMLElement | undefined} */ (keyed ?? fallback)?.focus({ preventScroll: true });
}

/** A line that says what is being done, and then what was done. */
export function progressLine() {
  const node = el("p", { class: "progress", role: "status" });
  /** @param {string} words */
  function tell(words) {
    node.classList.remove("busy");
    node.textContent = words;
  }
  /** @template Result @param {string} words @param {() => Promise<Result>} work */
  async function during(words, work) {
    tell(words);
    node.classList.add("busy");
    try {
      return await work();
    } finally {
      if (node.textContent === words) tell("");
    }
  }
  return { node, tell, during };
}

/** A button that takes no second press until its work is over. @param {string} label @param {() => Promise<unknown>} work @param {Record<string, string>} attributes */
export function slowButton(label, work, attributes = {}) {
  let isWorking = false;
  return button(label, async () => {
    if (isWorking) return;
    isWorking = true;
    await work().finally(() => (isWorking = false));
  }, attributes);
}

/** `work`, once calls have stopped coming for a while. @param {number} milliseconds @param {() => unknown} work */
export function afterPause(milliseconds, work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}
