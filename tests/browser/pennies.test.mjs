// Play and Prove with one penny, and with more than two.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, download, drag, inspect, pennyclip, press, sees, serve, square, tab, visit } from "./harness.mjs";

const home = await serve();
const howMany = (page) => page.getByRole("combobox", { name: "Pennies", exact: true });

async function graded(page) {
  const sheet = await download(page, "Download the sheet");
  return pennyclip("grade", sheet, "--no-figures").rows.map((row) => `${row.pennies.length} ${row.status}`);
}

test("an odd board takes one penny, and its games are graded beside those of four", () =>
  visit(home, LAPTOP, async (page) => {
    await page.getByRole("combobox", { name: "Board", exact: true }).selectOption("5x5");
    await sees(page, "Place the penny.");
    await square(page, "3,3").click();
    for (const [from, to] of pennyclip("prove", "5x5", "3,3", "--no-figures").tiling) await drag(page, from, to);
    await sees(page, "Paperclips win!");
    await inspect(page, "play-one-penny");
    assert.deepEqual(await graded(page), ["1 right"]);

    await page.getByRole("combobox", { name: "Board", exact: true }).selectOption("4x4");
    await sees(page, "Place the first penny.");
    await howMany(page).selectOption("4");
    for (const penny of ["1,2", "2,1", "3,3"]) await square(page, penny).click();
    await page.reload();
    await sees(page, "Place penny 4 of 4.");
    await square(page, "4,4").click();
    await press(page, "Show the answer");
    await sees(page, "The dark square (1,1) has no free neighbor");
    await press(page, "No cover: pennies win");
    await inspect(page, "play-four-pennies");
    assert.deepEqual(await graded(page), ["1 right", "4 right"]);
  }));

test("the computer places as many as a link asks for, and the sheet has a column for each", () =>
  visit(`${home}#play?board=6x6&count=4&side=paperclips`, PHONE, async (page) => {
    await sees(page, "The computer puts pennies on");
    const pennies = new URLSearchParams(page.url().split("?")[1]).get("pennies");
    const { winner } = pennyclip("prove", "6x6", pennies, "--no-figures");
    await press(page, "No cover: pennies win");
    await sees(page, winner === "pennies" ? "You are right." : "But there is a cover.");
    await inspect(page, "play-four-phone");
    assert.deepEqual(await graded(page), [winner === "pennies" ? "4 right" : "4 wrong"]);
  }));

test("an older link keeps its two pennies on an odd board, and a bad count is named", async () => {
  await visit(`${home}#play?board=3x3&pennies=1,1+2,1&clips=3,1:3,2`, LAPTOP, async (page) => {
    await sees(page, "5 squares are free");
    assert.equal(await howMany(page).inputValue(), "2");
  });
  await visit(`${home}#play?board=4x4&count=9`, LAPTOP, async (page) => {
    await sees(page, "from 1 to 8 pennies");
    await square(page, "1,1").waitFor();
  });
});

test("Prove takes up a game of one penny, and maps the squares that can be left bare", () =>
  visit(`${home}#play?board=5x5`, LAPTOP, async (page) => {
    await square(page, "2,1").click();
    await tab(page, "Prove");
    await press(page, "Map of squares to leave bare");
    await sees(page, "On 13 of the 25 squares, a penny leaves a board that paperclips can cover.");
    assert.match(page.url(), /pennies=2,1&/);
    await inspect(page, "prove-one-penny");
  }));

test("a conjecture is about as many pennies as were in play", () =>
  visit(`${home}#play?board=5x5`, LAPTOP, async (page) => {
    await square(page, "2,1").click();
    await tab(page, "Conjecture");
    await page.getByRole("textbox").fill("paperclips win exactly when the penny is on a dark square");
    await page.keyboard.press("Enter");
    await sees(page, "Your rule works!");
    await page.reload();
    await sees(page, "Your rule works!");
    await inspect(page, "conjecture-one-penny");
  }));
