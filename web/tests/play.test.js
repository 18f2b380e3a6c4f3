import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { settled } from "../browser.js";
import { WIDTHS, ask, assertAccessible, assertFits, assertSavesChart, command, press, program } from "./support.js";

for (const width of WIDTHS) {
  test(`at ${width} px it opens answered, and a game is played by keyboard alone`, async (t) => {
    const page = await ask(t, width, "", { colorScheme: width < 500 ? "light" : "dark" });
    assert.match(await page.innerText("#answer"), /696 of 772/);
    await assertAccessible(page);
    await assertFits(page);
    for (const key of ["Tab", "Tab", "ArrowLeft", "Tab"]) await page.keyboard.press(key);
    for (const key of [..."HHTHT", "Tab", ..."TTTTH", "Enter"]) await page.keyboard.press(key);
    await settled(page);
    for (let tabs = 0; tabs < 20 && !(await page.$("[data-step='1']:focus")); tabs++) await page.keyboard.press("Tab");
    for (let round = 1; round <= 6; round++) await page.keyboard.press("Enter");
    assert.match(await page.innerText("#remark"), /^Round 6 of 6.*Player 2 wins after 6 rounds/s);
    for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
    const { trace } = JSON.parse(program(`${await command(page)} --format json`));
    assert.equal((await page.locator(".pieces").first().textContent()), trace[4].p1_army);
    await assertAccessible(page);
    await assertFits(page);
  });
}

