// Times one worker of the playing page beside the program's portable kernel.

import { execFileSync } from "node:child_process";
import { launch, root, settled, urlOf } from "./browser.js";

const GAMES = "20M";

/** @param {() => unknown} work */
async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

const browser = await launch();
const page = await browser.newPage();
await page.goto(`${urlOf("results/play.html")}#game=dice&command=sample`);
await settled(page);
await page.fill("[name=games]", GAMES);
let [ours, native] = [Infinity, Infinity];
// They take turns, so that a busy spell slows both alike.
for (let seed = 1; seed <= 5; seed++) {
  await page.fill("[name=seed]", String(seed));
  ours = Math.min(ours, await seconds(() => page.click("#go").then(() => settled(page))));
  const command = `dice sample --games ${GAMES} --seed ${seed} --kernel portable --threads 1`;
  native = Math.min(native, await seconds(() => execFileSync(process.argv[2] ?? `${root}/target/release/warodds`, command.split(" "))));
}
console.log(`Dice Wars in one worker: ${(native / ours).toFixed(2)}x the speed of the portable kernel`);
await browser.close();
