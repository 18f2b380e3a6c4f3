// The main path in Firefox and WebKit, which Playwright can drive only in builds of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { By } from "selenium-webdriver";
import { PAGE, urlOf } from "../browser.js";
import { openInWebKit } from "./webkit.js";

const holds = (selector, text) => document.querySelector(selector)?.textContent.includes(text);

async function takeMainPath({ click, type, shows }) {
  await shows(".answer", "696 of 772");
  await click("[value=play]");
  await shows("#remark", "Before the first round");
  // A first click selects what was tossed, so the typing replaces it.
  await type("p1", "HHTHT");
  await type("p2", "TTTTH");
  await click("#go");
  await shows("#command", "play HHTHT TTTTH");
  await click("[data-step=Infinity]");
  await shows("#remark", "Player 2 wins after 6 rounds");

  await click("[value=count]");
  await shows(".answer", "696 of 772");
  await click("#undo");
  await shows("#command", "play HHTHT TTTTH");

  await click("[value=dice]");
  await click("[value=sample]");
  await type("games", "1,000,000");
  await type("seed", "1");
  await click("#go");
  await shows(".answer", "503,290 of 804,529");
  await click("#show-batches");
  await shows("#batches .answer", "100");
}

test("in Firefox it counts, plays, undoes and samples", async (t) => {
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 1100 });
  await page.goto(urlOf(PAGE));
  await takeMainPath({
    click: (selector) => page.click(selector),
    type: (name, text) => page.click(`[name=${name}]`).then(() => page.keyboard.type(text)),
    shows: (selector, text) => page.waitForFunction(holds, {}, selector, text),
  });
  assert.deepEqual(faults, []);
});

test("in WebKit it counts, plays, undoes and samples", async (t) => {
  const { driver, close } = await openInWebKit();
  t.after(close);
  await driver.manage().window().setRect({ width: 1280, height: 1200 });
  await driver.executeScript(() => addEventListener("error", ({ message }) => (globalThis.fault = message)));
  const click = (selector) => driver.findElement(By.css(selector)).click();
  await takeMainPath({
    click,
    type: (name, text) => click(`[name=${name}]`).then(() => driver.actions().sendKeys(text).perform()),
    shows: (selector, text) => driver.wait(() => driver.executeScript(holds, selector, text), 30_000, `${selector} lacks ${text}`),
  });
  assert.equal(await driver.executeScript(() => globalThis.fault), null);
});
