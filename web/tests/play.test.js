import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { settled } from "../browser.js";
import { WIDTHS, assertAccessible, assertFits, open, program } from "./support.js";

async function ask(t, width, address = "", options = {}) {
  const page = await open(t, process.env.PAGE ?? "results/play.html", width, address, options);
  await settled(page);
  return page;
}

const command = (page) => page.textContent("#command pre");

for (const width of WIDTHS) {
  test(`at ${width} px it opens answered, and a game is played by keyboard alone`, async (t) => {
    const page = await ask(t, width, "", { colorScheme: width < 500 ? "light" : "dark" });
    assert.match(await page.innerText("#answer"), /696 of the 772/);
    await assertAccessible(page);
    await assertFits(page);
    for (const key of ["Tab", "Tab", "ArrowLeft", "Tab"]) await page.keyboard.press(key);
    for (const key of [..."HHTHT", "Tab", ..."TTTTH", "Enter"]) await page.keyboard.press(key);
    await settled(page);
    for (let tabs = 0; tabs < 20 && !(await page.$("[data-step='1']:focus")); tabs++) await page.keyboard.press("Tab");
    for (let round = 1; round <= 6; round++) await page.keyboard.press("Enter");
    assert.match(await page.innerText("#remark"), /^Round 6 of 6.*Player 2 wins after 6 rounds/);
    for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
    const { trace } = JSON.parse(program(`${await command(page)} --format json`));
    assert.equal((await page.locator(".pieces").first().textContent()), trace[4].p1_army);
    await assertAccessible(page);
    await assertFits(page);
  });

  test(`at ${width} px long work says so, settles in sight, and stops`, async (t) => {
    const page = await ask(t, width, "#game=dice&command=sample&games=1e12&seed=1");
    assert.match(await page.innerText("#status"), /would take about \d+ (hour|day)/);
    await page.click("#anyway");
    await page.waitForSelector("#dice-convergence");
    const first = await page.innerText("#dice-convergence figcaption");
    await page.waitForFunction((first) => document.querySelector("figcaption").textContent !== first, first);
    await page.click("#stop");
    await settled(page);
    assert.match(await page.innerText("#status"), /^Stopped after [\d,]+ games/);
    await page.fill("[name=games]", "1M");
    await page.click("#go");
    await settled(page);
    assert.match(await page.innerText("#answer"), /503,290 of the 804,529/);
    await assertFits(page);
  });
}

for (const address of [
  "game=coin&command=enumerate&coins=3-6&p1=H%3FT&tiebreak=heads,coins",
  "game=coin&command=sample&coins=40&games=500&threshold=0.5",
  "game=dice&command=solve&points=2-4&sides=8",
  "game=dice&command=sample&games=2000&start=7",
  "game=cards&command=enumerate&ranks=3&down=0&pickup=newest-first",
  "game=cards&command=sample&ranks=20&suits=2&hand=20+19&games=300",
]) {
  test(`every table has the bytes of the command that is shown: ${address}`, async (t) => {
    const page = await ask(t, 390, `#${address}`);
    const line = await command(page);
    await assertFits(page);
    await page.reload();
    await settled(page);
    assert.equal(await command(page), line);
    const tables = await page.locator("#table option").allTextContents();
    assert.ok(tables.length > 1);
    for (const table of tables) {
      await page.selectOption("#table", table);
      await page.setChecked("#comma", table === "lengths");
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download button")]);
      const flags = `--table ${table} --format csv${table === "lengths" ? " --decimal-comma" : ""}`;
      assert.ok(readFileSync(await download.path()).equals(program(`${line} ${flags}`)), table);
    }
  });
}

for (const address of ["game=coin&coins=9", "game=dice&sides=12", "game=cards&ranks=30&suits=2&seed=1"]) {
  test(`a random game ends as its command does: ${address}`, async (t) => {
    const page = await ask(t, 390, `#command=play&${address}`);
    await page.click("button:text('Last')");
    await page.waitForSelector("#remark:has-text('Round')");
    const told = program(await command(page)).toString().split("\n").findLast((line) => /^(Player . wins|The game)/.test(line));
    assert.ok((await page.innerText("#remark")).includes(told), told);
  });
}

test("a mistake gets a message beside its field, and text stays text", async (t) => {
  const page = await ask(t, 390, `#game=coin&command=enumerate&tiebreak=${encodeURIComponent("<img src=x>")}`);
  assert.match(await page.innerText("#field-tiebreak-mistake"), /"<img src=x>" is not one of heads, coins/);
  assert.equal(await page.locator("img").count(), 0);
  await page.selectOption("[name=tiebreak]", "heads");
  await page.fill("[name=coins]", "1001");
  await page.click("#go");
  await settled(page);
  const message = await page.innerText("#field-coins-mistake");
  assert.equal(message, "“Coins a side” at 1001: the limit is 1 to 1000 coins a side");
  await page.goBack();
  await page.waitForSelector("#field-tiebreak-mistake:not(:empty)");
});
