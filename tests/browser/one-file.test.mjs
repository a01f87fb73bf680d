// pennyclip.html, opened from a disk.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAPTOP, PHONE, hasRows, inspect, launch, press, scratch, sees, square, tab, visit, writeSite } from "./harness.mjs";

const path = join(writeSite(), "pennyclip.html");
const home = pathToFileURL(path).href;
const WALK = "E+E+E+S+W+W+W+S+E+E+E+S+W+W+W";
const MATCH = `#boxing?name1=Red&grid1=3+14+1+9+12+5+15+7+2+10+6+13+8+4+11&name2=Blue&grid2=8+2+13+6+11+1+15+4+10+14+3+7+12+5+9&moves1=${WALK}&moves2=${WALK}`;

test("it is at most 4 MB", () => assert.ok(statSync(path).size <= 4e6, `${statSync(path).size} bytes`));

test("every pupil's view is answered, with no request and nothing of the teacher's", () =>
  visit("about:blank", LAPTOP, async (page) => {
    const asked = [];
    page.on("request", (request) => /^(data|blob):/.test(request.url()) || asked.push(request.url()));
    await page.context().unrouteAll();
    await page.goto(home);
    assert.deepEqual(await page.getByRole("navigation").getByRole("link").allTextContents(), ["Play", "Prove", "Build", "Conjecture", "Paper Boxing"]);
    await sees(page, "Place the first penny.");
    await tab(page, "Prove");
    await sees(page, "Step 2 of");
    await tab(page, "Build");
    await sees(page, "Drag from square to square");
    await tab(page, "Conjecture");
    await page.getByLabel("Your claim").fill("pennies win if they are in the same row");
    await press(page, "Check");
    await sees(page, "Not always true");
    await page.goto(home + MATCH);
    await press(page, "Review every move");
    await sees(page, "The review is below.");
    assert.deepEqual(asked, [home]);
  }));

test("long work shows its progress, holds up nothing, and can be cancelled", () =>
  visit(home, PHONE, async (page) => {
    await page.goto(home + MATCH);
    await page.getByRole("button", { name: "Download the timeline" }).waitFor();
    const ended = new Promise((resolve) => page.workers().forEach((worker) => worker.on("close", resolve)));
    await press(page, "Review every move");
    // From inside the page, so that the work cannot finish first.
    await page.waitForFunction(() => document.querySelector(".waiting progress")?.value > 0 && !document.querySelector(".waiting button").click());
    await sees(page, "This was cancelled");
    await ended;
    assert.equal(await page.getByRole("progressbar").count(), 0);

    await press(page, "Try again");
    await tab(page, "Prove");
    await sees(page, "Step 2 of");
  }));

test("running out of memory gives a message, and loses nothing", async () => {
  // 64 MB, which is enough for all but the review.
  const browser = await launch("--js-flags=--wasm-max-mem-pages=1024");
  const work = async (page) => {
    for (const penny of ["1,1", "4,4"]) await square(page, penny).click();
    await press(page, "No cover: pennies win");
    await page.goto(home + MATCH);
    await press(page, "Review every move");
    await sees(page, "This device ran out of memory");
    assert.equal(await page.getByText("Solving the match").count(), 0);
    await inspect(page, "no-memory");
    await page.getByRole("button", { name: "Save the match" }).waitFor();
    await tab(page, "Play");
    await hasRows(page, ["4x4 (1,1) (4,4) Pennies"]);
    await tab(page, "Paper Boxing");
    await page.getByRole("button", { name: "Review every move" }).waitFor();
  };
  await visit(home, LAPTOP, work, browser).finally(() => browser.close());
});

test("a copy whose engine is damaged says so", () => {
  const damaged = join(scratch, "damaged.html");
  writeFileSync(damaged, readFileSync(path, "utf8").replace(/(id="engine"[^>]*>.{4000}).{400}/, "$1"));
  return visit(`${pathToFileURL(damaged).href}#prove`, LAPTOP, (page) => sees(page, "get a fresh copy of this page"));
});
