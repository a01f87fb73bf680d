// What the tests of the teacher's views share.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

export const sample = (name) => fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
export const pick = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const pdfText = (path) => execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" });
export const sameBytes = (a, b) => readFileSync(a).equals(readFileSync(b));

/** Waits until what is on show answers the last change. */
export async function settled(page) {
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
}

/** @param files Paths, or each a name and its text or bytes. */
export async function choose(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: button }).click()]);
  await chooser.setFiles(files.map((file) => (Array.isArray(file) ? { name: file[0], mimeType: "application/octet-stream", buffer: Buffer.from(file[1]) } : file)));
}

/** Drops files on the page's header, since a drop need not hit its mark. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, files.map(([name, content]) => [name, [...Buffer.from(content)]]));
  await page.dispatchEvent("header", "drop", { dataTransfer });
}
