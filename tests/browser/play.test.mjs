import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, PHONE, PROJECTOR, download, drag, inspect, pennyclip, press, sees, serve, square, visit } from "./harness.mjs";

const home = await serve();
const COVER = pennyclip("prove", "4x4", "1,4", "4,2", "--no-figures").tiling;

test("a game by mouse is recorded, survives a reload, and is graded", () =>
  visit(home, PROJECTOR, async (page) => {
    for (const penny of ["1,4", "4,2"]) await square(page, penny).click();
    for (const [from, to] of COVER) {
      assert.doesNotMatch(await page.getByRole("main").getByRole("status").textContent(), /win/);
      await drag(page, from, to);
    }
    await sees(page, "Paperclips win!");
    await inspect(page, "play-projector");
    await press(page, "New game");
    for (const penny of ["1,1", "2,1"]) await square(page, penny).click();
    await press(page, "No cover: pennies win");
    await page.getByLabel("Group").fill("=Group 1");
    await page.getByLabel("Our conjecture").fill('pennies win if they are in the "same" row');
    await page.reload();
    const sheet = await download(page, "Download the sheet");
    assert.match(readFileSync(sheet, "utf8"), /^"'=Group 1","1","4x4"/m);
    assert.deepEqual(pennyclip("grade", sheet, "--no-figures").rows.map((row) => row.status), ["right", "wrong"]);
  }));

test("by touch, a dead end is named, undone, and kept in the link", () =>
  visit(`${home}#play?board=4x4&pennies=1,2+4,4`, PHONE, async (page) => {
    for (const end of ["2,1", "3,1"]) await square(page, end).tap();
    await press(page, "Can it be finished?");
    await sees(page, "No, not from here.");
    await inspect(page, "play-phone");
    await visit(page.url(), LAPTOP, async (other) => {
      await press(other, "Hint");
      await sees(other, "Lift the paperclip from (2,1) and (3,1).");
      await inspect(other, "play-laptop");
    });
    await press(page, "Undo");
    await press(page, "Can it be finished?");
    await sees(page, "Yes, it can be finished");
  }));

test("a phone on its side shows the whole board", () =>
  visit(`${home}#play?board=8x8`, { ...PHONE, viewport: { width: 667, height: 340 } }, async (page) => {
    await square(page, "3,3").focus();
    await page.keyboard.press("Enter");
    await sees(page, "Penny on (3,3).");
    const { y, height } = await page.getByRole("grid").boundingBox();
    assert.ok(y >= 0 && y + height <= 340);
    await inspect(page, "play-sideways");
  }));

test("a game by keyboard alone", () =>
  visit(`${home}#play?board=2x2`, LAPTOP, async (page) => {
    await sees(page, "Place the first penny.");
    while ((await page.evaluate(() => document.activeElement.role)) !== "gridcell") await page.keyboard.press("Tab");
    for (const key of ["Enter", "ArrowUp", "Space", "ArrowRight", "Shift+ArrowDown"]) await page.keyboard.press(key);
    await sees(page, "Paperclips win!");
    assert.equal(await square(page, "2,1").getAttribute("aria-label"), "(2,1) light, paperclip to (2,2)");
  }));

test("the computer takes either side, on a painted board", () =>
  visit(home, PHONE, async (page) => {
    await press(page, "Paint");
    for (const gap of ["1,1", "1,2"]) await page.getByRole("dialog").getByLabel(`(${gap}) square`).click();
    await inspect(page, "paint-phone");
    await press(page, "Use this board");
    await page.getByLabel("(1,1) no square").waitFor();
    await page.getByLabel("You play").selectOption("pennies");
    for (const penny of ["2,2", "3,3"]) await square(page, penny).click();
    await sees(page, "The computer gives up. Pennies win.");
    await press(page, "New game");
    await page.goBack();
    await sees(page, "The computer gives up. Pennies win.");
    await page.getByLabel("You play").selectOption("paperclips");
    await sees(page, "The computer puts pennies on");
    const place = new URLSearchParams(page.url().split("?")[1]);
    const { winner } = pennyclip("prove", place.get("board"), place.get("pennies"), "--no-figures");
    await press(page, "No cover: pennies win");
    await sees(page, winner === "pennies" ? "You are right." : "But there is a cover.");
  }));

test("a bad link says what is wrong, and leaves a board to play on", async () => {
  for (const [link, complaint] of [
    ["play?board=redx", "redux"],
    ["play?board=4x4&pennies=9,9+1,1", "(9,9)"],
    ["play?pennies=1,1+2,2&clips=3,3", "no position"],
    ["prove?board=<img src=x>", "<img src=x>"],
  ]) {
    await visit(`${home}#${link}`, LAPTOP, async (page) => {
      await page.getByRole("alert").getByText(complaint).first().waitFor();
      await square(page, "1,1").waitFor();
    });
  }
});
