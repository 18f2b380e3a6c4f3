// On a phone, what a tap brings is in sight, and nothing moves under the finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../browser.js";
import { ask, assertFits } from "./support.js";

const viewport = { width: 390, height: 664 };

/** Whether all of it is on the screen, with nothing lying over its top or its bottom. */
async function assertInSight(page, selector, when) {
  const isInSight = await page.$eval(selector, (element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });
  assert.ok(isInSight, `${selector} after ${when}`);
}

/** Unlike Playwright's own tap, it reaches only what is in sight. */
async function tap(page, selector) {
  await assertInSight(page, selector, "looking for it");
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await settled(page);
}

async function choose(page, value) {
  await page.evaluate(() => scrollTo(0, 0));
  await tap(page, `label:has([type=radio][value=${value}])`);
}

for (const rules of ["folded", "open"]) {
  test(`a tap brings the board, the answer or the reason into sight with Undo, with the rules ${rules}`, async (t) => {
    const page = await ask(t, 390, "", { viewport });
    if (rules === "open") await tap(page, "#rules summary");
    for (const game of ["coin", "dice", "cards"]) {
      await choose(page, game);
      for (const job of ["play", "sample", "count"]) {
        const result = job === "play" ? "#game" : game === "cards" && job === "count" ? "#state" : ".answer";
        await choose(page, job);
        for (const next of ["#go", job === "play" ? "#toss" : "#go", null]) {
          for (const selector of [result, "#undo"]) await assertInSight(page, selector, `${game} ${job}`);
          if (next) await tap(page, next);
        }
      }
    }
    await tap(page, "#small-deck");
    for (const selector of [".answer", "#undo"]) await assertInSight(page, selector, "a small deck");
    await tap(page, "#undo");
    await assertInSight(page, "#state", "Undo");
  });
}

for (const [width, height, fontSize] of [[320, 568, ""], [390, 664, ""], [390, 844, "24px"]]) {
  for (const start of ["game=coin&p1=HHTHT&p2=TTTTH", "game=coin&p1=HH&p2=HT", "game=dice&seed=8", "game=cards&seed=1", "game=cards&seed=2"]) {
    test(`nothing covers the buttons, the result or a side: ${width} px, ${fontSize || "usual"} text, ${start}`, async (t) => {
      const page = await ask(t, width, `#command=play&${start}`, { viewport: { width, height } });
      await page.evaluate((fontSize) => (document.documentElement.style.fontSize = fontSize), fontSize);
      await page.click("#go");
      await settled(page);
      await tap(page, "[data-step='1']");
      await tap(page, "[data-step=Infinity]");
      await page.waitForSelector("#end");
      // No screen holds a whole deck in large text.
      const sides = fontSize ? [] : [".side", ".side + .side"];
      for (const selector of ["[data-step='-1']", "#end", ...sides]) await assertInSight(page, selector, "the last round");
      await assertFits(page);
    });
  }
}

test("Next stays under the finger while the hands grow and shrink", async (t) => {
  const page = await ask(t, 390, "#game=cards&command=play&seed=1", { viewport });
  const place = await page.locator("[data-step='1']").boundingBox();
  for (let round = 1; round <= 40; round++) await tap(page, "[data-step='1']");
  assert.deepEqual(await page.locator("[data-step='1']").boundingBox(), place);
});

test("choosing Play leaves the players' boxes in sight above a board of coins", async (t) => {
  const page = await ask(t, 390, "", { viewport });
  await choose(page, "play");
  for (const selector of ["[name=p1]", "[name=p2]", "#board"]) await assertInSight(page, selector, "Play");
});

test("no box moves while a rule or a seed is typed, and the seed's box asks for digits", async (t) => {
  const page = await ask(t, 390, "#command=play", { viewport: { width: 390, height: 2000 } });
  await tap(page, "#rules summary");
  const places = () => page.$$eval("#question input", (controls) => controls.map((control) => control.getBoundingClientRect().top));
  const before = await places();
  await page.fill("[name=down]", "2");
  await page.fill("[name=seed]", "3");
  assert.deepEqual(await places(), before);
  assert.equal(await page.getAttribute("[name=seed]", "inputmode"), "numeric");
});

for (const width of [390, 1280]) {
  test(`at ${width} px the batches are offered beside the answer, and their picture fills the width`, async (t) => {
    const page = await ask(t, width, "#command=sample&games=5000", { viewport: { ...viewport, width }, hasTouch: true });
    for (let times = 0; times < 2; times++) {
      await tap(page, "#show-batches");
      for (const end of ["figcaption", ".notes"]) await assertInSight(page, `#batches figure ${end}`, "its button");
      const picture = await page.locator("#batches svg:visible").boundingBox();
      assert.ok(picture.width > 0.85 * (await page.locator("#outcome").boundingBox()).width && picture.height > 350);
      await page.locator("#show-batches").evaluate((button) => button.scrollIntoView({ block: "center" }));
    }
  });
}
