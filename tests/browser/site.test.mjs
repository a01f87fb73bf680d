// index.html on a plain host: kept for use with no network, updated safely, and giving the bytes that the program gives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAPTOP, PHONE, SITE, download, hasRows, inspect, pennyclip, press, scratch, sees, square, tab, visit, writeSite } from "./harness.mjs";
import { host } from "./host.mjs";
import { choose, pick, sameBytes, sample, settled } from "./teacher.mjs";

const folder = writeSite();
const site = await host(folder);
const typesetter = readdirSync(folder).find((name) => name.startsWith("typesetter-"));
const KEEPING = { ...LAPTOP, serviceWorkers: "allow" };
const inScratch = (...path) => join(scratch, ...path);

/** A first visit to the site as it was built. */
function firstVisit(device, work) {
  Object.assign(site, { folder, asked: [], isDown: false });
  return visit(site.address, device, (page) => (page.setDefaultTimeout(180_000), work(page)));
}

async function keepEverything(page) {
  await page.getByRole("button", { name: "Keep lessons and slides offline" }).click();
  await sees(page, "lessons and slides included");
}

async function goOffline(page) {
  site.isDown = true;
  await page.context().setOffline(true);
  await page.reload();
}

/** The name of each page or file that the browser keeps. */
const kept = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map((request) => request.url.split("/").pop() || "index.html").sort();
  });

test("the typesetter is within 12 MB as it lies on the host, and the page does not hold a second one", () => {
  for (const [name, most] of [[typesetter, 12e6], ["index.html", 6e6]]) {
    const { size } = statSync(join(folder, name));
    assert.ok(size <= most, `${name} has ${size} bytes`);
  }
});

test("with the network off, a proof, a figure and a class's feedback are the program's, byte for byte", () =>
  firstVisit(KEEPING, async (page) => {
    await sees(page, "now works here with no network");
    await sees(page, "Place the first penny.");
    await inspect(page, "site");
    await goOffline(page);

    await page.goto(`${site.address}index.html#prove?board=8x8&pennies=2,3+6,6&step=5`);
    await sees(page, "Step 5 of 8");
    for (const format of ["svg", "pdf", "tikz"]) {
      await page.getByLabel("Format").selectOption(format);
      const { figures } = pennyclip("prove", "8x8", "2,3", "6,6", "--format", format, "-o", `proof-${format}`);
      assert.ok(sameBytes(await download(page, "Download"), inScratch(figures[4])), format);
    }

    await tab(page, "Figures");
    await pick(page, "Board", "6x4");
    await square(page, "6,4").waitFor();
    for (const place of ["1,4", "4,2"]) await square(page, place).click();
    await pick(page, "Format", "PDF, to print");
    await settled(page);
    pennyclip("draw", "6x4", "1,4", "4,2", "-o", "typed.pdf");
    assert.ok(sameBytes(await download(page, "Download"), inScratch("typed.pdf")));

    await tab(page, "Marking");
    await choose(page, "Choose files", [sample("records.xlsx")]);
    await pick(page, "Board", "4x4");
    await settled(page);
    await press(page, "These are right");
    pennyclip("grade", sample("records.xlsx"), "--board", "4x4", "-o", "typed-feedback.pdf");
    assert.ok(sameBytes(await download(page, "Download the feedback"), inScratch("typed-feedback.pdf")));

    await press(page, "PDF");
    await sees(page, "connect to the network once");
    assert.deepEqual([...new Set(site.asked)].sort(), ["GET index.html", "GET service-worker.js"]);
  }));

test("a pupil who chooses Spanish keeps it with the network off, and gets the program's Spanish proof", () =>
  firstVisit({ ...PHONE, serviceWorkers: "allow" }, async (page) => {
    await sees(page, "now works here with no network");
    await goOffline(page);
    await page.getByLabel("Language").selectOption("es");
    await sees(page, "Pon la primera moneda.");
    await sees(page, "ya funciona aquí sin conexión");
    await inspect(page, "site-spanish");

    await page.goto(`${site.address}#prove?board=8x8&pennies=2,3+6,6&step=5`);
    await sees(page, "Paso 5 de 8");
    await page.getByLabel("Formato").selectOption("svg");
    const { figures } = pennyclip("prove", "8x8", "2,3", "6,6", "--language", "es", "-o", "proof-es");
    assert.ok(sameBytes(await download(page, "Descargar"), inScratch(figures[4])));
  }));

test("a language that the teacher fixed is the only one, on the site and in the one file", async () => {
  const fixed = await host(writeSite("--language", "es"));
  for (const url of [fixed.address, pathToFileURL(join(fixed.folder, "pennyclip.html")).href]) {
    await visit(url, LAPTOP, async (page) => {
      await tab(page, "Demostrar");
      await sees(page, "Paso 2 de");
      assert.equal(await page.getByLabel("Idioma").count(), 0);
    });
  }
});

