// A lesson on screen, from opening play.html on disk to `grade`. It needs the site's engine.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAPTOP, PHONE, SITE, download, drag, hasRows, inspect, pennyclip, press, scratch, sees, square, tab, visit } from "./harness.mjs";

const MARKUP = '<img src=x onerror="alert(1)"> & =1+1';
const fence = (...lines) => ["```pennyclip", ...lines, "```"].join("\n");
const task = (lines, ...inside) => [`::: task lines=${lines}`, ...inside, ":::"].join("\n\n");
const LESSON = [
  "---\ntitle: Every `<b>` kind\ngroups: 2\n---\n# Play\n\nA cover takes $\\frac{n-2}{2}$ paperclips.",
  task(2, "Who wins?", fence("prove 4x2 1,1 1,2"), "::: hint\nStart at the right.\n:::", "::: answer\nSECRET\n:::"),
  task(0, "Play two games.", fence("record 2x2 1,1 2,1 --games 2")),
  "# Claims",
  task(0, "Test it.", fence('check "pennies win if they are in the same row" --on 4x4')),
  task(1, "Finish: Pennies win exactly when ..."),
  task(0, "Fill it in.", "| Board | Squares |\n|---|---|\n| 4 by 4 | |"),
  "# Proofs",
  task(0, "Draw a circuit, and a window.", fence("draw 4x2 --graph --key --circuit + 8x2 4,2 8,1 --key --window C")),
  task(1, "Order these.", "::: order\ncount: The $2$ colors differ in number.\nwin after count: So there is no cover.\nwrong: Corners always win.\nbecause: SECRET\n:::"),
  task(0, "Count.", fence("onscreen build colors")),
  task(0, "Box.", fence("boxing new --blank")),
  task(0, "Predict.", fence("draw 4x4 --puzzles 1")),
].join("\n\n");

function build(lesson, folder, ...flags) {
  pennyclip("lesson", lesson, "-o", folder, ...flags);
  return pathToFileURL(join(scratch, folder, "play.html")).href;
}
writeFileSync(join(scratch, "own.md"), LESSON);
const own = build("own.md", "own", "--engine", SITE);

const follow = (page, name) => page.getByRole("link", { name, exact: true }).last().click();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
async function turnTo(page, number) {
  await follow(page, number === 1 ? "Begin" : "Next");
  await heading(page, `Task ${number}`);
}
async function tap(page, squares) {
  for (const place of squares.split(" ")) await square(page, place).click();
}