for (const address of [
  "game=coin&command=enumerate&coins=3-6&p1=H%3FT&tiebreak=heads,coins",
  "game=coin&command=sample&coins=40&games=500&threshold=0.5",
  "game=coin&command=enumerate&coins=12",
  "game=dice&command=solve&points=2-4&sides=8",
  "game=dice&command=sample&games=70000&start=7",
  "game=cards&command=enumerate&ranks=3&down=0&pickup=newest-first",
  "game=cards&command=sample&ranks=20&suits=2&hand=20+19&games=300",
]) {
  test(`every table has the bytes of the command that is shown: ${address}`, async (t) => {
    const page = await ask(t, 390, `#${address}`, { cores: 3 });
    const line = await command(page);
    await assertFits(page);
    await page.reload();
    await settled(page);
    assert.equal(await command(page), line);
    const offered = await page.$$eval("#table option", (options) => options.map(({ value }) => value));
    const tables = offered.filter((name) => !address.endsWith("coins=12") || !["positions", "by-army"].includes(name));
    assert.ok(tables.length > 1);
    for (const [index, table] of tables.entries()) {
      // Chromium drops a page's eleventh download within one second.
      if (index === 8) await page.reload().then(() => settled(page));
      await page.selectOption("#table", table);
      await page.setChecked("#comma", table === "lengths");
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download button")]);
      assert.ok(readFileSync(await download.path()).equals(program(await command(page))), table);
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
  await page.uncheck("[name=tiebreak]:checked");
  await page.fill("[name=coins]", "1001");
  await page.click("#go");
  await settled(page);
  const message = await page.innerText("#field-coins-mistake");
  assert.equal(message, "“Coins a side” at 1001: the limit is 1 to 1000 coins a side");
  await press(page, "#undo");
  await press(page, "#undo");
  await page.waitForSelector("#field-tiebreak-mistake:not(:empty)");
});

for (const [address, remark] of [
  ["game=coin&p1=HH&p2=HT", /tie-break counts the prisoners' heads: Player 1 has 2, and Player 2 has 1/],
  ["game=dice&p1=54&p2=24", /Player 1 rolls 9 against 6, and takes 1 point\./],
  ["game=cards&p1=5234T&p2=56789&seed=1", /After 1 war, Player 1's 10 beats 9, and takes the pot/],
  ["game=cards&p1=5A&p2=523467&seed=1", /Both show 5\. A war takes 4 cards from each, but Player 1 has 1 left/],
  ["game=cards&p1=52&p2=534678&short=last-card&seed=1", /Player 2's 7 beats 2.*Player 1 was short of cards/],
]) {
  test(`a game's last round says what decided it, and its end stands out: ${address}`, async (t) => {
    const page = await ask(t, 390, `#command=play&${address}`);
    assert.equal(await page.locator("#end").count(), 0);
    await page.click("button:text('Last')");
    assert.match(await page.innerText("#remark"), remark);
    assert.match(await page.innerText("#end"), /wins after|dice run out.*Player 1 has 6 points, and Player 2 has 4/);
    assert.equal(await page.locator(".decides").count(), /beats/.test(remark.source) ? 2 : 0);
  });
}

test("an endless game says that it never ends", async (t) => {
  const rows = JSON.parse(program("warodds coin enumerate --coins 6 --table examples --format json"));
  const { p1_army, p2_army } = rows.find(({ kind }) => kind === "endless");
  const page = await ask(t, 390, `#game=coin&command=play&p1=${p1_army}&p2=${p2_army}`);
  await page.click("button:text('Last')");
  assert.match(await page.innerText("#remark"), /^Round \d+\. .*The game never ends/s);
});

test("a chart of an answer is saved as a PNG", async (t) => {
  const page = await ask(t, 1280, "#game=dice&command=sample&games=10000&seed=3");
  await assertSavesChart(page, "dice-by-lead");
});

test("the course of the games is shown on request, and goes with its question", async (t) => {
  const page = await ask(t, 390, "#game=coin&command=enumerate");
  await press(page, "#show-course");
  assert.match(await page.innerText("#course"), /ahead after round 4 or later always wins/);
  assert.ok((await page.locator("#coin-course").boundingBox()).y < 800);
  assert.match(await command(page), /--table course/);
  await assertAccessible(page);
  await assertFits(page);
  await page.fill("[name=coins]", "6");
  await press(page, "#go");
  assert.equal(await page.innerText("#course"), "");
  await press(page, "#show-course");
  assert.match(await page.innerText("#course"), /from behind in 788 of/);
  assert.ok(await (await ask(t, 390, "#game=dice&command=solve")).isHidden("#show-course"));
});

test("a sample offers its batches, and a sweep its differences", async (t) => {
  const offers = (page) => page.$$eval("[id^=show-]:not([hidden])", (buttons) => buttons.map(({ id }) => id));
  const sample = await ask(t, 390, "#game=coin&command=sample&games=20000&seed=3");
  assert.deepEqual(await offers(sample), ["show-batches", "show-course"]);
  await press(sample, "#show-batches");
  assert.match(await sample.innerText("#batches .answer"), /of (the )?100/);
  await assertFits(sample);
  const sweep = await ask(t, 390, "#game=coin&command=enumerate&down=0-2");
  assert.deepEqual(await offers(sweep), ["show-differences", "show-course"]);
  await press(sweep, "#show-differences");
  assert.match(await command(sweep), /--table differences/);
  await assertFits(sweep);
  await assertAccessible(sweep);
});

for (const [address, laid] of [
  ["p1=5234T&p2=56789", ["5 (equal), face down, face down, face down, 10", "5 (equal), face down, face down, face down, 9"]],
  ["p1=527A3&p2=5674K&down=1", ["5 (equal), face down, 7 (equal), face down, 3", "5 (equal), face down, 7 (equal), face down, K"]],
  ["p1=52&p2=534678&short=last-card", ["5 (equal), 2", "5 (equal), face down, face down, face down, 7"]],
]) {
  test(`a war shows which cards were equal, and hides those that lay face down: ${address}`, async (t) => {
    const page = await ask(t, 390, `#game=cards&command=play&seed=1&${address}`);
    await page.click("button:text('Next')");
    assert.deepEqual(await page.$$eval(".side .row:first-of-type .pieces", (rows) => rows.map((row) => row.ariaLabel)), laid);
    assert.equal((await page.locator(".down").allTextContents()).join(""), "");
  });
}

test("War's board has a key to its rings", async (t) => {
  const page = await ask(t, 390, "#game=cards&command=play&seed=1&p1=9234K&p2=9678Q");
  await page.click("button:text('Next')");
  for (const [mark, property] of [["decides", "outline"], ["equal", "outline"], ["down", "backgroundImage"]]) {
    const look = (selector) => page.$eval(selector, (node, property) => getComputedStyle(node)[property], property);
    assert.equal(await look(`#key .key-${mark}`), await look(`#board .${mark}`));
  }
  assert.match(await page.innerText("#key"), /Decides.*Equal.*Face down/s);
  await press(page, "[type=radio][value=coin]");
  assert.ok(await page.isHidden("#key"));
});

test("an answer's download and a game's steps go with them", async (t) => {
  const page = await ask(t, 1280, "#game=dice&command=play");
  const force = (selector) => page.$eval(selector, (button) => button.click());
  await page.fill("[name=points]", "3");
  await page.click("[data-step='1']", { force: true });
  assert.match(await page.textContent("#remark"), /^Before the first round/);
  await press(page, "[value=sample]");
  await force("[data-step='1']");
  assert.equal(await page.textContent("#game #remark"), "");

  await page.fill("[name=games]", "1e13");
  await press(page, "#go");
  await force("#save");
  await settled(page);
  assert.match(await page.innerText("#status"), /^This would take/);
  assert.equal(await page.locator("#table option").count(), 0);
});
