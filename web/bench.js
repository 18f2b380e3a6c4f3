// Times the playing page with a worker for each core, beside one worker and the program's portable kernel.

import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { launch, root, setCores, settled, urlOf } from "./browser.js";

/** @type {Record<string, string>[]} */
const WORK = [
  { game: "dice", command: "sample", games: "40M", seed: "1" },
  { game: "cards", command: "sample", games: "1M", seed: "1" },
  { game: "coin", command: "enumerate", coins: "14", tiebreak: "heads,coins" },
];

/** @param {() => unknown} work */
async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Runs in the page, and waits without polling, which would compete with the workers. */
function press() {
  return new Promise((resolve) => {
    document.getElementById("go")?.click();
    new MutationObserver(resolve).observe(/** @type {Element} */ (document.getElementById("outcome")), { attributeFilter: ["data-state"] });
  });
}

const [browser, cores] = [await launch(), availableParallelism()];
for (const question of WORK) {
  const { game, command, ...settings } = question;
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  const line = [game, command, ...flags, "--kernel", "portable", "--threads", "1"];
  const /** @type {(() => unknown)[]} */ runs = [() => execFileSync(process.argv[2] ?? `${root}/target/release/warodds`, line)];
  for (const workers of [1, cores]) {
    const page = await browser.newPage();
    await setCores(page, workers);
    await page.goto(`${urlOf("results/play.html")}#${new URLSearchParams(question)}`);
    await settled(page);
    runs.push(async () => {
      await page.evaluate(press);
      await page.waitForSelector("#finding", { timeout: 1000 });
    });
  }
  const best = runs.map(() => Infinity);
  // They take turns, so that a busy spell slows all alike.
  for (let round = 0; round < 5; round++) {
    for (const [place, run] of runs.entries()) best[place] = Math.min(best[place], await seconds(run));
  }
  const [native, one, all] = best;
  console.log(`${game} ${command}: one worker ${(native / one).toFixed(2)}x portable, ${cores} workers ${(one / all).toFixed(2)}x one`);
}
await browser.close();
