// The players' boxes in Play: what is typed stays, and the rest is left to chance.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../browser.js";
import { ask, command, press, starts } from "./support.js";

/** Presses a button a few times, and gives all that `look` then saw. */
async function seenAfter(page, button, look) {
  const seen = new Set();
  for (let times = 0; times < 4; times++) {
    await press(page, button);
    seen.add(await look());
  }
  return seen;
}

for (const [game, typed] of [["coin", "HTTHT".repeat(6)], ["dice", "6214256311"], ["cards", "AK77Q"]]) {
  test(`a draw keeps what was typed and draws the rest afresh, unless there is a seed: ${game}`, async (t) => {
    const page = await ask(t, 1280, `#command=play&game=${game}`);
    await page.fill("[name=p1]", typed);
    await page.fill("[name=p2]", "");
    const other = () => page.inputValue("[name=p2]");
    assert.equal((await seenAfter(page, "#toss", other)).size, 4);
    assert.equal(await page.inputValue("[name=p1]"), typed);
    assert.equal((await seenAfter(page, "#go", other)).size, 1);
    await page.fill("[name=seed]", "12");
    assert.equal((await seenAfter(page, "#toss", other)).size, 1);

    await press(page, "#toss-both");
    assert.ok((await starts(page)).every((start) => start && start !== typed));
    assert.equal(await page.locator(".drawn").count(), 2);
  });

  test(`a side that was drawn gives way to what is typed for the other: ${game}`, async (t) => {
    for (const name of ["p1", "p2"]) {
      const page = await ask(t, 1280, `#command=play&game=${game}`);
      await page.fill(`[name=${name}]`, typed);
      await press(page, "#go");
      assert.equal(await page.locator("[aria-invalid]").count(), 0);
      assert.equal(await page.inputValue(`[name=${name}]`), typed);
      assert.ok(await page.isVisible("#board"));
    }
  });
}

test("typed hands are shuffled afresh at each Play, unless there is a seed, and the page says so", async (t) => {
  const page = await ask(t, 1280, "#game=cards&command=play&p1=K93J6&p2=Q84T7");
  assert.equal((await seenAfter(page, "#go", () => command(page))).size, 4);
  assert.match(await page.innerText("#remark"), /Won cards are shuffled/);
  const [, seed] = (await command(page)).match(/--seed (\d+)/);
  assert.equal(await page.innerText("#field-seed-remark"), `This game has the seed ${seed}.`);
  const line = await command(page);
  await page.fill("[name=seed]", seed);
  assert.deepEqual([...(await seenAfter(page, "#go", () => command(page)))], [line]);
  await page.selectOption("[name=pickup]", "winner-first");
  await press(page, "#go");
  assert.doesNotMatch(await page.innerText("#remark"), /shuffled/);
});

for (const width of [390, 1280]) {
  test(`at ${width} px a click selects what was drawn, but places the caret in what was typed`, async (t) => {
    const page = await ask(t, width, "#command=play");
    for (const [name, text] of [["p1", "HHT"], ["p2", "TH"], ["p1", "T"]]) {
      await page[width < 500 ? "tap" : "click"](`[name=${name}]`);
      await page.keyboard.type(text);
    }
    assert.deepEqual(await starts(page), ["HHTT", "TH"]);
  });
}

test("a second click places the caret in what was drawn", async (t) => {
  const page = await ask(t, 1280, "#command=play");
  const [tossed] = await starts(page);
  // Two clicks in one place would be a double click.
  for (const x of [150, 300]) await page.click("[name=p1]", { position: { x, y: 20 } });
  await page.keyboard.type("T");
  assert.equal(await page.inputValue("[name=p1]"), `${tossed}T`);
});

for (const [address, text] of [["coin&p1=HT&p2=TT", "HHTHHTH"], ["dice&p1=1234&p2=5611", "12"], ["cards&p1=AK&p2=AQ", "AAAAKKKK"]]) {
  test(`typed starts that do not go together are blamed on the box that was changed: ${address}`, async (t) => {
    for (const name of ["p1", "p2"]) {
      const page = await ask(t, 1280, `#command=play&game=${address}&seed=5`);
      await page.fill(`[name=${name}]`, text);
      await page.press(`[name=${name}]`, "Enter");
      await settled(page);
      assert.deepEqual(await page.$$eval("[aria-invalid]", (controls) => controls.map(({ name }) => name)), [name]);
    }
  });
}
