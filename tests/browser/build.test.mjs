// Each kind of proof in the Build view, finished after a mistake.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, download, drag, inspect, press, sees, serve, square, tab, visit } from "./harness.mjs";
import { NO_ANSWER, network } from "./network.mjs";

const home = await serve();
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const TABLET = { viewport: { width: 1024, height: 768 } };
/** No comb, so that the pupil's own circuit can be told from the library's. */
const CIRCUIT = "1,1 2,1 2,2 3,2 3,1 4,1 4,2 4,3 4,4 3,4 3,3 2,3 2,4 1,4 1,3 1,2";

const judged = (page) => page.locator(".build[aria-busy=false]").waitFor();
const choose = (page, name) => page.getByRole("button", { name }).click().then(() => judged(page));

async function tap(page, places) {
  for (const place of places.split(" ")) await square(page, place).click();
}

/** One unbroken drag of a finger. */
async function swipe(page, places) {
  const screen = await page.context().newCDPSession(page);
  for (const [at, place] of places.split(" ").entries()) {
    const { x, y, width, height } = await square(page, place).boundingBox();
    await screen.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
  }
  // A finger lifted at speed is a fling, and Chromium spends the next tap on stopping it.
  await page.waitForTimeout(200);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function count(page, number) {
  await page.getByLabel("How many?").fill(String(number));
  await page.keyboard.press("Enter");
  await judged(page);
}

async function strip(page) {
  await page.getByRole("combobox", { name: "Format" }).selectOption("svg");
  return readFileSync(await download(page, "Download my proof"), "utf8");
}

async function sheet(page) {
  await tab(page, "Play");
  const lines = readFileSync(await download(page, "Download the sheet"), "utf8").trim().split("\r\n");
  return lines.map((line) => JSON.parse(`[${line}]`).slice(2));
}

test("a finger draws a circuit on a small phone, and it serves for two games", () =>
  visit(home, SMALL_PHONE, async (page) => {
    await tab(page, "Build");
    await sees(page, "Draw one loop");
    await swipe(page, "1,1 2,1 2,2 1,2 1,1");
    await sees(page, "Your loop misses the 12 marked squares.");
    await inspect(page, "build-short-loop");
    await square(page, "2,2").tap();
    await sees(page, "Good so far: 13 squares to go.");
    await swipe(page, CIRCUIT.slice(8));
    await sees(page, "That is a circuit");

    await tap(page, "1,1");
    await sees(page, "The loop is closed.");
    assert.equal(await page.getByRole("gridcell", { name: /penny/ }).count(), 0);

    await tap(page, "2,2 1,1");
    await sees(page, "Both pennies are on dark squares");
    await tap(page, "4,3");
    await sees(page, "two paths");
    await count(page, 8);
    await sees(page, "It is not 8.");
    await tap(page, "2,1 2,2");
    assert.match(await square(page, "2,2").getAttribute("aria-label"), /blue path.*counted as 2/);
    await inspect(page, "build-count");
    await count(page, 6);
    await count(page, 8);
    await swipe(page, "2,2 3,2");
    await sees(page, "leaves an odd number of squares on each side");
    await press(page, "Undo");
    await swipe(page, "2,1 2,2 3,2 3,1 4,1 4,2");
    await swipe(page, "4,4 3,4 3,3 2,3 2,4 1,4 1,3 1,2");
    await choose(page, "Move the pennies");

    await sees(page, "The pennies are now on (3,2) and (4,4).");
    await count(page, 4);
    await count(page, 10);
    await swipe(page, "3,1 4,1 4,2 4,3");
    await swipe(page, "3,4 3,3 2,3 2,4 1,4 1,3 1,2 1,1 2,1 2,2");
    await choose(page, "It worked both times");
    await sees(page, "only two examples");
    await choose(page, "Colors take turns");
    await inspect(page, "build-circuit-done");
    assert.match(await strip(page), /<svg/);
    await page.getByRole("link", { name: "Next: Count the colors" }).click();
    await sees(page, "Count the dark squares");

    const [headings, circuit, own, moved] = await sheet(page);
    assert.deepEqual(headings.slice(-3), ["Circuit", "Cover", "Stuck squares"]);
    assert.deepEqual(circuit, ["4x4", "", "", "", "", CIRCUIT, "", ""]);
    assert.deepEqual(own, ["4x4", "(1,1)", "(4,3)", "", "", "", "2,1:2,2 3,2:3,1 4,1:4,2 4,4:3,4 3,3:2,3 2,4:1,4 1,3:1,2", ""]);
    assert.deepEqual(moved.slice(1, 3), ["(3,2)", "(4,4)"]);
  }));

test("counting shows that there is no cover, and where it fails stuck squares do", () =>
  visit(`${home}#build?challenge=colors`, PHONE, async (page) => {
    await count(page, 6);
    await count(page, 8);
    await choose(page, "2 dark squares");
    await sees(page, "the dark squares run out first");
    await choose(page, "2 light squares");
    await sees(page, "Pennies win.");

    await page.getByRole("link", { name: "The narrows" }).click();
    await tap(page, "1,3");
    await sees(page, "Your square has 2 neighbors.");
    assert.match(await square(page, "1,4").getAttribute("aria-label"), /ring/);
    await tap(page, "1,4");
    await sees(page, "You have marked both colors");
    await inspect(page, "build-narrows");
    assert.equal(await page.getByText("Hint:").count(), 0);
    for (const words of ["Hint: Look on one side", "Hint: Mark squares", "Hint: Try taking the mark off (1,4)."]) {
      await press(page, "Hint");
      await sees(page, words);
    }
    await tap(page, "1,4 3,3 2,4 4,4 1,5 3,5 5,5 2,6 4,6 6,6");
    await sees(page, "only 9 free neighbors");
    assert.deepEqual((await sheet(page)).slice(1).map((row) => [row[0], row[3], row[7].split(" ").length]), [["4x4", "", 8], ["narrows", "", 10]]);
  }));

test("the induction is done by mouse and by keyboard", () =>
  visit(`${home}#build?challenge=induction`, TABLET, async (page) => {
    await drag(page, "2,1", "3,1");
    await choose(page, "A: left end");
    await sees(page, "Your window leaves 1 on the left and 1 on the right");
    await inspect(page, "build-window");
    await choose(page, "B: middle");

    const keys = async (...all) => {
      for (const key of all) await page.keyboard.press(key);
      await judged(page);
    };
    await keys("Tab", "Shift+ArrowRight");
    await sees(page, "The penny on (5,2) is outside the window.");
    await keys("Shift+ArrowRight");
    await choose(page, "C: right end");
    await square(page, "4,1").focus();
    await keys("Enter", "ArrowRight", "Enter");
    await sees(page, "Fill the rest of the 4-column window");
    await tap(page, "1,1");
    await sees(page, "(1,1) is not part of this step.");
    await drag(page, "2,1", "3,1");
    await drag(page, "2,2", "3,2");
    await sees(page, "Fill the rest of the 6-column window");
    await tap(page, "1,1 1,2 6,1 6,2");
    await sees(page, "That is how induction works.");
  }));

test("Gomory's theorem is put in an order of the pupil's own", () =>
  visit(`${home}#build?challenge=gomory`, SMALL_PHONE, async (page) => {
    const add = (words) => choose(page, new RegExp(`^${words}`));
    await add("There are as many dark squares");
    await sees(page, "with four pennies too");
    await page.locator(".example img").waitFor();
    await inspect(page, "build-wrong-line");
    await add("The pennies cut");
    await sees(page, "do not show why");
    const order = ["Any path with", "Two squares that", "The board has", "The pennies cut", "Each path starts", "Each step of", "The colors take", "Lay paperclips along each"];
    await add(order[0]);
    await page.reload();
    for (const words of order.slice(1)) await add(words);
    await sees(page, "You have proved Gomory's theorem!");
    const lines = await page.locator(".placed li").allTextContents();
    assert.deepEqual(lines.map((line, at) => line.slice(0, order[at].length)), order);
    assert.match(await strip(page), /<svg/);
    await page.getByRole("link", { name: "Challenge 4, done" }).waitFor();
  }));

test("Back, a reload and a cut network lose nothing, and Clear leaves nothing", () =>
  visit(`${home}#build`, TABLET, async (page) => {
    const net = await network(page);
    await tap(page, "1,1 2,1");
    await page.getByRole("link", { name: "Count the colors" }).click();
    await sees(page, "Count the dark squares");
    await page.goBack();
    await sees(page, "14 squares to go");
    net.set("cut");
    await tap(page, "2,2 3,2");
    await sees(page, NO_ANSWER);
    assert.match(await square(page, "3,2").getAttribute("aria-label"), /end of the line/);
    net.set("open");
    await page.reload();
    await sees(page, "12 squares to go");
    await press(page, "Start again");
    await sees(page, "Drag from square to square");
    await press(page, "Undo");
    await sees(page, "12 squares to go");

    await page.getByRole("link", { name: "When counting fails" }).click();
    await count(page, 6);
    await count(page, 6);
    await choose(page, "does not settle it");
    await tap(page, "1,1 2,2 1,3");
    await page.getByRole("link", { name: "Challenge 6, done" }).waitFor();
    await tab(page, "Play");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Clear");
    await tab(page, "Build");
    await sees(page, "Drag from square to square");
    assert.equal(await page.getByRole("link", { name: "done" }).count(), 0);
  }));
