// The main path in Firefox, which Playwright can drive only in a build of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { PAGE, urlOf } from "../browser.js";

test("in Firefox it counts, plays, goes back and samples", async (t) => {
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 900 });
  const shows = (selector, text) =>
    page.waitForFunction((selector, text) => document.querySelector(selector)?.textContent.includes(text), {}, selector, text);
  const fill = (name, text) => page.locator(`[name=${name}]`).fill(text);

  await page.goto(urlOf(PAGE));
  await shows(".answer", "696 of 772");
  await page.click("[value=play]");
  await shows("#remark", "Before the first round");
  await fill("p1", "HHTHT");
  await fill("p2", "TTTTH");
  await page.keyboard.press("Enter");
  await shows("#command", "play HHTHT TTTTH");
  await page.click("[data-step=Infinity]");
  await shows("#remark", "Player 2 wins after 6 rounds");

  await page.click("[value=count]");
  await shows(".answer", "696 of 772");
  await page.evaluate(() => history.back());
  await shows("#command", "play HHTHT TTTTH");

  await page.click("[value=dice]");
  await page.click("[value=sample]");
  await fill("games", "1,000,000");
  await fill("seed", "1");
  await page.click("#go");
  await shows(".answer", "503,290 of 804,529");
  await page.click("#show-batches");
  await page.waitForSelector("#batches svg");
  assert.deepEqual(faults, []);
});