test("with the network off, a lesson and a class's slides are the program's, byte for byte", () =>
  firstVisit(KEEPING, async (page) => {
    await keepEverything(page);
    await goOffline(page);
    await tab(page, "Lessons");
    await page.locator(".shelf a").first().click();
    await page.getByAltText(/^Page 1 of \d+ of the worksheet/).waitFor();
    execFileSync("python3", ["-m", "zipfile", "-e", await download(page, "Download everything"), inScratch("unpacked")]);
    const source = readdirSync(inScratch("unpacked", "source")).find((name) => name.endsWith(".md"));
    pennyclip("lesson", `unpacked/source/${source}`, "--engine", SITE, "-o", "typed-lesson");
    for (const name of ["worksheet.pdf", "worksheet.docx", "key.pdf", "slides.pdf"]) {
      assert.ok(sameBytes(inScratch("unpacked", name), inScratch("typed-lesson", name)), name);
    }

    await tab(page, "Marking");
    await choose(page, "Choose files", [sample("records.xlsx")]);
    await pick(page, "Board", "4x4");
    await settled(page);
    await press(page, "These are right");
    pennyclip("grade", sample("records.xlsx"), "--board", "4x4", "-o", "typed-marks");
    assert.ok(sameBytes(await download(page, "PDF"), inScratch("typed-marks", "discussion.pdf")));
    assert.equal(site.asked.filter((request) => request === `GET ${typesetter}`).length, 1);

    await visit(pathToFileURL(inScratch("unpacked", "play.html")).href, LAPTOP, async (lesson) => {
      await lesson.getByRole("link", { name: "Begin" }).click();
      await lesson.getByRole("heading", { name: "Task 1", exact: true }).waitFor();
      await lesson.getByRole("gridcell").first().waitFor();
    });
  }));

test("fetching the typesetter can be cancelled, and a filter's page is not kept in its place", () =>
  firstVisit({ ...PHONE, serviceWorkers: "allow" }, async (page) => {
    await sees(page, "now works here with no network");
    await page.context().route("**/typesetter-*", () => {});
    await page.getByRole("button", { name: "Keep lessons and slides offline" }).click();
    await sees(page, "Fetching the typesetter");
    await inspect(page, "site-fetching");
    await press(page, "Cancel");
    await sees(page, "This was cancelled");
    await page.context().route("**/typesetter-*", (route) => route.fulfill({ body: "<p>Blocked</p>" }));
    await press(page, "Try again");
    await sees(page, "could not be fetched");
    assert.deepEqual(await kept(page), ["index.html"]);
  }));

test("a new version is taken only when it is whole and asked for, and keeps the work and the typesetter", () =>
  firstVisit(KEEPING, async (page) => {
    const tabs = () => page.getByRole("navigation", { name: "Views" }).getByRole("link").allTextContents();
    /** Whether the browser took what is now on the host. */
    const update = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing?.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing?.state === "installed";
      });
    for (const penny of ["1,1", "4,4"]) await square(page, penny).click();
    await press(page, "No cover: pennies win");
    await keepEverything(page);

    // What follows the last member of an lzip file is passed over, so this is the same typesetter under a new name.
    cpSync(folder, inScratch("later-engines"), { recursive: true });
    writeFileSync(inScratch("later-engines", typesetter), Buffer.concat([readFileSync(join(folder, typesetter)), Buffer.alloc(8)]));
    pennyclip("site", "--engine", "later-engines", "--views", "play,prove", "-o", "later");
    const later = readdirSync(inScratch("later")).find((name) => name.startsWith("typesetter-"));

    // An upload, one file at a time.
    site.folder = inScratch("uploading");
    cpSync(folder, site.folder, { recursive: true });
    rmSync(join(site.folder, typesetter));
    for (const name of ["service-worker.js", "index.html"]) {
      copyFileSync(inScratch("later", name), join(site.folder, name));
      assert.equal(await update(), false, name);
    }
    renameSync(inScratch("later", later), join(site.folder, later));
    assert.equal(await update(), true);
    await sees(page, "A new version is ready");
    assert.ok((await tabs()).includes("Build"));

    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    await goOffline(page);
    await hasRows(page, ["4x4 (1,1) (4,4) Pennies"]);
    assert.deepEqual(await tabs(), ["Play", "Prove"]);
    await sees(page, "lessons and slides included");
    assert.deepEqual(await kept(page), ["index.html", later]);
  }));
