import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, hasWorker, inspect, sees, startServer, visit } from "./harness.mjs";

const GRID = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";
const MATCH = `#boxing?${new URLSearchParams({ against: "random", name1: "Red", name2: "Blue", grid1: GRID, grid2: GRID })}`;

for (const [language, words] of [["en", "You are number"], ["es", "Tienes el lugar"]]) {
  const home = await startServer("--language", language);
  test(`a pupil who waits is shown their place, in ${language}`, { skip: hasWorker }, () =>
    visit(home + MATCH, PHONE, async (page) => {
      const step = page.locator(".ring .board button").first();
      await step.waitFor();
      let [place, ticket] = [12, ""];
      let held;
      await page.route("**/api/round", (route) => ((ticket = route.request().headers()["pennyclip-ticket"]), (held = route)));
      await page.route("**/queue/*", (route) => route.fulfill({ json: { place: route.request().url().endsWith(`/${ticket}`) ? place : null } }));
      await step.click();
      await sees(page, `${words} 12`);
      await inspect(page, `queue-${language}`);
      place = 1;
      await sees(page, `${words} 1 `);
      await held.continue();
      await page.locator(".queue").waitFor({ state: "detached" });
      await step.waitFor();
      assert.match(page.url(), /moves1=/);
    }));
}
