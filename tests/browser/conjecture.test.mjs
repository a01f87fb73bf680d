import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROJECTOR, inspect, press, sees, serve, visit } from "./harness.mjs";

const home = await serve();
const phone = (width) => ({ ...PHONE, viewport: { width, height: 700 } });
const typed = (page) => page.getByLabel("Your claim", { exact: true });
const verdict = (page) => page.locator(".verdict strong").textContent();

for (const [size, device] of Object.entries({ 320: phone(320), 390: phone(390), projector: PROJECTOR })) {
  test(`a claim is built from nothing, and its counterexample played (${size})`, () =>
    visit(`${home}#conjecture`, device, async (page) => {
      const tap = (name) => page.getByRole("button", { name, exact: true }).last()[device.hasTouch ? "tap" : "click"]();
      await sees(page, "____ win ____ ____.");
      assert.doesNotMatch(await page.locator("main").innerText(), /color/);
      await inspect(page, `builder-blank-${size}`);
      for (const name of ["Pennies win", "if", "the pennies are in the same row"]) await tap(name);
      await sees(page, "Pennies win if the pennies are in the same row.");
      for (const name of ["How far apart", "the pennies are 2 steps apart"]) await tap(name);
      await page.getByRole("combobox", { name: "Steps" }).selectOption("3");
      await tap("not");
      await sees(page, "same row ____ the pennies are not 3 steps apart.");
      assert.ok(await page.getByRole("button", { name: "Check this claim" }).isDisabled());
      await tap("and");
      await sees(page, "same row and the pennies are not 3 steps apart.");
      await inspect(page, `builder-${size}`);
      await tap("Check this claim");
      await sees(page, "Read as: pennies win if the pennies are in the same row and the distance is not 3");
      await sees(page, "Next question");
      await inspect(page, `verdict-${size}`);
      await page.getByRole("link", { name: "Play this game" }).click();
      assert.match(page.url(), /board=4x4/);
      await press(page, "Show the answer");
      await sees(page, "Paperclips win.");
    }));

  test(`a half-understood sentence is finished from parts (${size})`, () =>
    visit(`${home}#conjecture`, device, async (page) => {
      await typed(page).fill("paperclips win only if they are zigzaggy");
      await page.keyboard.press("Enter");
      assert.equal(await page.locator("mark").textContent(), "zigzaggy");
      await sees(page, "Paperclips win only if ____.");
      await inspect(page, `unread-${size}`);
      await press(page, "the pennies are on the same diagonal");
      await press(page, "not");
      await sees(page, "only if the pennies are not on the same diagonal.");
      assert.match(await typed(page).inputValue(), /zigzaggy/);
      await press(page, "Check this claim");
      await sees(page, "Read as: paperclips win only if the pennies are not on the same diagonal");
    }));
}

test("a claim is built from the keyboard, which keeps its place", () =>
  visit(`${home}#conjecture`, PROJECTOR, async (page) => {
    await page.getByRole("button", { name: "Paperclips win" }).press("Enter");
    await sees(page, "Paperclips win ____");
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Space"]) await page.keyboard.press(key);
    await sees(page, "Paperclips always win.");
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await sees(page, "Read as: paperclips always win");
  }));

test("a reading is tapped", () =>
  visit(`${home}#conjecture`, phone(320), async (page) => {
    await typed(page).fill("pennies win if they are in the same row and on the edge or in the same column");
    const reading = page.locator(".reading button").first();
    const words = await reading.textContent();
    await inspect(page, "readings");
    await reading.tap();
    assert.equal(await typed(page).inputValue(), words);
    assert.ok(await verdict(page));
  }));

test("what was mended and set aside is shown while typing", () =>
  visit(`${home}#conjecture`, phone(390), async (page) => {
    await typed(page).fill("We think paperclips cant win if there in the same colum");
    await sees(page, "Read as: pennies win if the pennies are in the same column");
    await sees(page, "We took “colum” to mean “column”.");
    await sees(page, "We left out “We think");
    await inspect(page, "mended");
  }));

test("a claim is judged on the board in play, and on more when asked", () =>
  visit(`${home}#play?board=6x6`, PROJECTOR, async (page) => {
    await sees(page, "first penny");
    await page.getByRole("link", { name: "Conjecture" }).click();
    await typed(page).fill("paperclips win exactly when they are on different colors");
    await page.keyboard.press("Enter");
    const onOwnBoard = await verdict(page);
    assert.match(await page.locator(".verdict").textContent(), /6x6/);
    assert.doesNotMatch(await page.locator("main").innerText(), /False|630/);
    await inspect(page, "right");
    await page.getByLabel("Test it on").selectOption("narrows");
    await page.getByRole("link", { name: "Play this game" }).and(page.locator("[href*=narrows]")).waitFor();
    assert.notEqual(await verdict(page), onOwnBoard);
  }));

test("a link with its own boards opens on them", () =>
  visit(`${home}#conjecture?claim=pennies+always+win&on=8x2`, PROJECTOR, async (page) => {
    assert.match(await page.getByRole("link", { name: "Play this game" }).getAttribute("href"), /board=8x2/);
  }));

test("a link that names no board is judged on the board in play, or on its claim's own", () =>
  visit(`${home}#play?board=6x6`, phone(390), async (page) => {
    await sees(page, "first penny");
    await page.goto(`${home}#conjecture?claim=pennies+always+win`);
    await sees(page, "a game on the 6x6 board");
    await page.goto(`${home}#conjecture?claim=on+8x2+pennies+always+win`);
    await sees(page, "a game on the 8x2 board");
    assert.match(await page.getByLabel("Test it on").locator("option:checked").textContent(), /own boards/);
    await inspect(page, "own-boards");
  }));

test("a claim about one penny is built from parts", () =>
  visit(`${home}#conjecture`, phone(320), async (page) => {
    for (const name of ["Paperclips win", "if", "the pennies are in the same row", "1"]) await press(page, name);
    await sees(page, "With one penny, we cannot test");
    await inspect(page, "misfit");
    for (const name of ["Remove", "Special squares", "the penny is in a corner"]) await press(page, name);
    await sees(page, "With one penny, paperclips win if the penny is in a corner.");
    await press(page, "Check this claim");
    await sees(page, "odd rectangles");
    await inspect(page, "one-penny");
  }));