test("a teacher's own lesson is done, kept across reloads, handed in and marked", () =>
  visit(own, PHONE, async (page) => {
    assert.ok(!readFileSync(join(scratch, "own", "play.html"), "utf8").includes("SECRET"));
    await page.getByLabel("Your names").fill(`Red ${MARKUP}`);
    await page.getByLabel("Your group").selectOption("Group 2");
    await turnTo(page, 1);
    assert.equal(await page.locator("math mfrac").count(), 1);
    await press(page, "Pennies");
    await tap(page, "2,1 2,2 3,1 4,1");
    await page.getByLabel("Your answer").fill(`${MARKUP}\ncafé \u2028🙂`);
    await page.reload();
    await drag(page, "3,2", "4,2");
    await sees(page, "Every square is covered.");
    assert.equal(await page.getByRole("button", { name: "Paperclips", pressed: true }).count(), 1);

    await turnTo(page, 2);
    await tap(page, "1,1 1,2");
    assert.deepEqual(await page.locator("main button:visible").allTextContents(), ["New game", "Undo", "No cover: pennies win"]);
    await press(page, "No cover: pennies win");
    await press(page, "New game");
    await tap(page, "1,1 2,2");
    await page.reload();
    await press(page, "No cover: pennies win");
    await heading(page, "Your games: 2 of 2");
    await page.getByText("Look back").click();
    assert.match(await page.getByLabel("Your answer").inputValue(), /café/);
    await inspect(page, "screen-look-back");

    await turnTo(page, 3);
    assert.equal(await page.getByRole("button", { name: "I am sure: check it", disabled: true }).count(), 1);
    await press(page, "It is always true");
    await press(page, "I am sure: check it");
    await sees(page, "The claim is not always true.");
    assert.equal(await page.getByRole("button", { name: "There is a counterexample", disabled: true }).count(), 1);
    assert.deepEqual(await page.locator(".card a").allTextContents(), ["Play this game"]);
    await inspect(page, "screen-claim");

    await turnTo(page, 4);
    await page.getByLabel("Pennies win exactly when …").fill("they are on the same color");
    await press(page, "Check");
    await sees(page, "Your rule works!");
    await inspect(page, "screen-conjecture");
    await turnTo(page, 5);
    await page.getByLabel("Row 1, 4 by 4: Squares").fill("16");

    await turnTo(page, 6);
    await tap(page, "1,1 2,1 3,1 4,1 4,2 3,2 2,2 1,2 1,1");
    await sees(page, "The line is closed, and visits every square.");
    await square(page, "8,2").click();
    await sees(page, "The window holds columns 3 to 8.");
    await inspect(page, "screen-sketches");

    await turnTo(page, 7);
    for (const line of [/colors differ/, /no cover/]) await page.getByRole("button", { name: line }).click();
    await inspect(page, "screen-order");

    await turnTo(page, 8);
    for (const [count, next] of [["6", "Count the light"], ["8", "6 dark"]]) {
      await page.locator(".question input").fill(count);
      await press(page, "Check");
      await sees(page, next);
    }
    await page.getByRole("button", { name: /2 light/ }).click();
    await sees(page, "This proof goes in the file that you hand in.");

    await turnTo(page, 9);
    await sees(page, "Total: 120 of 120.");
    assert.equal(await page.getByText("win small").count(), 0);
    await press(page, "Start the match");
    await page.getByRole("button", { name: /^Step SE/ }).click();
    await sees(page, "Round 2");
    await page.reload();
    await sees(page, "Round 2");

    await turnTo(page, 10);
    await press(page, "Pennies");
    await follow(page, "Finish");
    await sees(page, "You have worked on every task.");
    const file = await download(page, "Save the file");
    await inspect(page, "screen-hand-in");

    const { rows, work, answers, groups } = pennyclip("grade", file, "own/marking-key.json", "--no-figures");
    assert.deepEqual(rows.slice(0, 3).map((row) => [row.game, row.status]), [["1a", "right"], ["2.1", "wrong"], ["2.2", "right"]]);
    assert.deepEqual(work.map((it) => [it.task, it.work, it.status]), [[1, "cover", "right"], [6, "circuit", "right"], [8, "stuck", "right"]]);
    assert.deepEqual(answers.map((it) => `${it.task} ${it.kind} ${it.status}`), ["1 writing null", "3 claim wrong", "4 conjecture null", "5 table null", "6 sketch null", "7 order right", "9 match null"]);
    assert.deepEqual([groups[0].name, answers[0].text, answers[3].text], [`Red ${MARKUP}`, `${MARKUP}\ncafé \u2028🙂`, "Board | Squares\n4 by 4 | 16"]);
    assert.equal(groups[0].conjectures[0].feedback.verdict, "right");
    const dealt = JSON.parse(await page.locator("#data").textContent()).lesson.pages.at(-1).map((it) => it.task.parts[1].parts[0].pennies.join(" "));
    assert.notEqual(dealt[0], dealt[1]);
    assert.equal(rows[3].pennies.map((penny) => `(${penny})`).join(" "), dealt[1]);

    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Clear my work");
    await sees(page, "Take the tasks in order.");
    await follow(page, "Hand in");
    await sees(page, "You have worked on 0 of 10.");
  }));

test("no link leads past the next page, or to a view that was not chosen, and the keyboard is enough", () =>
  visit(`${own}#prove?board=4x4`, LAPTOP, async (page) => {
    await sees(page, "Take the tasks in order.");
    assert.deepEqual(await page.locator("header a").allTextContents(), ["Lesson", "Play", "Paper Boxing"]);
    await page.goto(`${own}#lesson?page=7`);
    await heading(page, "Task 1");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Play");
    for (const key of ["Tab", "ArrowRight", "Shift+ArrowUp"]) await page.keyboard.press(key);
    await sees(page, "4 squares are free.");
    await page.getByRole("link", { name: "Next" }).press("Enter");
    await heading(page, "Task 2");
    assert.deepEqual(await page.locator(".steps a[href]").evaluateAll((all) => all.map((it) => it.ariaLabel)), ["Start", "Task 1, answered", "Task 2", "Hand in"]);
    await tab(page, "Play");
    await tab(page, "Lesson");
    await heading(page, "Task 2");
  }));

