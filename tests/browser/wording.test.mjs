import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAPTOP, download, pennyclip, press, scratch, sees, square, visit } from "./harness.mjs";

pennyclip("lesson", "redux", "-o", "class");

/** The address of a copy of one of the lesson's pages, with `reword` applied to its wording. */
function reworded(name, reword) {
  const html = readFileSync(join(scratch, "class", name), "utf8").replace(/(?<=id="wording">)[^<]*/, (json) => {
    const wording = JSON.parse(json);
    reword(wording);
    return JSON.stringify(wording);
  });
  writeFileSync(join(scratch, name), html);
  return pathToFileURL(join(scratch, name)).href;
}

test("plurals follow the language, and an exact number comes first", () => {
  const url = reworded("play.html", (wording) => {
    const form = (key) => [key, [{ value: "count" }, ` is ${key}`]];
    wording.language = "pl";
    wording.messages["page-play-cover"] = [{ select: "count", variants: [6, "few", "many"].map(form), otherwise: ["other"] }];
  });
  return visit(url, LAPTOP, async (page) => {
    await page.getByRole("combobox", { name: "Board" }).selectOption("narrows");
    for (const penny of ["7,2", "2,4"]) await square(page, penny).click();
    const expected = { 36: "many", 34: "few", 22: "few", 14: "many", 6: "6", 4: "few" };
    for (let free = 36; free >= 4; free -= 2) {
      await press(page, "Hint");
      await sees(page, "One cover has");
      for (const end of (await page.getByRole("status").textContent()).match(/\d,\d/g)) await square(page, end).click();
      if (free in expected) await sees(page, `. ${free} is ${expected[free]}`);
    }
  });
});

test("with every message reworded, a game goes the same and is stored the same", () => {
  const url = reworded("play.html", ({ messages }) => {
    for (const id of Object.keys(messages)) messages[id] = [id];
  });
  return visit(url, LAPTOP, async (page) => {
    await page.getByRole("combobox", { name: "page-picker-label" }).selectOption("narrows");
    await page.getByRole("combobox", { name: "page-play-side" }).selectOption("pennies");
    // Labels no longer name their squares. The first row is at the bottom.
    const rows = page.getByRole("grid").getByRole("row");
    const height = await rows.count();
    for (const [x, y] of [[3, 4], [4, 2]]) await rows.nth(height - y).getByRole("gridcell").nth(x - 1).click();
    await sees(page, "page-play-computer-moves page-play-winner");
    await sees(page, "page-record-won-by");
    assert.match(readFileSync(await download(page, "page-record-download"), "utf8"), /"narrows","\(3,4\)","\(4,2\)","page-record-won-by"/);
  });
});

test("the slideshow says where it is, in both of its windows", () =>
  visit(reworded("slides.html", () => {}), LAPTOP, async (page) => {
    assert.match(await page.locator("#status").textContent(), /^Slide 1 of \d+\. /);
    const [presenter] = await Promise.all([page.waitForEvent("popup"), press(page, "Presenter")]);
    await page.keyboard.press("b");
    await sees(presenter, /^Slide 1 of \d+ \(screen is blank\)$/);
    assert.equal(await presenter.title(), `Notes: ${await page.title()}`);
  }));

test("a proof's page steps by its buttons", () => {
  // Beside PDFs, the page holds its own pictures.
  pennyclip("prove", "4x4", "1,1", "1,2", "-o", "proof", "--format", "pdf");
  return visit(pathToFileURL(join(scratch, "proof", "index.html")).href, LAPTOP, async (page) => {
    await press(page, "Next →");
    assert.equal(await page.getByRole("combobox", { name: "Step" }).evaluate((menu) => menu.selectedIndex), 1);
  });
});
