// Undo takes back one change at each press, and a reload loses nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../browser.js";
import { ask, command, press, starts } from "./support.js";

const HANDS = ["2 3 4 5 6 7 8 9 10 J Q K A ".repeat(2), "A K Q J 10 9 8 7 6 5 4 3 2 ".repeat(2)];

const boxes = (page) => page.$$eval("#question :is(input:not([type]), :checked)", (controls) => controls.map(({ value }) => value));
const canUndo = async (page) => (await page.isVisible("#undo")) && (await page.isEnabled("#undo"));

async function type(page, name, text) {
  await page.fill(`[name=${name}]`, "");
  await page.keyboard.type(text);
}

test("hands that were typed quickly outlast another job and a reload", async (t) => {
  const page = await ask(t, 1280, "#game=cards&command=play");
  await type(page, "p1", HANDS[0]);
  await type(page, "p2", HANDS[1]);
  await page.click("[value=count]");
  await page.reload();
  await settled(page);
  await press(page, "[value=play]");
  assert.deepEqual(await starts(page), HANDS);
});

for (const [name, script] of [
  ["a browser", undefined],
  ["a browser that keeps no history", () => Object.assign(history, { pushState() {}, replaceState() {} })],
]) {
  test(`Undo goes back through every step in ${name}`, async (t) => {
    const page = await ask(t, 1280, "#command=play&p1=HHHHHHHH&p2=TTTTTTTH", { script });
    const steps = [
      () => press(page, "#toss-both"),
      () => press(page, "#toss"),
      async () => (await page.fill("[name=down]", "2"), press(page, "#go")),
      () => press(page, "#usual-rules"),
      () => press(page, "[type=radio][value=cards]"),
      async () => (await type(page, "p1", HANDS[0]), press(page, "#toss")),
      () => press(page, "#toss"),
      () => press(page, "[type=radio][value=dice]"),
      () => press(page, "[type=radio][value=sample]"),
      () => press(page, "#go"),
    ];
    const before = [];
    for (const step of steps) {
      before.push([await boxes(page), await command(page)]);
      await step();
    }
    while (before.length) {
      await press(page, "#undo");
      assert.deepEqual([await boxes(page), await command(page)], before.pop());
    }
    assert.ok(!(await canUndo(page)));
  });
}

test("an army, a rule and a seed are a step each", async (t) => {
  const page = await ask(t, 1280, "#command=play&p1=TT&p2=TH");
  const typing = [["p1", "HH"], ["down", "12"], ["seed", "345"]];
  const before = [];
  for (const [name, text] of typing) {
    before.push(await boxes(page));
    await type(page, name, text);
  }
  await press(page, "#go");
  while (before.length) {
    await press(page, "#undo");
    assert.deepEqual(await boxes(page), before.pop());
  }
});

for (const [address, button] of [["command=play&seed=4", "#toss"], ["command=sample&games=9&seed=4", "#go"], ["command=play&p1=HT&p2=TT", "#go"], ["", "#go"]]) {
  test(`what changes nothing leaves nothing to undo: ${address}`, async (t) => {
    const page = await ask(t, 1280, `#${address}`);
    await press(page, button);
    await type(page, "down", "2");
    await page.keyboard.press("Backspace");
    await press(page, button);
    assert.ok(!(await canUndo(page)));
  });
}

test("the page adds nothing to the browser's history, and a new link is a step", async (t) => {
  const page = await ask(t, 1280, "#command=play");
  const entries = await page.evaluate(() => history.length);
  for (const button of ["#toss", "[value=dice]", "#undo"]) await press(page, button);
  assert.equal(await page.evaluate(() => history.length), entries);
  const line = await command(page);
  await page.evaluate(() => (location.hash = "coins=4"));
  await page.waitForSelector(".answer:has-text('95.70%')");
  await press(page, "#undo");
  assert.equal(await command(page), line);
});
