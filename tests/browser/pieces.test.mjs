// Other pieces in Play, Prove, Build and the teacher's Figures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, PHONE, download, hasWorker, inspect, pennyclip, press, sees, serve, square, tab, visit } from "./harness.mjs";

const home = await serve();
const labelOf = (page, place) => square(page, place).getAttribute("aria-label");
const rows = (page) => page.locator(".record tbody tr").allInnerTexts();

async function trace(page, squares) {
  await square(page, squares[0]).hover();
  await page.mouse.down();
  for (const place of squares.slice(1)) await square(page, place).hover();
  await page.mouse.up();
}

test("a piece is chosen and dragged out by mouse, and the paperclips' game and table stay as they were", () =>
  visit(`${home}#play?board=4x4&pennies=1,1+2,2`, LAPTOP, async (page) => {
    await press(page, "No cover: pennies win");
    await page.getByRole("button", { name: "Piece: paperclip" }).click();
    await inspect(page, "pieces-choice-laptop");
    await press(page, "L-tromino");
    await sees(page, "Place the penny.");
    await square(page, "2,3").click();
    await trace(page, ["1,1", "2,1", "3,1"]);
    await sees(page, "Those squares make no L-tromino.");
    const isBeside = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
    for (const [number, piece] of pennyclip("prove", "4x4", "2,3", "--piece", "L3", "--no-figures").tiling.entries()) {
      const bend = piece.find((a) => piece.filter((b) => isBeside(a, b)).length === 2);
      await trace(page, piece.filter((it) => it !== bend).toSpliced(1, 0, bend));
      if (number === 2) await page.reload();
      if (number === 3) await inspect(page, "pieces-laptop");
    }
    await sees(page, "The pieces win!");
    assert.match(String(await rows(page)), /^1\s+4x4, L-trominoes\s+\(2,3\)\s+Pieces\s+×$/);
    await tab(page, "Prove");
    await sees(page, "Can L-trominoes cover the 15 free squares?");
    await tab(page, "Play");
    await press(page, "Undo");
    await sees(page, "the game is out of your table");
    await page.goto(`${home}#play`);
    await sees(page, "Recorded as a win for pennies.");
    assert.equal((await rows(page)).length, 1);
  }));

test("by touch, a piece is turned, flipped, laid and lifted", () =>
  visit(`${home}#pieces?piece=L-tetromino&board=6x4&count=0`, PHONE, async (page) => {
    await square(page, "1,2").tap();
    await sees(page, "Piece on (1,3), (1,2), (2,2) and (3,2).");
    await square(page, "1,3").tap();
    await sees(page, "Lifted the piece");
    await press(page, "Flip");
    await square(page, "5,1").tap();
    await sees(page, "Piece on (6,2), (4,1), (5,1) and (6,1).");
    await press(page, "Turn");
    await square(page, "1,1").tap();
    await sees(page, "Piece on (1,3), (1,2), (1,1) and (2,1).");
    await square(page, "3,1").tap();
    await sees(page, "does not fit on (3,1) this way");
    await inspect(page, "pieces-phone");
    await page.getByRole("button", { name: /^Piece: / }).click();
    await inspect(page, "pieces-choice-phone");
    await press(page, "paperclip");
    await sees(page, "Place the first penny.");
    await inspect(page, "pieces-back-phone");
  }));

test("a game by keyboard alone", () =>
  visit(`${home}#pieces?piece=straight-tromino&board=2x3&count=0`, LAPTOP, async (page) => {
    await square(page, "1,1").focus();
    await page.keyboard.press("Enter");
    await sees(page, "does not fit");
    for (const key of ["r", "Enter", "ArrowRight", "Shift+ArrowUp", "Shift+ArrowUp"]) await page.keyboard.press(key);
    await sees(page, "The pieces win!");
    assert.deepEqual([await labelOf(page, "1,3"), await labelOf(page, "2,3")], ["(1,3) piece 1", "(2,3) piece 2"]);
  }));

test("hints, the answer, the proof in steps and the map are the library's", () =>
  visit(`${home}#pieces?piece=straight-tromino&board=5x5&pennies=3,3&laid=2,2:3,2:4,2`, LAPTOP, async (page) => {
    await press(page, "Can it be finished?");
    await sees(page, "No, not from here.");
    await press(page, "Hint");
    await sees(page, "Lift the piece from (2,2), (3,2) and (4,2).");
    await inspect(page, "pieces-hint");
    await press(page, "New game");
    await square(page, "1,1").click();
    await press(page, "Show the answer");
    await sees(page, /^Pennies win\. Give the diagonals/);
    await inspect(page, "pieces-answer");
    await page.getByRole("link", { name: "See the proof in steps" }).click();
    await sees(page, "Step 1 of 5");
    for (const key of ["PageDown", "PageDown"]) await page.keyboard.press(key);
    await sees(page, "exactly one square of each color");
    await inspect(page, "pieces-prove");
    await press(page, "Map of squares to leave bare");
    await sees(page, "The bare square can only be (3,3).");
  }));

