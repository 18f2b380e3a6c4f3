// The page in a sandboxed frame of a course's site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { PAGE, launch, root, settled } from "../browser.js";
import { open } from "./support.js";

const html = readFileSync(resolve(root, PAGE), "utf8");

for (const source of ["srcdoc", "blob"]) {
  test(`it answers in a sandboxed frame from ${source}, by button and by Enter`, async (t) => {
    const page = await open(t, "web/tests/blank.html", 1280);
    await page.evaluate(([source, html]) => {
      const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts allow-popups", width: 1200, height: 700 });
      const based = html.replace("<head>", `<head><base href="${location.href}">`);
      if (source === "srcdoc") frame.srcdoc = html;
      else frame.src = URL.createObjectURL(new Blob([based], { type: "text/html" }));
      document.body.append(frame);
    }, [source, html]);
    const frame = page.frameLocator("iframe");
    await frame.locator(".answer", { hasText: "90.16%" }).waitFor();
    await frame.locator("[name=coins]").fill("4");
    await frame.locator("#go").click();
    await frame.locator(".answer", { hasText: "95.70%" }).waitFor();
    await frame.locator("[name=coins]").fill("10");
    await frame.locator("[name=coins]").press("Enter");
    await frame.locator(".answer", { hasText: "78.08%" }).waitFor();
    await frame.locator("#undo").click();
    await frame.locator(".answer", { hasText: "95.70%" }).waitFor();
    assert.ok(await frame.locator("#own-tab").isHidden());
  });
}

test("in a frame with an address it leaves its host alone, and offers a tab of its own", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 800, height: 600 } });
  const host = `<!DOCTYPE html><div style="height: 400px"></div>
    <iframe sandbox="allow-scripts allow-popups" width="390" height="500" src="/play.html#game=dice&command=sample&games=900"></iframe>
    <div style="height: 2000px"></div>`;
  // Every request is answered here, so none leaves the browser.
  await context.route("**", (route) => route.fulfill({ contentType: "text/html", body: route.request().url().includes("play") ? html : host }));
  const page = await context.newPage();
  await page.goto("http://course.test/");
  const [, frame] = page.frames();
  await settled(frame);
  const entries = await page.evaluate(() => history.length);

  // Playwright's own click would scroll the host.
  const click = async (selector) => (await frame.$eval(selector, (button) => button.click()), settled(frame));
  for (const selector of ["#go", "#show-batches", "[value=play]", "#toss", "[value=count]", "[value=cards]", "#small-deck"]) await click(selector);
  await frame.$eval("[name=ranks]", (box) => ((box.value = "many"), box.dispatchEvent(new Event("input", { bubbles: true }))));
  await click("#go");
  await click("#undo");
  assert.ok((await frame.evaluate(() => scrollY)) > 0);
  assert.deepEqual(await page.evaluate(() => [scrollY, history.length]), [0, entries]);
  assert.doesNotMatch(await frame.innerText("body"), /can be shared/);

  const [tab] = await Promise.all([context.waitForEvent("page"), frame.click("#own-tab")]);
  await settled(tab);
  assert.equal(await tab.innerText(".answer"), await frame.innerText(".answer"));
  assert.match(await tab.innerText("body"), /can be shared/);
  assert.ok(await tab.isHidden("#own-tab"));
});

test("in a frame that may open no tab, its address can be read", async (t) => {
  const page = await open(t, "web/tests/blank.html", 1280);
  await page.route("http://course.test/**", (route) => route.fulfill({ contentType: "text/html", body: html }));
  const src = "http://course.test/play.html#game=dice&command=solve&sides=4";
  page.removeAllListeners("request");
  await page.evaluate((src) => document.body.append(Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", src })), src);
  const frame = page.frameLocator("iframe");
  await frame.locator(".answer").waitFor();
  assert.ok((await frame.locator("body").innerText()).includes(src));
});
