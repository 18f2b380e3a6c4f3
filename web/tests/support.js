import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import axe from "axe-core";
import { PAGE, launch, root, setCores, settled, urlOf } from "../browser.js";

const browser = await launch();
after(() => browser.close());

export const WIDTHS = [390, 1280];

/** What a command line that starts with `warodds` prints. */
export const program = (line) => execSync(line.replace(/^warodds/, `"${root}/target/debug/warodds"`), { stdio: "pipe", maxBuffer: 1e8 });

let pagesOpened = 0;

/** Runs in the page, and makes the seeds that it draws the same in every run. The window's name outlasts a reload. */
function seedChance(seed) {
  Math.random = () => {
    window.name = String(((Number(window.name) || seed) * 48_271) % 2_147_483_647);
    return Number(window.name) / 2_147_483_647;
  };
}

/** The test fails on any error in the console, and on any request for something else. */
export async function open(test, path, width, address = "", { cores, script, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width, height: 800 }, hasTouch: width < 500, ...options });
  const [page, faults] = [await context.newPage(), []];
  page.setDefaultTimeout(15_000);
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(urlOf(path)) || request.url().startsWith("blob:") || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.addInitScript(seedChance, 1_000_003 * ++pagesOpened);
  if (cores) await setCores(page, cores);
  if (script) await page.addInitScript(script);
  await page.goto(urlOf(path) + address);
  return page;
}

/** The playing page, once it has answered its address. */
export async function ask(test, width, address = "", options = {}) {
  const page = await open(test, PAGE, width, address, options);
  await settled(page);
  return page;
}

export const command = (page) => page.textContent("#command pre");

export const starts = (page) => Promise.all(["p1", "p2"].map((name) => page.inputValue(`[name=${name}]`)));

export async function press(page, selector) {
  await page.click(selector);
  await settled(page);
}

/** With everything opened, nothing is wider than its place, and no text in a chart is small. */
export async function assertFits(page) {
  const faults = await page.evaluate(() => {
    document.querySelectorAll("details").forEach((details) => (details.open = true));
    const boxes = [document.documentElement, ...document.querySelectorAll(".fit, pre")];
    const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
    const drawn = [...document.querySelectorAll("figure text")].filter((text) => text.getClientRects().length);
    const small = drawn.filter((text) => {
      const { a, b } = text.getScreenCTM();
      const { left, right } = text.getBoundingClientRect();
      return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) < 12 || left < 0 || right > innerWidth;
    });
    return [...wide, ...small].map((node) => node.textContent.slice(0, 80));
  });
  assert.deepEqual(faults, []);
}

/** The chart's button gives a PNG of a slide's width: white, with dark words above a coloured drawing. */
export async function assertSavesChart(page, id) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`#${id} .save`)]);
  assert.equal(download.suggestedFilename(), `${id}.png`);
  const bytes = [...readFileSync(await download.path())];
  const seen = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)], { type: "image/png" }));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const has = (top, height, isWanted) => {
      const { data } = pen.getImageData(0, top, picture.width, height);
      return data.some((red, at) => at % 4 === 0 && isWanted(red, data[at + 2]));
    };
    return {
      width: picture.width,
      corner: [...pen.getImageData(0, 0, 1, 1).data],
      hasTitle: has(30, 70, (red, blue) => red < 60 && blue < 60),
      hasDrawing: has(200, picture.height - 200, (red, blue) => Math.abs(red - blue) > 100),
    };
  }, bytes);
  assert.deepEqual(seen, { width: 1800, corner: [255, 255, 255, 255], hasTitle: true, hasDrawing: true });
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`), []);
}
