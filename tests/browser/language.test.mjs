import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, inspect, sees, serve, square, tab, visit } from "./harness.mjs";

const home = await serve();
const inSpanish = (device) => ({ ...device, locale: "es-MX" });
const ENGLISH = /\b(the|and|of|is|are|on|with|pennies|penny|paperclips?|wins?|board|squares?|game|round|red|blue|start|narrows)\b/i;

/** Requires that no word on show, and no label or description, is one of English's commonest. */
async function isAllSpanish(page, name) {
  await page.waitForLoadState("networkidle");
  const words = await page.locator("main").evaluate((main) => {
    const labelled = [...main.querySelectorAll("[aria-label], [alt]")].filter((it) => it.checkVisibility());
    return [main.innerText, ...labelled.map((it) => it.getAttribute("aria-label") ?? it.getAttribute("alt"))].join("\n");
  });
  assert.doesNotMatch(words, ENGLISH, name);
  await inspect(page, `spanish-${name}`);
}

test("a Spanish browser gets each of the pupils' views in Spanish, on a phone", () =>
  visit(home, inSpanish(PHONE), async (page) => {
    for (const place of ["1,1", "2,1"]) await square(page, place).tap();
    await isAllSpanish(page, "play");
    for (const [name, place, words] of [
      ["prove", "#prove?board=narrows&pennies=3,4+4,2", "Paso 2 de"],
      ["build", "#build?challenge=stuck", "Pista"],
      ["gomory", "#build?challenge=gomory", "Algunas frases son incorrectas"],
      ["boxing", "#boxing", "Boxeo de papel"],
    ]) {
      await page.goto(home + place);
      await sees(page, words);
      await isAllSpanish(page, name);
    }
  }));

test("a claim is built and answered in Spanish, and the menu goes back to English", () =>
  visit(`${home}#conjecture`, inSpanish(LAPTOP), async (page) => {
    for (const name of ["Ganan las monedas", "si", "las monedas están en la misma fila"]) {
      await page.getByRole("button", { name, exact: true }).last().click();
    }
    await sees(page, "Ganan las monedas si las monedas están en la misma fila.");
    await page.locator("[data-key=use]").click();
    await sees(page, "Siguiente pregunta");
    await isAllSpanish(page, "conjecture");
    await page.getByRole("combobox", { name: "Idioma" }).selectOption({ label: "English" });
    await sees(page, "Your claim");
    await tab(page, "Lessons");
    await sees(page, "Monedas contra clips");
  }));
