import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LAPTOP, download, inspect, pennyclip, press, scratch, sees, serve, tab, visit } from "./harness.mjs";
import { TABLET, choose, drop, pdfText, pick, sameBytes, sample, settled, unfold } from "./teacher.mjs";

const url = `${await serve()}#lessons`;
const picture = readFileSync(sample("../output/examples/verify.png"));
const editor = (page) => page.getByRole("textbox", { name: "The lesson's text" });

async function previewed(page, alt) {
  await page.getByAltText(alt).waitFor();
  await settled(page);
}

/** Typesetting is slow in a debug build, and slower still in a browser. */
const patiently = (work) => (page) => (page.setDefaultTimeout(180_000), work(page));

test("one of our lessons is previewed, and becomes a draft when it is changed", () =>
  visit(url, LAPTOP, patiently(async (page) => {
    await inspect(page, "lessons-shelf");
    await page.locator(".shelf a").first().click();
    await previewed(page, /^Page 1 of \d+ of the worksheet/);
    await inspect(page, "lessons-desk");
    await press(page, "Slides");
    await previewed(page, /^Slide 2 of/);
    await inspect(page, "lessons-slides");
    await tab(page, "Lessons");
    assert.equal(await page.locator(".drafts li").count(), 0);

    await page.goBack();
    const text = (await editor(page).inputValue()).replace(/^title: .*/m, "title: Monday <i>");
    await editor(page).fill(text);
    await page.reload();
    assert.equal(await editor(page).inputValue(), text);
    await page.getByRole("heading", { name: "Monday" }).waitFor();
    await page.getByRole("link", { name: "All lessons" }).click();
    await page.getByRole("link", { name: "Monday" }).waitFor();
    await inspect(page, "lessons-drafts");
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: /^Delete Monday/ }).click();
    await page.reload();
    await sees(page, "Start from one of ours");
    assert.equal(await page.locator(".drafts li").count(), 0);
  })));

test("one of ours takes the pupils' language with its pictures, until it is edited", () =>
  visit(url, LAPTOP, patiently(async (page) => {
    await page.getByRole("link", { name: "Boxeo de papel" }).click();
    await previewed(page, /^Page 1 of/);
    assert.match(await editor(page).inputValue(), /distritos\.svg/);
    await unfold(page, "other settings");
    await pick(page, "Pupils' language", "English");
    await page.getByRole("heading", { name: "Paper Boxing" }).waitFor();
    await page.reload();
    await previewed(page, /^Page 1 of/);
    assert.match(await page.locator(".desk .files").textContent(), /^districts\.svg[^]*grades\.svg(?![^]*notas)/);

    const edited = `${await editor(page).inputValue()}\nMy own words.\n`;
    await editor(page).fill(edited);
    await unfold(page, "other settings");
    await pick(page, "Pupils' language", "Español");
    assert.equal(await editor(page).inputValue(), edited);
  })));

test("a mistake is shown at its line, and a missing picture can be added", () =>
  visit(url, LAPTOP, patiently(async (page) => {
    const text = ["# Maps", "", "A long line. ".repeat(30), "", "![A map](pictures/map.png)", "", "```pennyclip", 'check "pennies win if they are twinsies"', "```", ""].join("\r\n");
    await drop(page, [["maps.md", Buffer.from(`\ufeff${text}`, "utf16le")]]);
    await sees(page, "Go to line");
    const lineOfCaret = () => editor(page).evaluate((area) => area.value.slice(0, area.selectionStart).split("\n").length);
    await press(page, "Go to line 8");
    assert.equal(await lineOfCaret(), 8);
    assert.match(await page.locator(".mistaken").textContent(), /twinsies/);
    await inspect(page, "lessons-mistake");
    await editor(page).fill((await editor(page).inputValue()).replace("twinsies", "in the same row"));
    await sees(page, "has not been added");
    await press(page, "Download everything");
    await sees(page, "Mend that first.");
    await press(page, "Go to line 5");
    await drop(page, [["map.png", picture]]);
    await previewed(page, /^Page 1 of/);
    await page.reload();
    await previewed(page, /^Page 1 of/);
    assert.equal(await page.locator(".mistaken").count(), 0);
    // The numbers stand by their lines only if both copies of the text wrap alike.
    assert.ok(await editor(page).evaluate((area) => area.scrollHeight <= area.clientHeight));

    const zip = await download(page, "Download everything");
    execFileSync("python3", ["-m", "zipfile", "-e", zip, join(scratch, "unpacked")]);
    pennyclip("lesson", "unpacked/source/maps.md", "-o", "typed");
    for (const name of ["worksheet.pdf", "key.pdf", "worksheet.docx", "key.docx", "slides.pptx"]) {
      assert.ok(sameBytes(join(scratch, "unpacked", name), join(scratch, "typed", name)), name);
      assert.ok(sameBytes(await download(page, name), join(scratch, "typed", name)), name);
    }
    await inspect(page, "lessons-files");
  })));

test("a new lesson is put together by tapping, with its settings", () =>
  visit(url, TABLET, patiently(async (page) => {
    await choose(page, "Choose files", [["lesson.xlsx", readFileSync(sample("records.xlsx"))]]);
    await page.getByRole("alert").getByText("lesson.xlsx").waitFor();
    await page.getByRole("link", { name: "Write a new lesson" }).click();
    await press(page, "Puzzles");
    await unfold(page, "Pictures");
    await choose(page, "Add pictures", [["my map (1).png", picture]]);
    await press(page, "Insert my map (1).png");
    await unfold(page, "other settings");
    await page.getByLabel("Number of groups").fill("2");
    await pick(page, "Paper", "A4");
    await previewed(page, /^Page 1 of/);
    await inspect(page, "lessons-tablet");
    await press(page, "Single files");
    const worksheet = pdfText(await download(page, "worksheet.pdf"));
    assert.match(worksheet, /Who wins each game\?[^]*Group 2/);
    assert.doesNotMatch(worksheet, /Write its answer here/);
    assert.equal(readFileSync(await download(page, "Save the text"), "utf8"), await editor(page).inputValue());
  })));

test("a browser that keeps nothing says so, and the work goes on", () =>
  visit(url, LAPTOP, patiently(async (page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await page.getByRole("link", { name: "Write a new lesson" }).click();
    await editor(page).fill("# Unsaved\n\nWords.");
    await sees(page, "Download your work before you close");
    await tab(page, "Figures");
    await page.goBack();
    assert.equal(await editor(page).inputValue(), "# Unsaved\n\nWords.");
  })));
