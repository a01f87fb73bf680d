// Words a page's messages. They come from script.rs as patterns, so that no page needs a Fluent parser.

/** @typedef {(string | {value: string} | Selection)[]} Pattern */
/** @typedef {{select: string, variants: [string | number, Pattern][], otherwise: Pattern}} Selection */
/** @typedef {Record<string, string | number>} Values */

/** @typedef {{language: string, name: string, messages: Record<string, Pattern>, data?: object}} Wording `data` replaces parts of the page's. */

export const LANGUAGE_KEY = "pennyclip/language";

/** The page's own, and then any that it offers. @type {Wording[]} */
export const languages = [
  JSON.parse(document.getElementById("wording")?.textContent ?? ""),
  ...JSON.parse(document.getElementById("translations")?.textContent ?? "[]"),
];
export const wording = languages.length > 1 ? chosenWording() : languages[0];
const plurals = new Intl.PluralRules(wording.language);

/** The one that the address names, or else the one chosen last, or else the browser's. */
function chosenWording() {
  const wishes = [new URLSearchParams(location.search).get("language"), lastChosenLanguage(), ...navigator.languages];
  const found = wishes.flatMap((tag) => languages.filter((it) => it.language === tag?.toLowerCase().split("-")[0]));
  const chosen = found[0] ?? languages[0];
  document.documentElement.lang = chosen.language;
  return chosen;
}

function lastChosenLanguage() {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}

/**
 * `say("page-play-cover", { count })`. The id is a literal, so that a test can check every use.
 * A number chooses a plural and is printed with its thousands parted.
 * @param {string} id
 * @param {Values} values
 */
export function say(id, values = {}) {
  return filledIn(wording.messages[id] ?? [id], values);
}

/** Takes in the messages of scripts that only some pages hold. @param {Record<string, Pattern>} messages */
export function learn(messages) {
  Object.assign(wording.messages, messages);
}

/** Whole sentences, one after another. Empty ones are left out. @param {string[]} all */
export function sentences(...all) {
  return all.filter(Boolean).join(" ");
}

/** @param {Pattern} pattern @param {Values} values @returns {string} */
function filledIn(pattern, values) {
  const words = pattern.map((part) => {
    if (typeof part === "string") return part;
    if ("select" in part) return filledIn(variantFor(part, values[part.select]), values);
    const value = values[part.value] ?? `{$${part.value}}`;
    return typeof value === "number" ? value.toLocaleString(wording.language) : value;
  });
  return words.join("");
}

/** @param {Selection} selection @param {string | number} value */
function variantFor({ variants, otherwise }, value) {
  const plural = typeof value === "number" ? plurals.select(value) : null;
  const variant = variants.find(([key]) => key === value || key === plural);
  return variant ? variant[1] : otherwise;
}
