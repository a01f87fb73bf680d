// A text area with numbered lines, one of which can be marked as mistaken.
//
// The text is laid out twice, one on the other: in the area, and unseen in lines that carry the numbers and the mark.

import { box, el } from "../dom.js";

/** @param {string} label @param {(text: string) => void} typed */
export function lineEditor(label, typed) {
  const area = el("textarea", { "aria-label": label, spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
  const lines = el("div", { class: "numbered", "aria-hidden": "true" });
  const node = box("editor", box("", lines, area));

  /** Only the lines that differ are replaced, so a mark stays on its line as others are typed. */
  function mirror() {
    const [now, old] = [area.value.split("\n"), [...lines.children]];
    const most = Math.min(now.length, old.length);
    let [same, sameAtEnd] = [0, 0];
    while (same < most && old[same].textContent === now[same]) same++;
    while (same + sameAtEnd < most && old.at(-1 - sameAtEnd)?.textContent === now.at(-1 - sameAtEnd)) sameAtEnd++;
    const fresh = document.createDocumentFragment();
    for (const line of now.slice(same, now.length - sameAtEnd)) fresh.append(el("div", {}, line));
    old.slice(same, old.length - sameAtEnd).forEach((line) => line.remove());
    lines.insertBefore(fresh, lines.children[same] ?? null);
  }

  area.addEventListener("input", () => {
    mirror();
    typed(area.value);
  });

  return {
    node,
    area,
    /** @param {string} text */
    show(text) {
      area.value = text;
      mirror();
    },
    /** @param {number | null} number */
    mark(number) {
      lines.querySelector(".mistaken")?.classList.remove("mistaken");
      if (number) lines.children[number - 1]?.classList.add("mistaken");
      area.setAttribute("aria-invalid", String(Boolean(number)));
    },
    /** @param {number} number */
    goTo(number) {
      const start = area.value.split("\n").slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
      area.setSelectionRange(start, start);
      area.focus({ preventScroll: true });
      lines.children[number - 1]?.scrollIntoView({ block: "center" });
    },
    /** Puts `block` in lines of its own, after the line that holds the caret, or at the end if there is none yet. @param {string} block */
    insert(block) {
      const lineEnd = area.selectionEnd ? area.value.indexOf("\n", area.selectionEnd) : -1;
      const at = lineEnd < 0 ? area.value.length : lineEnd;
      const text = `${area.value.slice(0, at).endsWith("\n") ? "" : "\n"}\n${block}\n`;
      area.focus({ preventScroll: true });
      area.setSelectionRange(at, at);
      // Only this way can the insertion be undone.
      if (!document.execCommand("insertText", false, text)) {
        area.setRangeText(text, at, at, "end");
        area.dispatchEvent(new Event("input"));
      }
      lines.children[area.value.slice(0, area.selectionEnd).split("\n").length - 1]?.scrollIntoView({ block: "nearest" });
    },
  };
}
