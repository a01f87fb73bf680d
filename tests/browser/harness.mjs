// Starts the built binary and Chromium. SHOTS=folder keeps a screenshot of everything that is checked.
// ANSWERER=worker has the page answered by WebAssembly, with the engines of the site in SITE, or else in output/site.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { host } from "./host.mjs";

const require = createRequire(new URL("../../.ci/", import.meta.url));
const binary = process.env.PENNYCLIP ?? fileURLToPath(new URL("../../target/debug/pennyclip", import.meta.url));
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((it) => join(it, "chromium")).find(existsSync);
export const launch = (...args) => require("playwright-core").chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
const browser = await launch();

export const hasWorker = process.env.ANSWERER === "worker";
export const SITE = resolve(process.env.SITE ?? fileURLToPath(new URL("../../output/site", import.meta.url)));

/** What the browser logs for bad input, a busy server and a cut network, which tests bring about. */
const REFUSED = /status of (400|503)|ERR_CONNECTION_RESET|ERR_INTERNET_DISCONNECTED/;

export const scratch = mkdtempSync(join(tmpdir(), "pennyclip-"));
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const LAPTOP = { viewport: { width: 1366, height: 660 } };

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function pennyclip(...words) {
  return JSON.parse(execFileSync(binary, [...words, "--json"], { cwd: scratch }));
}

/** The folder of a new site, with this program's scripts and the engines that were built. */
export function writeSite(...flags) {
  const folder = mkdtempSync(join(scratch, "site-"));
  pennyclip("site", "--engine", SITE, "-o", folder, ...flags);
  return folder;
}

/** The address of the page, answered in the way that is under test. */
export async function serve(...flags) {
  return hasWorker ? (await host(writeSite(...flags))).address : startServer(...flags);
}

export async function startServer(...flags) {
  const server = spawn(binary, ["serve", "--port", "0", "--no-open", "--json", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  return JSON.parse(line).address;
}

/** Runs `work` on a page, which must log no error and ask for nothing outside its own address. */
export async function visit(url, device, work, visitor = browser) {
  const context = await visitor.newContext({ reducedMotion: "reduce", serviceWorkers: "block", ...device });
  const [page, faults, home] = [await context.newPage(), [], url.split("#")[0]];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && !REFUSED.test(message.text()) && faults.push(message.text()));
  await context.route(
    (asked) => !asked.href.startsWith(home),
    (route) => (faults.push(`asked for ${route.request().url()}`), route.abort()),
  );
  try {
    await page.goto(url);
    await work(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** Requires that axe finds nothing, and that nothing sticks out sideways. */
export async function inspect(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`), fullPage: true });
  await page.evaluate(require("axe-core").source);
  const { violations } = await page.evaluate("axe.run({preload: false})");
  assert.deepEqual(violations.map((it) => `${it.id}: ${it.nodes[0].html}`), [], name);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width, name);
}

export const square = (page, place) => page.locator(`[role=gridcell][aria-label^="(${place})"]:visible`).first();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

/** Requires that the table comes to hold just `expected`, each row as "4x4 (1,1) (1,2) Pennies". */
export async function hasRows(page, expected) {
  const rows = () => page.locator(".record tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].slice(1, 5).map((it) => it.textContent).join(" ")));
  for (let tries = 0; tries < 300 && String(await rows()) !== String(expected); tries++) await page.waitForTimeout(50);
  assert.deepEqual(await rows(), expected);
}

export async function drag(page, from, to) {
  await square(page, from).hover();
  await page.mouse.down();
  await square(page, to).hover();
  await page.mouse.up();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
