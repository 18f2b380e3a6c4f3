// The players' boxes in Play: what chance puts there, and what typing does to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../browser.js";
import { ask } from "./support.js";

/** Empties Player 2's box and presses Enter a few times, and gives all that it then held. */
async function redraw(page) {
  const drawn = new Set();
  for (let times = 0; times < 4; times++) {
    await page.fill("[name=p2]", "");
    assert.match(await page.innerText("#edited"), /changed the question/);
    await page.press("[name=p2]", "Enter");
    await settled(page);
    drawn.add(await page.inputValue("[name=p2]"));
  }
  return drawn;
}

for (const address of ["game=coin&coins=40", "game=dice&points=20", "game=cards"]) {
  test(`a box that is emptied is drawn afresh, unless there is a seed: ${address}`, async (t) => {
    const page = await ask(t, 1280, `#command=play&${address}`);
    assert.equal((await redraw(page)).size, 4);
    await page.fill("[name=seed]", "12");
    assert.equal((await redraw(page)).size, 1);
  });
}

for (const width of [390, 1280]) {
  test(`at ${width} px a first click selects a player's box, and a second places the caret`, async (t) => {
    const page = await ask(t, width, "#command=play");
    const click = (name) => page[width < 500 ? "tap" : "click"](`[name=${name}]`);
    await click("p1");
    await page.keyboard.type("HHT");
    await click("p2");
    await page.keyboard.type("TH");
    await page.waitForTimeout(600);
    await click("p2");
    await page.keyboard.type("T");
    assert.deepEqual([await page.inputValue("[name=p1]"), await page.inputValue("[name=p2]")], ["HHT", "THT"]);
  });
}

for (const [game, text] of [["coin", "HHTHHTH"], ["dice", "12"], ["cards", "AAAAKKKKQQQQJJJJ"]]) {
  test(`starts that do not go together are blamed on the box that was changed: ${game}`, async (t) => {
    for (const name of ["p1", "p2"]) {
      const page = await ask(t, 1280, `#command=play&game=${game}&seed=5`);
      await page.fill(`[name=${name}]`, text);
      await page.press(`[name=${name}]`, "Enter");
      await settled(page);
      assert.deepEqual(await page.$$eval("[aria-invalid]", (controls) => controls.map(({ name }) => name)), [name]);
    }
  });
}
