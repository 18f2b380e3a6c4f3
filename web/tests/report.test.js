import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { WIDTHS, assertAccessible, assertFits, open } from "./support.js";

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

test("on a phone its answers fill the first screen and the whole is short, as it is on paper", async (t) => {
  const page = await open(t, REPORT, 390);
  const { y, height } = await page.locator("nav").boundingBox();
  assert.ok(y + height <= 720, `the answers end at ${y + height}`);
  assert.match(await page.innerText("nav"), /90\.16%.*77\.72%.*all 852 games.*62\.54%.*67\.3%/s);
  assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) <= 8600);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    assert.ok(pdf.toString("latin1").match(/\/Type \/Page\b/g).length <= 8, format);
  }
});

test("a finger that lands anywhere on the grid picks a position, and buttons move it by one", async (t) => {
  const page = await open(t, REPORT, 390);
  await page.click("#coin summary");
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
  await page.click("#coin summary");
  await page.locator(".copy").first().press("Enter");
  await page.waitForSelector(".copy:text('Copied')");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "warodds coin enumerate --coins 5 --tiebreak heads --down 1");
});

test("it reads with scripts off", async (t) => {
  const page = await open(t, REPORT, 390, "", { javaScriptEnabled: false });
  assert.match(await page.innerText("#coin"), /696 of 772/);
  assert.equal(await page.locator("button:visible, input:visible").count(), 0);
});
