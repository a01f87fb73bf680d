import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LAPTOP, download, inspect, pennyclip, press, scratch, sees, serve, visit } from "./harness.mjs";
import { TABLET, choose, drop, pdfText, pick, sameBytes, sample, settled, unfold } from "./teacher.mjs";

const url = `${await serve()}#marking`;

/** Each group's row, as "Group 1 4 0 0". */
async function marks(page) {
  await page.locator(".results").waitFor();
  await settled(page);
  return page.locator(".results tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].slice(0, 4).map((it) => it.textContent).join(" ")));
}

async function agree(page) {
  await settled(page);
  await press(page, "These are right");
}

test("a workbook is marked once its board is known, and the downloads are those of grade", () =>
  visit(url, LAPTOP, async (page) => {
    await inspect(page, "marking-empty");
    await choose(page, "Choose files", [sample("records.xlsx")]);
    await sees(page, "Which board did they play on?");
    await inspect(page, "marking-columns");
    await pick(page, "Board", "4x4");
    await agree(page);
    const { groups } = pennyclip("grade", sample("records.xlsx"), "--board", "4x4", "-o", "typed");
    const expected = groups.map((it) => [it.name, it.right, it.wrong, it.unreadable].join(" "));
    assert.deepEqual(await marks(page), expected);
    pennyclip("grade", sample("records.xlsx"), "--board", "4x4", "-o", "typed/feedback.pdf");
    const files = { "Download the feedback": "feedback.pdf", "Marks as a spreadsheet": "summary.csv", PowerPoint: "discussion.pptx", PDF: "discussion.pdf", "Web page": "discussion.html" };
    for (const [label, name] of Object.entries(files)) assert.ok(sameBytes(await download(page, label), join(scratch, "typed", name)), name);

    await unfold(page, "other settings");
    await pick(page, "Paper", "A3");
    await pick(page, "Size of the text", "18 points");
    pennyclip("grade", sample("records.xlsx"), "--board", "4x4", "--paper", "a3", "--text-size", "18", "-o", "typed/large.pdf");
    assert.ok(sameBytes(await download(page, "Download the feedback"), join(scratch, "typed/large.pdf")));

    await page.reload();
    assert.deepEqual(await marks(page), expected);
    await press(page, "Group 2");
    await page.locator("dialog .pages img").first().waitFor();
    await inspect(page, "marking-group");
  }));

test("unread conjectures are settled by an offer, by the builder and by typing", () =>
  visit(url, LAPTOP, async (page) => {
    const rows = ["Red,4x4,a1,b2,Pennies,they are on the same color", "Blue,4x4,a1,b1,Paperclips,you have to be <b>sneaky</b>", "Green,4x4,a1,c1,Pennies,twinsies win"];
    await drop(page, [["class.csv", ["Group,Board,Penny 1,Penny 2,Winner,Conjecture", ...rows].join("\n")]]);
    await sees(page, "Columns of");
    await agree(page);
    await sees(page, "3 conjectures could not be read");
    await inspect(page, "marking-unread");
    const card = (group) => page.getByRole("group", { name: new RegExp(`^${group}: `) });
    await card("Red").getByRole("button", { name: /^pennies win exactly when/i }).click();
    await card("Red").getByText("Your rule works!").waitFor();
    assert.equal(await card("Red").locator(":focus").count(), 1);

    await card("Blue").getByRole("button", { name: "Say what they meant" }).click();
    const dialog = page.getByRole("dialog");
    await dialog.getByText("you have to be <b>sneaky</b>").waitFor();
    await dialog.getByRole("button", { name: /^paperclips/i }).first().click();
    await dialog.getByRole("button", { name: /^always/ }).click();
    await dialog.locator('[data-key="use"][aria-disabled="false"]').waitFor();
    await inspect(page, "marking-builder");
    await press(page, "Use this reading");
    await card("Blue").getByText("Not always true").waitFor();

    await card("Green").getByRole("button", { name: /they meant/i }).click();
    await page.getByLabel("Or type what they meant").fill("pennies win if they are twinsies");
    await page.keyboard.press("Enter");
    await dialog.getByText("We do not know the word").waitFor();
    await page.getByLabel("Or type what they meant").fill("pennies win if they are on the same color");
    await page.keyboard.press("Enter");
    await sees(page, "Every conjecture has been read.");

    await page.reload();
    await sees(page, "Every conjecture has been read.");
    await card("Green").getByRole("button", { name: "Undo" }).click();
    await sees(page, "One conjecture could not be read");
    await unfold(page, "other settings");
    await inspect(page, "marking-settled");
    const feedback = pdfText(await download(page, "Download the feedback"));
    assert.match(feedback, /<b>sneaky<\/b>[^]*Paperclips always win/);
  }));

test("a question about a column is answered by a tap, and a correction stays with its own sheet", () =>
  visit(url, TABLET, async (page) => {
    await unfold(page, "Or paste a table");
    await page.getByLabel("paste them here").fill("Team\tBoard\tPenny 1\tPenny 2\tDid you win?\nRed\t4x4\ta1\tb1\tyes\nRed\t4x4\ta1\tb2\tno");
    await page.reload();
    await press(page, "Add this table");
    await sees(page, "Who won when the answer to");
    await choose(page, "Choose files", [["blue.csv", "Group,Board,Penny 1,Penny 2,Winner\nBlue,4x4,a1,b1,Paperclips"], ["photo.png", readFileSync(sample("../output/examples/slide.png"))]]);
    await sees(page, "Left out of the marking");
    await inspect(page, "marking-question");
    assert.equal(await page.getByRole("button", { name: "These are right" }).getAttribute("aria-disabled"), "true");
    await press(page, "Yes under “Did you win?” means that paperclips won");
    await agree(page);
    assert.deepEqual(await marks(page), ["Red 2 0 0", "Blue 1 0 0"]);
    await press(page, "Remove photo.png");

    await unfold(page, "See or change the columns");
    await pick(page, "Read “Winner” as", "Who lost");
    await agree(page);
    assert.deepEqual(await marks(page), ["Red 2 0 0", "Blue 0 1 0"]);
    await inspect(page, "marking-tablet");
    await press(page, "Undo my changes to the columns");
    await sees(page, "Who won when the answer to");

    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Start a new class");
    await page.reload();
    await sees(page, "Drop the class's files here");
    assert.equal(await page.getByText("blue.csv").count(), 0);
  }));
