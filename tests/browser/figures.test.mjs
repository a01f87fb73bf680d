import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { LAPTOP, PHONE, download, drag, inspect, pennyclip, press, scratch, sees, serve, square, tab, visit } from "./harness.mjs";
import { TABLET, pick, sameBytes, settled, unfold } from "./teacher.mjs";

const url = `${await serve()}#figures`;
mkdirSync(join(scratch, "typed"));

async function command(page) {
  await settled(page);
  return page.locator(".command code").textContent();
}

/** Requires that the command on show, as a shell reads it, writes the bytes that Download gives. */
async function matchesItsCommand(page) {
  const line = await command(page);
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" }).trimEnd().split("\n");
  const path = await download(page, "Download");
  assert.deepEqual([words[0], ...words.slice(-2)], ["pennyclip", "-o", basename(path)]);
  const typed = join(scratch, "typed", basename(path));
  pennyclip(...words.slice(1, -1), typed);
  assert.ok(sameBytes(path, typed), line);
}

test("a figure is tapped together, and every format is what its command writes", () =>
  visit(url, LAPTOP, async (page) => {
    await square(page, "1,1").waitFor();
    await settled(page);
    await inspect(page, "figures-first");
    await pick(page, "Board", "6x4");
    await square(page, "6,4").waitFor();
    for (const place of ["1,4", "4,2"]) await square(page, place).click();
    await pick(page, "Answer", "A cover, or why there is none");
    await page.getByLabel("Caption").fill(`It's <b>"$5"</b> & more!`);
    assert.match(await command(page), /^pennyclip draw 6x4 1,4 4,2 --answer --caption /);
    assert.match(await page.locator(".drawing img").getAttribute("alt"), /<b>"\$5"<\/b> & more!$/);
    await inspect(page, "figures-cover");
    for (const format of ["PNG, for Google Docs", "SVG, for Word", "PDF, to print", "TikZ, for LaTeX"]) {
      await pick(page, "Format", format);
      await matchesItsCommand(page);
    }
    const before = await command(page);
    await page.reload();
    await square(page, "6,4").waitFor();
    assert.equal(await command(page), before);
  }));

test("a painted board takes paperclips, highlights and a frame, and a second board beside it", () =>
  visit(url, TABLET, async (page) => {
    await press(page, "Paint");
    await page.getByRole("dialog").locator('[aria-label^="(4,4)"]').click();
    await page.getByRole("dialog").locator('[aria-label^="(3,4)"]').click();
    await page.getByRole("dialog").getByRole("button", { name: /^Use/ }).click();
    await sees(page, "##../");
    await press(page, "Paperclips");
    await drag(page, "1,1", "2,1");
    for (const place of ["1,2", "1,3"]) await square(page, place).click();
    await press(page, "Highlight");
    await square(page, "4,1").click();
    await press(page, "Frame");
    for (const place of ["3,1", "4,3"]) await square(page, place).click();
    assert.equal(await command(page), 'pennyclip draw "##../####/####/####" --clip 1,1:2,1 1,2:1,3 --highlight 4,1 --window 3,1:4,3 -o figure.png');
    await press(page, "Add a board beside it");
    await press(page, "Clear the squares");
    await page.getByLabel("Circuit", { exact: true }).check();
    await pick(page, "Inks", "Black and white");
    await unfold(page, "Size and lettering");
    await page.getByLabel("Width").fill("9cm");
    await page.getByLabel("Width").blur();
    assert.match(await command(page), / \+ "##.*" --circuit --theme bw --width 9cm /);
    await matchesItsCommand(page);
    await inspect(page, "figures-tablet");
  }));

test("a general board is tapped by its own names, from the keyboard", () =>
  visit(url, LAPTOP, async (page) => {
    await page.getByLabel("Or type a size").fill("2kx2");
    await page.keyboard.press("Enter");
    await square(page, "10,2").focus();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    assert.equal(await command(page), "pennyclip draw 2kx2 2k-1,2 -o figure.png");
    await unfold(page, "More layers");
    await settled(page);
    await inspect(page, "figures-general");
    await matchesItsCommand(page);
  }));

