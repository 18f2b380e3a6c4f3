import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { WIDTHS, assertAccessible, assertFits, assertSavesChart, open } from "./support.js";

const REPORT = "results/report.html";

for (const width of WIDTHS) {
  test(`the report fits ${width} px, and a position can be typed, tapped or reached by arrows`, async (t) => {
    const page = await open(t, REPORT, width, "", { colorScheme: width < 500 ? "dark" : "light" });
    await assertFits(page);
    await assertAccessible(page);
    const said = () => page.textContent("#coin-positions output");
    await page.locator("#coin-positions input").first().focus();
    for (const key of [..."thhtt", "Space", "Tab", ..."TTHTH"]) await page.keyboard.press(key);
    assert.equal(await said(), "THHTT against TTHTH: Player 2 wins after 3 rounds");
    await page.mouse.move(200, 200);
    assert.equal(await page.textContent("#coin-positions .picked"), await said());
    await page.locator("#coin-positions rect", { hasText: "TTTTT against TTTTT" }).click();
    await page.locator("#coin-positions .grid").press("ArrowRight");
    assert.match(await said(), /^HTTTT against TTTTT: Player 1 wins/);
  });
}

for (const width of [390, 1280]) {
  test(`the answer and the whole grid are the first screen at ${width} px`, async (t) => {
    const page = await open(t, REPORT, width);
    for (const part of [".verdict", "#coin-positions .grid"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y + height <= 720, `${part} ends at ${y + height}`);
    }
  });
}

test("on paper it has the grid and the head counts, in eight pages at most", async (t) => {
  const page = await open(t, REPORT, 1280);
  await page.emulateMedia({ media: "print" });
  for (const chart of ["coin-positions", "coin-by-head-count"]) assert.equal(await page.locator(`#${chart} svg:visible`).count(), 1);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    assert.ok(pdf.toString("latin1").match(/\/Type \/Page\b/g).length <= 8, format);
  }
});

test("a link to a game in the grid survives a reload", async (t) => {
  const page = await open(t, REPORT, 1280);
  await page.locator("#coin-positions rect", { hasText: "THHTT against TTHTH" }).click();
  assert.ok(page.url().endsWith("#coin-positions/THHTT/TTHTH"), page.url());
  await page.reload();
  assert.equal(await page.textContent("#coin-positions output"), "THHTT against TTHTH: Player 2 wins after 3 rounds");
});

test("a chart is saved as a PNG, in black on white even from a dark phone", async (t) => {
  const page = await open(t, REPORT, 390, "", { colorScheme: "dark" });
  await assertSavesChart(page, "coin-by-head-count");
});

test("a finger that lands anywhere on the grid picks a position, and buttons move it by one", async (t) => {
  const page = await open(t, REPORT, 390);
  const corner = page.locator("#coin-positions rect", { hasText: "TTTTT against TTTTT" });
  await corner.scrollIntoViewIfNeeded();
  const { x, y, height } = await corner.boundingBox();
  await page.touchscreen.tap(x - 4, y + height + 4);
  assert.match(await page.textContent("#coin-positions output"), /^TTTTT against TTTTT/);
  const right = page.locator("#coin-positions [data-key=ArrowRight]");
  assert.ok((await right.boundingBox()).height >= 44);
  await right.tap();
  assert.match(await page.textContent("#coin-positions output"), /^HTTTT against TTTTT/);
});

test("its links lead somewhere, and a command can be copied", async (t) => {
  const page = await open(t, REPORT, 1280, "", { permissions: ["clipboard-read", "clipboard-write"] });
  const links = await page.$$eval("a", (links) => links.map((link) => link.href));
  assert.ok(["play.html", "report.xlsx", "coin-war/summary.csv"].every((end) => links.some((link) => link.endsWith(end))));
  for (const link of links.map((link) => new URL(link))) {
    assert.ok(link.hash ? await page.$(link.hash) : existsSync(link), link.href);
  }
  await page.click("summary");
  await page.locator(".copy").first().press("Enter");
  await page.waitForSelector(".copy:text('Copied')");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "warodds coin enumerate --coins 5 --tiebreak heads --down 1 --table positions");
});

test("it reads with scripts off", async (t) => {
  const page = await open(t, REPORT, 390, "", { javaScriptEnabled: false });
  assert.match(await page.innerText("header"), /696 of 772/);
  assert.equal(await page.locator("button:visible, input:visible").count(), 0);
});
