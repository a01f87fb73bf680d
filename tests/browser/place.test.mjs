import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, drag, inspect, press, sees, serve, square, tab, visit } from "./harness.mjs";
import { NO_ANSWER, network } from "./network.mjs";

const home = await serve();
const NUMBERS = "1+2+3+4+5+6+7+8+9+10+11+12+13+14+15";
const MATCH = `${home}#boxing?name1=Red&grid1=${NUMBERS}&name2=Blue&grid2=${NUMBERS}`;
const WALK = "E+E+E+S+W+W+W+S+E+E+E+S+W+W+W";
const step = (page) => page.getByRole("button", { name: /^Step/ }).first().click();
const cells = (page) => page.locator(".numbers input");
const typedGrid = (page) => cells(page).evaluateAll((all) => all.map((it) => it.value));
const isDealt = (page) => page.waitForFunction(() => [...document.querySelectorAll(".numbers input")].every((cell) => cell.value));

test("a clicker steps, whatever was touched last", () =>
  visit(`${home}#prove`, LAPTOP, async (page) => {
    await sees(page, "Step 2 of");
    await page.getByRole("combobox", { name: "Board" }).selectOption("8x2");
    await page.waitForURL(/board=8x2/);
    const before = await page.getByRole("slider").getAttribute("max");
    await page.getByLabel("Method").selectOption("induction");
    await page.locator(`input[type=range]:not([max="${before}"])`).waitFor();
    for (const control of [page.getByLabel("Method"), page.getByLabel("Format"), page.getByRole("slider"), square(page, "1,1")]) {
      await control.focus();
      await page.keyboard.press("PageDown");
      await sees(page, "Step 3 of");
      await page.keyboard.press("PageUp");
      await sees(page, "Step 2 of");
    }
    assert.equal(await page.getByLabel("Method").inputValue(), "induction");
    await page.goto(`${home}#prove?board=6x6&pennies=2,3+5,5&step=5`);
    await sees(page, "Step 5 of 8");
    await drag(page, "2,3", "2,4");
    await drag(page, "2,4", "3,4");
    await page.waitForURL(/pennies=3,4\+5,5&step=5/);
    await sees(page, "Step 5 of 8: Cut");
    await page.keyboard.press("ArrowRight");
    await sees(page, "Step 6 of 8");
  }));

test("replies that come out of order leave the last choice on show", () =>
  visit(`${home}#prove?board=4x4`, LAPTOP, async (page) => {
    await sees(page, "Step 2 of");
    const net = await network(page);
    net.set("held");
    for (const board of ["6x6", "8x2"]) await page.getByRole("combobox", { name: "Board" }).selectOption(board);
    await net.until(() => net.held.length >= 2);
    await net.release();
    await page.waitForURL(/board=8x2/);
    assert.equal(await page.getByRole("gridcell").count(), 16);
  }));

test("a claim, its verdict and a draft are there on return", () =>
  visit(`${home}#conjecture`, LAPTOP, async (page) => {
    const box = page.getByRole("textbox");
    for (const claim of ["pennies always win", "paperclips win if they are in the same row"]) {
      await box.fill(claim);
      await box.press("Enter");
      await sees(page, "Play this game");
    }
    const verdict = await page.locator(".verdict").textContent();
    await page.getByRole("link", { name: "Play this game" }).click();
    await press(page, "No cover: pennies win");
    await tab(page, "Conjecture");
    await sees(page, verdict);
    assert.equal(await box.inputValue(), "paperclips win if they are in the same row");
    await box.fill("pennies win if th");
    await page.getByRole("button", { name: "exactly when", exact: true }).click();
    await tab(page, "Prove");
    await page.reload();
    await tab(page, "Conjecture");
    await page.getByRole("button", { name: "exactly when", pressed: true }).waitFor();
    assert.equal(await box.inputValue(), "pennies win if th");
  }));

test("a match goes on after Back, and after a reload while requests fail", () =>
  visit(home, LAPTOP, async (page) => {
    await page.goto(MATCH);
    for (const words of ["Red, choose", "Blue, choose", "Round 2:"]) await sees(page, words).then(() => step(page));
    await page.goBack();
    await tab(page, "Paper Boxing");
    await sees(page, "One move is in.");
    const net = await network(page);
    net.set("cut");
    await step(page);
    await sees(page, NO_ANSWER);
    await page.reload();
    await sees(page, NO_ANSWER);
    await tab(page, "Play");
    net.set("open");
    await tab(page, "Paper Boxing");
    await sees(page, "Round 3:");
  }));

test("Undo takes back a secret move, and only then a round", () =>
  visit(`${MATCH}&moves1=E&moves2=S`, LAPTOP, async (page) => {
    await step(page);
    await press(page, "Undo the move");
    await sees(page, "Red, choose a step.");
    await sees(page, "Round 2:");
    await press(page, "Undo a round");
    await sees(page, "Round 1:");
  }));

test("a new match stays, though the old one's review comes late", () =>
  visit(`${MATCH}&moves1=${WALK}&moves2=${WALK}`, LAPTOP, async (page) => {
    await page.getByRole("button", { name: "Download the timeline" }).waitFor();
    const net = await network(page);
    net.set("held", "timeline");
    await press(page, "Review every move");
    await press(page, "New match");
    await isDealt(page);
    await press(page, "Start the match");
    await sees(page, "Round 1:");
    await net.release();
    await sees(page, "Round 1:");
    assert.equal(await page.getByRole("button", { name: /^Download/ }).count(), 0);
    await page.goBack();
    await sees(page, "draw");
    await tab(page, "Paper Boxing");
    await sees(page, "Round 1:");
  }));

test("two friends fill their grids in turn, and a half-typed one is kept", () =>
  visit(`${home}#boxing`, PHONE, async (page) => {
    await page.getByLabel("Played by").selectOption("");
    await isDealt(page);
    await cells(page).first().tap();
    await page.keyboard.type("7");
    assert.equal((await typedGrid(page))[0], "7");
    await press(page, "Clear");
    for (const number of ["15", "14"]) await page.keyboard.type(`${number}\n`);
    await sees(page, "Total: 29 of 120. Still to place: 1, 2,");
    await page.reload();
    await sees(page, "Red, fill the grid. Blue, look away.");
    assert.deepEqual((await typedGrid(page)).slice(0, 3), ["15", "14", ""]);
    await inspect(page, "boxing-half-typed-phone");
    await cells(page).nth(2).tap();
    for (let number = 13; number > 0; number--) await page.keyboard.type(`${number}\n`);
    const reds = await typedGrid(page);
    await press(page, "Hide it, and hand over to Blue");
    await sees(page, "Blue, fill the grid. Red, look away.");
    await isDealt(page);
    assert.equal(await cells(page).count(), 15);
    assert.notDeepEqual(await typedGrid(page), reds);
    await page.getByLabel("Played by").selectOption("greedy");
    assert.deepEqual(await typedGrid(page), reds);
  }));
