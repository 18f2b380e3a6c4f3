// Back and Undo lose nothing, however fast the typing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../browser.js";
import { ask, command, press } from "./support.js";

const HANDS = ["2 3 4 5 6 7 8 9 10 J Q K A ".repeat(2), "A K Q J 10 9 8 7 6 5 4 3 2 ".repeat(2)];

const boxes = (page) => page.$$eval("#question :is(input:not([type]), :checked)", (controls) => controls.map(({ value }) => value));
const hands = (page) => Promise.all(["p1", "p2"].map((name) => page.inputValue(`[name=${name}]`)));

async function typeHands(page) {
  for (const [seat, hand] of HANDS.entries()) {
    await page.fill(`[name=p${seat + 1}]`, "");
    await page.keyboard.type(hand);
  }
}

test("hands that were typed quickly come back whole after another job", async (t) => {
  const page = await ask(t, 1280, "#game=cards&command=play");
  await typeHands(page);
  await page.click("[value=count]");
  await page.goBack();
  await page.waitForSelector("[name=p1]");
  assert.deepEqual(await hands(page), HANDS);
});

test("hands that were typed quickly outlast Back and Forward, and a reload", async (t) => {
  const page = await ask(t, 1280, "#game=cards&command=play");
  await typeHands(page);
  await page.goBack();
  await page.goForward();
  await settled(page);
  assert.deepEqual(await hands(page), HANDS);
  await page.fill("[name=p1]", "2");
  await page.keyboard.type("345");
  await page.reload();
  await settled(page);
  assert.deepEqual(await hands(page), ["2345", HANDS[1]]);
});

for (const [name, script] of [
  ["a browser", undefined],
  ["a browser that keeps no history", () => Object.assign(history, { pushState() {}, replaceState() {} })],
]) {
  test(`Undo goes back through every step in ${name}`, async (t) => {
    const page = await ask(t, 1280, "#command=play&p1=HHHHHHHH&p2=TTTTTTTH", { script });
    const steps = [
      () => press(page, "#toss"),
      () => press(page, "#toss"),
      async () => (await page.fill("[name=down]", "2"), press(page, "#go")),
      () => press(page, "#usual-rules"),
      () => press(page, "[type=radio][value=cards]"),
      async () => (await typeHands(page), press(page, "#go")),
      () => press(page, "#toss"),
      () => press(page, "[type=radio][value=dice]"),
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
    assert.ok(await page.isHidden("#undo"));
  });
}
