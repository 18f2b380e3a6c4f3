// Work that takes a while: its warning, its progress and Stop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE, settled } from "../browser.js";
import { WIDTHS, ask, assertFits, command, open, press } from "./support.js";

for (const width of WIDTHS) {
  test(`at ${width} px long work says so, settles in sight, and stops`, async (t) => {
    const page = await ask(t, width, "#game=dice&command=sample&games=1e12&seed=1");
    assert.match(await page.innerText("#status"), /would take about \d+ (hour|day)/);
    await page.click("#anyway");
    await page.waitForSelector("#dice-convergence");
    const first = await page.textContent("#dice-convergence");
    await page.waitForFunction((first) => document.querySelector("#dice-convergence").textContent !== first, first);
    await page.click("#stop");
    await settled(page);
    assert.match(await page.innerText("#status"), /^Stopped after [\d,]+ games/);
    await page.fill("[name=games]", "1M");
    await page.click("#go");
    await settled(page);
    assert.match(await page.innerText("#answer"), /503,290 of 804,529/);
    await assertFits(page);
  });
}

test("a long solution shows its progress, and Stop ends its worker", async (t) => {
  const page = await open(t, PAGE, 390, "#game=dice&command=solve&points=81-100&sides=100&double_steals=2-51", { cores: 1 });
  // On a slow machine, this is long enough to be asked about first.
  await page.waitForFunction(() => !document.getElementById("anyway").hidden || document.querySelector("progress")?.value > 0);
  if (await page.isVisible("#anyway")) await page.click("#anyway");
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  const closed = page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve)));
  await page.click("#stop");
  await Promise.any(closed);
  assert.match(await page.innerText("#status"), /^Stopped/);
});

test("long work keeps the seed of the command that its warning showed", async (t) => {
  const page = await ask(t, 1280, "#game=dice&command=sample&games=1e12");
  const [line, address] = [await command(page), page.url()];
  assert.ok(address.endsWith(`seed=${line.match(/--seed (\d+)/)[1]}`));
  await page.click("#anyway");
  await page.waitForSelector("#dice-convergence");
  await press(page, "#stop");
  assert.deepEqual([await command(page), page.url()], [line, address]);
});

test("a download is spoken of beside its button", async (t) => {
  const page = await ask(t, 390);
  await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const [button, status] = await Promise.all(["#save", "#saving .status"].map((id) => page.locator(id).boundingBox()));
  assert.match(await page.innerText("#saving .status"), /summary\.csv is ready/);
  assert.ok(Math.abs(status.y - button.y) < 100);
});

test("the offer to write a long table anyway goes when another table is chosen", async (t) => {
  const page = await ask(t, 1280, "#game=dice&command=sample&games=150M&seed=1");
  await page.selectOption("#table", "games");
  await press(page, "#save");
  assert.ok(await page.isVisible("#saving .anyway"));
  await page.selectOption("#table", "summary");
  assert.deepEqual([await page.isVisible("#saving .anyway"), await page.textContent("#saving .status")], [false, ""]);
});

for (const button of ["#show-batches", "#show-course", "#save", "[value=count]"]) {
  test(`a CSV that is being made outlasts a press on ${button}`, async (t) => {
    const page = await ask(t, 1280, "#game=dice&command=sample&games=300k&seed=1");
    await page.selectOption("#table", "games");
    const saved = page.waitForEvent("download");
    // Both presses come in one turn of the page, so the CSV cannot be ready between them.
    await page.evaluate((button) => {
      document.getElementById("save").click();
      document.getElementById("table").value = "summary";
      document.querySelector(button).click();
    }, button);
    assert.equal((await saved).suggestedFilename(), "games.csv");
  });
}

test("the command of work that is not done is not said to give the same", async (t) => {
  const page = await ask(t, 1280, "#game=dice&command=sample&games=1e12");
  assert.match(await page.innerText("#repeat"), /does all of this work with/);
  await page.click("#anyway");
  await page.waitForSelector("#dice-convergence");
  await press(page, "#stop");
  assert.match(await page.innerText("#repeat"), /does all of this work with/);
});

test("the warning goes by the pace of work that has warmed up", async (t) => {
  // The workers' clock moves only as it is read, and forty times as far in their first second.
  const script = () => {
    const clock = "let time = 0; performance.now = () => (time += time < 1000 ? 1 / 4 : 1 / 160);";
    const Plain = Blob;
    globalThis.Blob = function (parts, options) {
      return new Plain(options?.type === "text/javascript" ? [clock, ...parts] : parts, options);
    };
  };
  const page = await ask(t, 1280, "#game=dice&command=sample&games=40M&seed=1", { script, cores: 1 });
  assert.match(await page.innerText("#status"), /^No\. /);
});