test("a game that a search did not settle names no winner", { skip: hasWorker }, () =>
  visit(`${home}#pieces?piece=L-tromino&board=4x4&pennies=1,1`, LAPTOP, async (page) => {
    // Which games run out of time depends on the machine.
    await page.route("**/api/pieces", async (route) => {
      const reply = await (await route.fetch()).json();
      await route.fulfill({ json: { ...reply, has_cover: null, reason: "The search stopped." } });
    });
    await press(page, "Can it be finished?");
    await sees(page, /^The search stopped\.$/);
    await press(page, "Show the answer");
    await sees(page, "Unknown. The search stopped");
  }));

for (const [size, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`a coloring is answered with what escapes it, or with its count (${size})`, () =>
    visit(`${home}#build`, device, async (page) => {
      await page.getByRole("link", { name: "Challenge 8: A coloring of your own" }).click();
      await sees(page, "Every square starts as A.");
      await page.getByLabel("Repeat each tap").selectOption("3");
      for (const place of ["1,1", "2,3", "3,2"]) await square(page, place).click();
      await sees(page, "Free squares: 43 of A and 20 of B.");
      await page.getByLabel("Repeat each tap").selectOption("0");
      await square(page, "4,4").focus();
      await page.keyboard.press("a");
      assert.equal(await labelOf(page, "4,4"), "(4,4) color A");
      await inspect(page, `coloring-${size}`);
      await press(page, "Does it prove it?");
      await sees(page, "This coloring does not rule out a cover.");
      await sees(page, "The outlined straight tromino covers AAA.");
      await inspect(page, `coloring-escapes-${size}`);
      await press(page, "Next");
      await sees(page, "The colors add up");
      await inspect(page, `coloring-mix-${size}`);
      await press(page, "Undo");
      await press(page, "Does it prove it?");
      await sees(page, "Your coloring proves that there is no cover.");
      await page.reload();
      await page.getByRole("link", { name: "Challenge 8, done" }).waitFor();
      for (let step = 1; step < 3; step++) await press(page, "Next");
      await sees(page, "would cover exactly 42 squares of color A. But the board has 43.");
      await inspect(page, `coloring-proves-${size}`);
      await page.getByLabel("Format").selectOption("svg");
      assert.match(readFileSync(await download(page, "Download my proof"), "utf8"), /Your coloring proves/);
    }));
}

test("in Spanish, a pupil colors a game of their own", () =>
  visit(`${home}#coloring`, { ...PHONE, locale: "es" }, async (page) => {
    await page.getByRole("combobox", { name: "Tablero" }).selectOption("4x4");
    await page.getByRole("button", { name: /^Pieza: / }).click();
    await press(page, "tetrominó cuadrado");
    await sees(page, "no se puede cubrir con tetrominós cuadrados");
    for (let hints = 0; hints < 2; hints++) {
      await press(page, "Pista");
      await sees(page, hints ? "Esta partida tiene un recubrimiento" : "Intenta colorear");
    }
    await press(page, "Monedas");
    await square(page, "2,2").tap();
    await press(page, "¿Lo demuestra?");
    await sees(page, "Contar las casillas lo demuestra");
    await inspect(page, "coloring-spanish");
  }));

test("a bad link says what is wrong, and leaves a board", async () => {
  for (const [link, complaint] of [
    ["pieces?piece=hexomino", "hexomino"],
    ["pieces?piece=L-tromino&board=4x4&pennies=1,1&laid=2,1:3,1:4,1", "no position"],
    ["pieces?piece=L-tromino&board=4x4&pennies=1,1&laid=1,1:2,1:1,2", "(1,1)"],
    ["coloring?board=2x2&colors=AB", "does not fit"],
    ["prove?piece=<b>", "<b>"],
  ]) {
    await visit(`${home}#${link}`, LAPTOP, async (page) => {
      await page.getByRole("alert").getByText(complaint).first().waitFor();
      await square(page, "1,1").waitFor();
    });
  }
});

test("the teacher draws a figure and the covers with a piece", () =>
  visit(`${home}#figures`, LAPTOP, async (page) => {
    await page.getByLabel("Circuit", { exact: true }).check();
    await page.getByRole("combobox", { name: "Piece" }).selectOption("T-tetromino");
    await page.getByRole("combobox", { name: "Answer" }).selectOption("answer");
    await sees(page, "pennyclip draw 4x4 --answer --piece T-tetromino -o figure.png");
    await inspect(page, "pieces-figures");
    await page.getByRole("combobox", { name: "Kind" }).selectOption("covers");
    await sees(page, "pennyclip count 4x4 --piece T-tetromino --all");
  }));