test("the teacher can offer more", () =>
  visit(`${build("own.md", "more", "--engine", SITE, "--views", "play,prove,answers")}#play`, LAPTOP, async (page) => {
    assert.deepEqual(await page.locator("header a").allTextContents(), ["Lesson", "Play", "Prove"]);
    await tap(page, "1,1 2,2");
    await press(page, "Show the answer");
    await sees(page, "Pennies win.");
  }));

test("games saved by a play.html with no engine open in the lesson, even after an edit, and are handed in", () =>
  visit(build("own.md", "kept"), LAPTOP, async (page) => {
    await tap(page, "1,1 2,2");
    await press(page, "No cover: pennies win");
    await page.getByLabel("Group", { exact: true }).fill("Blue");
    writeFileSync(join(scratch, "edited.md"), `${LESSON}\n\n${fence("draw 6x6")}\n`);
    for (const lesson of ["own.md", "edited.md"]) {
      build(lesson, "kept", "--engine", SITE);
      await page.reload();
      await hasRows(page, ["2x2 (1,1) (2,2) Pennies"]);
    }
    await tab(page, "Lesson");
    await follow(page, "Hand in");
    const { rows } = pennyclip("grade", await download(page, "Save the file"), "--no-figures");
    assert.deepEqual(rows.map((row) => [row.group, row.task, row.status]), [["Blue", null, "right"]]);
  }));

for (const { name } of pennyclip("lesson", "--list").lessons) {
  test(`every page of ${name} can be read on a phone and a laptop`, async () => {
    const address = build(name, name, "--engine", SITE);
    for (const [kind, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
      await visit(address, device, async (page) => {
        for (let number = 0; ; number++) {
          await page.waitForFunction(() => [...document.querySelectorAll(".activity")].every((it) => it.querySelector(".board img, .reading p, .lines li, .numbers input")));
          assert.equal(await page.locator(".error:not(:empty)").count(), 0);
          await inspect(page, `screen-${name}-${kind}-${String(number).padStart(2, "0")}`);
          const onward = page.locator(".turning .main");
          if (!(await onward.count())) break;
          const target = await onward.getAttribute("href");
          await onward.click();
          await page.locator(`.turning .main[href="${target}"]`).waitFor({ state: "detached" });
        }
        await heading(page, "Hand in");
      });
    }
  });
}

test("games with another piece and a coloring are handed in and marked", () => {
  const tasks = [
    task(0, "Play.", fence("onscreen play 2x2 --piece L-tromino")),
    task(0, "Cover it.", fence("onscreen play 5x5 3,3 --piece straight-tromino")),
    task(0, "Color it.", fence("onscreen color 5x5 1,1 --piece straight-tromino")),
  ];
  writeFileSync(join(scratch, "pieces.md"), ["---\ntitle: Trominoes\n---", ...tasks].join("\n\n"));
  return visit(build("pieces.md", "pieces", "--engine", SITE), LAPTOP, async (page) => {
    await page.getByLabel("Your names").fill("Red");
    await turnTo(page, 1);
    await tap(page, "2,2 1,1");
    await sees(page, "The pieces win!");
    await turnTo(page, 2);
    await tap(page, "3,3");
    await sees(page, "That penny is part of the task.");
    await press(page, "No cover: pennies win");
    await inspect(page, "lesson-pieces");
    await turnTo(page, 3);
    await page.getByLabel("Repeat each tap").selectOption("3");
    await tap(page, "1,1 2,3 3,2");
    await press(page, "Does it prove it?");
    await sees(page, "Your coloring proves that there is no cover.");
    await inspect(page, "lesson-coloring");
    await press(page, "Start again");
    await follow(page, "Hand in");
    const { answers } = pennyclip("grade", await download(page, "Save the file"), "--no-figures");
    assert.deepEqual(answers.map(({ kind, status }) => `${kind} ${status}`), ["pieces right", "pieces wrong", "coloring right"]);
  });
});
