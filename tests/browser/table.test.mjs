import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAPTOP, PHONE, download, drag, hasRows, pennyclip, press, scratch, sees, serve, square, tab, visit } from "./harness.mjs";
import { NO_ANSWER, network } from "./network.mjs";

const home = await serve();
const SMALL = `${home}#play?board=2x2`;
const [GIVEN_UP, COVERED] = ["2x2 (1,1) (1,2) Pennies", "2x2 (1,1) (1,2) Paperclips"];
/** A table as version 1 stored it. */
const FIRST_TABLE = '{"group":"Red","conjecture":"same color","games":[["4x4","(1,1)","(4,4)","Pennies"],["#./##","(1,1)","(1,2)","Paperclips"]]}';

async function placePennies(page, pennies = ["1,1", "1,2"]) {
  for (const penny of pennies) await square(page, penny).click();
}

async function giveUp(page, pennies) {
  await placePennies(page, pennies);
  await press(page, "No cover: pennies win");
}

test("each game has one row, however it goes on", () =>
  visit(SMALL, LAPTOP, async (page) => {
    await giveUp(page);
    await press(page, "New game");
    await giveUp(page);
    await drag(page, "2,1", "2,2");
    await hasRows(page, [GIVEN_UP, COVERED]);
    await page.reload();
    await press(page, "Undo");
    await hasRows(page, [GIVEN_UP, GIVEN_UP]);
    await page.goBack();
    await sees(page, "Recorded as a win for pennies.");
    await press(page, "Undo");
    await hasRows(page, [GIVEN_UP]);
  }));

for (const mode of ["held", "cut", "busy"]) {
  test(`a game reaches the table though the network is ${mode}`, () =>
    visit(SMALL, LAPTOP, async (page) => {
      const net = await network(page);
      await placePennies(page);
      net.set(mode);
      await drag(page, "2,1", "2,2");
      await press(page, "New game");
      await hasRows(page, [COVERED]);
      await page.getByLabel("You play").selectOption("pennies");
      await placePennies(page, ["1,1", "2,2"]);
      await press(page, "New game");
      await hasRows(page, [COVERED, "2x2 (1,1) (2,2) Waiting…"]);
      if (mode === "cut") await sees(page, NO_ANSWER);
      await net.release();
      if (mode === "cut") await press(page, "Try again");
      await hasRows(page, [COVERED, "2x2 (1,1) (2,2) Pennies"]);
      assert.equal(await page.locator(".status").textContent(), "Place the first penny.");
    }));
}

test("a double click removes one row, which can be put back", async () => {
  for (const device of [LAPTOP, PHONE]) {
    await visit(SMALL, device, async (page) => {
      for (const second of ["1,2", "2,1", "2,2"]) {
        await giveUp(page, ["1,1", second]);
        await press(page, "New game");
      }
      const rest = ["2x2 (1,1) (2,1) Pennies", "2x2 (1,1) (2,2) Pennies"];
      await page.getByRole("button", { name: "Remove game 1" }).dblclick();
      await hasRows(page, rest);
      await press(page, "Put it back");
      await hasRows(page, [GIVEN_UP, ...rest]);
    });
  }
});

test("giving up wrongly to the computer says what was recorded", () =>
  visit(`${SMALL}&pennies=1,1+1,2&side=paperclips`, LAPTOP, async (page) => {
    await press(page, "No cover: pennies win");
    await sees(page, /But there is a cover.*Your table still has your answer, that pennies win/);
    await hasRows(page, [GIVEN_UP]);
  }));

test("Play opens with no dead button, and no hint can wipe the computer's cover", () =>
  visit(`${SMALL}&side=pennies`, LAPTOP, async (page) => {
    await sees(page, "Pennies win if that cannot be done.");
    await sees(page, "Place the first penny.");
    assert.deepEqual(await page.getByRole("button").allTextContents(), ["Paint", "New game", "Piece: paperclip", "Clear"]);
    await placePennies(page);
    await sees(page, "The computer covers it.");
    await square(page, "2,1").click();
    assert.equal(await page.getByRole("button", { name: "Hint" }).count(), 0);
    assert.equal(await page.getByLabel(/paperclip to/).count(), 2);
  }));

test("two groups with no name stay apart", async () => {
  const sheets = [];
  for (const second of ["1,2", "2,2"]) {
    await visit(SMALL, LAPTOP, async (page) => {
      await giveUp(page, ["1,1", second]);
      sheets.push(await download(page, "Download the sheet"));
    });
  }
  assert.equal(new Set(pennyclip("grade", ...sheets, "--no-figures").rows.map((row) => row.group)).size, 2);
});

test("Clear leaves nothing of the last pupil", () =>
  visit(`${home}#conjecture?claim=pennies+always+win`, LAPTOP, async (page) => {
    await sees(page, "Play this game");
    await tab(page, "Play");
    await giveUp(page);
    await page.getByLabel("Group").fill("Red");
    await page.getByLabel("Our conjecture").fill("same color");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Clear");
    await page.reload();
    await sees(page, "Place the first penny.");
    await hasRows(page, []);
    for (const name of ["Group", "Our conjecture"]) assert.equal(await page.getByLabel(name).inputValue(), "");
    await tab(page, "Conjecture");
    assert.equal(await page.getByRole("textbox").inputValue(), "");
  }));

test("two tabs share the table, and each keeps its own game", () =>
  visit(SMALL, LAPTOP, async (page) => {
    await giveUp(page);
    const other = await page.context().newPage();
    await other.goto(home);
    await square(other, "1,1").waitFor();
    await press(other, "New game");
    await giveUp(other, ["2,1", "2,2"]);
    await page.reload();
    await hasRows(page, [GIVEN_UP, "2x2 (2,1) (2,2) Pennies"]);
    assert.match(await square(page, "1,1").getAttribute("aria-label"), /penny/);
  }));

test("a table of version 1 opens whole, and a spoiled store stops nothing", () =>
  visit(home, LAPTOP, async (page) => {
    await sees(page, "Place the first penny.");
    await page.evaluate((table) => {
      localStorage.setItem("pennyclip-record", table);
      localStorage.setItem("pennyclip/2/served/play", '[{"link":7}]');
    }, FIRST_TABLE);
    await page.reload();
    await hasRows(page, ["4x4 (1,1) (4,4) Pennies", "own (1,1) (1,2) Paperclips"]);
    assert.match(readFileSync(await download(page, "Download the sheet"), "utf8"), /"Red","1","4x4","\(1,1\)","\(4,4\)","Pennies","same color"/);
    await sees(page, "Place the first penny.");
  }));

test("each lesson has a table of its own", async () => {
  const [first, second] = ["2x2", "4x4"].map((board) => {
    writeFileSync(join(scratch, `${board}.md`), `# Boards\n\n\`\`\`pennyclip\ndraw ${board}\n\`\`\`\n`);
    pennyclip("lesson", `${board}.md`, "-o", `on-${board}`);
    return pathToFileURL(join(scratch, `on-${board}`, "play.html")).href;
  });
  await visit(first, LAPTOP, async (page) => {
    await page.context().unrouteAll();
    await page.evaluate((table) => localStorage.setItem("pennyclip-record", table), FIRST_TABLE);
    await page.reload();
    await giveUp(page);
    await hasRows(page, [GIVEN_UP]);
    await page.goto(second);
    await hasRows(page, ["4x4 (1,1) (4,4) Pennies", "own (1,1) (1,2) Paperclips"]);
    await page.goto(first);
    await hasRows(page, [GIVEN_UP]);
  });
});
