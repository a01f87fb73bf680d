import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, PROJECTOR, inspect, pennyclip, press, scratch, sees, square, visit } from "./harness.mjs";

pennyclip("lesson", "redux", "-o", "class");
const file = (name) => pathToFileURL(join(scratch, "class", name)).href;

test("slides.html steps by clicker, with all text in its place and no request", () =>
  visit(file("slides.html"), PROJECTOR, async (page) => {
    const shown = () => page.locator(".slide.current").innerText();
    await page.keyboard.press("PageDown");
    await inspect(page, "slides-projector");
    const seen = [];
    for (let before; before !== page.url(); await page.keyboard.press("PageDown")) {
      before = page.url();
      seen.push(await shown());
      const overflow = (parts) => parts.filter((it) => it.scrollHeight > it.clientHeight + 4).map((it) => it.textContent);
      assert.deepEqual(await page.locator(".current .part.shown").evaluateAll(overflow), []);
    }
    const question = seen.findIndex((text) => text.includes("Task 3"));
    assert.deepEqual([0, 1].map((click) => seen[question + click].includes("Answer.")), [false, true]);
  }));

test("play.html is played with no server", () =>
  visit(file("play.html"), PHONE, async (page) => {
    await page.getByRole("combobox", { name: "Board" }).selectOption("narrows");
    for (const penny of ["3,4", "4,2"]) await square(page, penny).tap();
    assert.equal(await page.getByRole("button", { name: "Can it be finished?" }).count(), 0);
    await press(page, "Show the answer");
    await sees(page, "Pennies win.");
    assert.equal(await page.getByLabel(/diamond/).count(), 10);
    await inspect(page, "offline-phone");

    await press(page, "New game");
    for (const penny of ["7,2", "2,4"]) await square(page, penny).tap();
    for (let clips = 0; clips < 19; clips++) {
      await press(page, "Hint");
      await sees(page, "One cover has");
      for (const end of (await page.getByRole("status").textContent()).match(/\d,\d/g)) await square(page, end).tap();
    }
    await sees(page, "Paperclips win!");
    await page.reload();
    await page.getByRole("cell", { name: "(7,2)" }).waitFor();
  }));
