import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, press, sees, serve, square, tab, visit } from "./harness.mjs";

const address = await serve("--views", "play,conjecture");

test("only the views that the teacher chose are on offer, and nothing in them gives the reason away", () =>
  visit(`${address}#prove?board=4x4&pennies=1,1+4,4`, LAPTOP, async (page) => {
    assert.deepEqual(await page.getByRole("navigation", { name: "Views" }).getByRole("link").allTextContents(), ["Play", "Conjecture"]);
    for (const penny of ["1,1", "4,4"]) await square(page, penny).click();
    await sees(page, "14 squares are free");
    assert.deepEqual(await page.locator("main button:visible").allTextContents(), ["Paint", "New game", "Undo", "No cover: pennies win", "Piece: paperclip", "Clear"]);

    await page.goto(`${address}#play?board=4x4&pennies=1,1+3,3&side=pennies`);
    await sees(page, "14 squares are free");

    await tab(page, "Conjecture");
    await page.getByLabel("Your claim").fill("pennies win if they are in the same row");
    await press(page, "Check");
    await sees(page, "Not always true");
    assert.deepEqual(await page.locator(".card a").allTextContents(), ["Play this game"]);
  }));
