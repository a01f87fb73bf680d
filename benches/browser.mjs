// Times a built site in Chromium: `node benches/browser.mjs [FOLDER]`, once .ci/run has installed the tools.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { basename, delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const RUNS = 5;
const WALK = "E+E+E+S+W+W+W+S+E+E+E+S+W+W+W";
const MATCH = `#boxing?grid1=3+14+1+9+12+5+15+7+2+10+6+13+8+4+11&grid2=8+2+13+6+11+1+15+4+10+14+3+7+12+5+9&moves1=${WALK}&moves2=${WALK}`;

const folder = resolve(process.argv[2] ?? "output/site");
const oneFile = pathToFileURL(join(folder, "pennyclip.html")).href;
const host = createServer((request, response) => {
  const path = join(folder, basename(request.url));
  response.writeHead(200, { "content-type": path.endsWith(".html") ? "text/html" : "application/octet-stream" }).end(readFileSync(path));
});
await once(host.listen(0, "127.0.0.1").unref(), "listening");
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((it) => join(it, "chromium")).find(existsSync);
const browser = await createRequire(new URL("../.ci/", import.meta.url))("playwright-core").chromium.launch({ executablePath });

/** The page's own clock, when it first holds `selector`. The driver's polling would add up to half a second. */
async function whenShown(page, selector, text = "") {
  const shown = ([selector, text]) => [...document.querySelectorAll(selector)].some((it) => it.textContent.includes(text)) && performance.now();
  return (await page.waitForFunction(shown, [selector, text], { polling: 10, timeout: 180_000 })).jsonValue();
}

async function opening(page, url, selector, text) {
  await page.goto(url, { waitUntil: "commit" });
  return whenShown(page, selector, text);
}

async function clicking(page, control, selector, text) {
  const start = await control.evaluate((it) => (it.click(), performance.now()));
  return (await whenShown(page, selector, text)) - start;
}

const JOBS = {
  "Opening pennyclip.html, until a penny can be placed": (page) => opening(page, oneFile, "main", "Place the first penny."),
  "Opening it at an 8x8 proof": (page) => opening(page, `${oneFile}#prove?board=8x8&pennies=2,3+6,6`, "main", "Step 2 of"),
  "Reviewing a Paper Boxing match from the first move": async (page) => {
    await page.goto(oneFile + MATCH);
    return clicking(page, page.getByRole("button", { name: "Review every move" }), "main", "The review is below.");
  },
  "A first lesson's preview, with unpacking the typesetter": async (page) => {
    await page.goto(`http://127.0.0.1:${host.address().port}/index.html#lessons`);
    return clicking(page, page.locator(".shelf a").first(), "img[alt^='Page 1 of']");
  },
};

console.log("| Job | Fastest | Slowest |\n|---|---|---|");
for (const [name, job] of Object.entries(JOBS)) {
  const times = [];
  while (times.length < RUNS) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    times.push(await job(await context.newPage()));
    await context.close();
  }
  console.log(`| ${name} | ${[Math.min, Math.max].map((pick) => `${(pick(...times) / 1000).toFixed(2)} s`).join(" | ")} |`);
}
await browser.close();
