// The walk that opens the manual, by the names that it gives. UPDATE_GALLERY=1 takes its two screenshots again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { download, press, scratch, sees, startServer, tab, visit } from "./harness.mjs";
import { choose, pdfText, settled, unfold } from "./teacher.mjs";

const inManual = (path) => fileURLToPath(new URL(`../../docs/${path}`, import.meta.url));
const walk = readFileSync(inManual("README.md"), "utf8").replaceAll(/\s+/g, " ");
const url = await startServer();
const WINDOW = { viewport: { width: 1180, height: 700 }, deviceScaleFactor: 0.7 };

function named(label) {
  assert.ok(walk.includes(`**${label}**`), `the manual does not name ${label}`);
  return label;
}

async function picture(subject, name) {
  if (process.env.UPDATE_GALLERY) await subject.screenshot({ path: inManual(`pictures/${name}.png`) });
}

test("a first lesson is prepared, and its own record sheet is marked", () =>
  visit(url, WINDOW, async (page) => {
    page.setDefaultTimeout(120_000);
    await tab(page, named("Lessons"));
    await page.locator(".shelf").getByRole("link", { name: named("Pennies vs Paperclips") }).click();
    await page.getByAltText(/^Page 1 of \d+ of the worksheet/).waitFor();
    await picture(page, "lessons");
    await unfold(page, named("Groups, paper and other settings"));
    await page.getByLabel(named("Number of groups")).fill("2");
    execFileSync("python3", ["-m", "zipfile", "-e", await download(page, named("Download everything")), scratch]);
    assert.match(pdfText(join(scratch, "worksheet.pdf")), /Group 2/);

    const blank = readFileSync(join(scratch, "record-sheet.csv"), "utf8");
    const filled = blank.replace('"Group 2","4x4",1,"","","",""', '"Group 2","4x4",1,"a1","c1","Pennies","they are on the same color"');
    await tab(page, named("Marking"));
    await choose(page, "Choose files", [["record-sheet.csv", filled]]);
    await settled(page);
    await press(page, named("These are right"));
    await sees(page, "Your rule works!");
    assert.match(pdfText(await download(page, named("Download the feedback"))), /Group 2/);
  }));

test("the sample sheet gets the marks that the manual shows", () =>
  visit(`${url}#marking`, WINDOW, async (page) => {
    await choose(page, "Choose files", [inManual("../samples/records.csv")]);
    await page.getByRole("combobox", { name: "Board", exact: true }).selectOption("4x4");
    await settled(page);
    await press(page, "These are right");
    await sees(page, /`(\d+ games: .*?)`/.exec(walk)[1]);
    await settled(page);
    const marks = page.locator("section", { has: page.locator(".results") }).last();
    await marks.evaluate((node) => (node.style.padding = "1rem"));
    await picture(marks, "marks");
  }));