test("puzzles come with their key, and the pennies come back afterwards", () =>
  visit(url, LAPTOP, async (page) => {
    await square(page, "2,2").click();
    await pick(page, "Kind", "Puzzles, with a key");
    await settled(page);
    assert.equal(await page.locator(".drawing img").count(), 2);
    await pick(page, "Page", "2");
    assert.match(await command(page), /--puzzles 6 --only 2 -o key.png$/);
    await inspect(page, "figures-puzzles");
    await matchesItsCommand(page);
    await pick(page, "Format", "PDF, to print");
    await matchesItsCommand(page);
    await pick(page, "Kind", "A life-size board");
    assert.match(await command(page), /4x4 2,2 --life-size/);
    await matchesItsCommand(page);
  }));

test("what cannot be drawn says why, and nothing stale can be downloaded", () =>
  visit(url, LAPTOP, async (page) => {
    for (const place of ["1,1", "4,4"]) await square(page, place).click();
    await settled(page);
    await pick(page, "Answer", "Only a cover");
    await sees(page, "There is no cover to draw");
    assert.equal(await page.getByRole("button", { name: "Download" }).getAttribute("aria-disabled"), "true");
    await page.getByLabel("Or type a size").fill("reducks");
    await page.keyboard.press("Enter");
    await sees(page, "reducks");
    await inspect(page, "figures-refused");
    await pick(page, "Answer", "Not shown");
    assert.equal(await command(page), "pennyclip draw 4x4 1,1 4,4 -o figure.png");
  }));

test("the picture, its code and its command can be copied", () =>
  visit(url, { ...LAPTOP, permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    const copied = async (name) => {
      await settled(page);
      await press(page, name);
      await sees(page, "Copied.");
      return page.evaluate(async () => [(await navigator.clipboard.read())[0].types, await navigator.clipboard.readText()]);
    };
    await square(page, "1,1").waitFor();
    assert.deepEqual((await copied("Copy picture"))[0], ["image/png"]);
    await pick(page, "Format", "TikZ, for LaTeX");
    assert.match((await copied("Copy code"))[1], /\\begin\{tikzpicture\}/);
    await square(page, "1,1").click();
    assert.equal((await copied("Copy command"))[1], "pennyclip draw 4x4 1,1 -o figure.tex");
  }));

test("on a phone the teacher's views are at the foot of the page", () =>
  visit(url.split("#")[0], PHONE, async (page) => {
    assert.equal(await page.locator("header").getByRole("link", { name: "Figures" }).count(), 0);
    await tab(page, "Figures");
    await page.locator(".drawing img").waitFor();
    await inspect(page, "figures-phone");
  }));

test("covers, and puzzles of four pennies, are what their commands write", () =>
  visit(url, LAPTOP, async (page) => {
    await square(page, "1,1").waitFor();
    await pick(page, "Kind", "All the covers");
    for (const place of ["1,4", "4,2"]) await square(page, place).click();
    assert.equal(await command(page), "pennyclip count 4x4 1,4 4,2 --all -o covers.png");
    await matchesItsCommand(page);
    await inspect(page, "figures-covers");
    await pick(page, "Kind", "Covers picked at random");
    await matchesItsCommand(page);
    await pick(page, "Board", "8x2");
    await pick(page, "Kind", "Covers of two rows, by how they end");
    assert.match(await command(page), /^pennyclip count 8x2 --grouped/);
    await matchesItsCommand(page);
    await page.getByRole("combobox", { name: "Kind", exact: true }).selectOption("puzzles");
    await page.getByLabel("Pennies in a game").fill("4");
    assert.match(await command(page), /--pennies 4/);
    await matchesItsCommand(page);
  }));
