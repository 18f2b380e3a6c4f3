// Times the playing page with one worker, beside a worker for each core and the program's portable kernel.
// With OTHER_PAGE set to another build of the page, it also times one worker of that.

import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { PAGE, launch, root, setCores, settled, urlOf } from "./browser.js";

/** @type {Record<string, string>[]} */
const WORK = [
  { game: "dice", command: "sample", games: "20M", seed: "1" },
  { game: "cards", command: "sample", games: "1M", seed: "1" },
  { game: "coin", command: "sample", games: "40M", seed: "1" },
  { game: "coin", command: "sample", coins: "16", games: "20M", seed: "1" },
  { game: "coin", command: "sample", coins: "26", games: "5M", seed: "1" },
  { game: "coin", command: "sample", coins: "100", games: "400k", seed: "1" },
  { game: "coin", command: "enumerate", coins: "12" },
  { game: "coin", command: "enumerate", coins: "14", tiebreak: "heads,coins" },
];

/** Work is timed again and again until it has taken this many seconds, and at least this often. */
const ENOUGH = 10;
const FEWEST_ROUNDS = 5;

const program = process.argv[2] ?? `${root}/target/release/warodds`;
const cores = availableParallelism();
const browser = await launch();

/** @typedef {() => number | Promise<number>} Timer It does the work once, and gives the seconds. */

/** Runs in the page, and waits without polling, which would compete with the workers.
 * @returns {Promise<number>} */
function press() {
  return new Promise((resolve) => {
    const started = performance.now();
    document.getElementById("go")?.click();
    const observer = new MutationObserver(() => resolve((performance.now() - started) / 1000));
    observer.observe(/** @type {Element} */ (document.getElementById("outcome")), { attributeFilter: ["data-state"] });
  });
}

/** @param {string} path
 * @param {number} workers
 * @param {Record<string, string>} question
 * @returns {Promise<Timer>} */
async function pageTimer(path, workers, question) {
  const page = await browser.newPage();
  await setCores(page, workers);
  await page.goto(`${urlOf(path)}#${new URLSearchParams(question)}`);
  await settled(page);
  return async () => {
    const seconds = await page.evaluate(press);
    await page.waitForSelector("#finding", { timeout: 1000 });
    return seconds;
  };
}

/** @param {string[]} line
 * @returns {Timer} */
const programTimer = (line) => () => {
  const started = performance.now();
  execFileSync(program, [...line, "--kernel", "portable", "--threads", "1"], { stdio: "ignore" });
  return (performance.now() - started) / 1000;
};

/** They take turns, so that a busy spell slows all alike.
 * @param {Timer[]} timers */
async function bestTimes(timers) {
  const best = timers.map(() => Infinity);
  const end = performance.now() + 1000 * ENOUGH;
  for (let round = 0; round < FEWEST_ROUNDS || performance.now() < end; round++) {
    for (const [place, timer] of timers.entries()) best[place] = Math.min(best[place], await timer());
  }
  return best;
}

for (const question of WORK) {
  const { game, command, ...settings } = question;
  const line = [game, command, ...Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value])];
  const timers = [programTimer(line), await pageTimer(PAGE, 1, question), await pageTimer(PAGE, cores, question)];
  if (process.env.OTHER_PAGE) timers.push(await pageTimer(process.env.OTHER_PAGE, 1, question));
  const [portable, one, all, other] = await bestTimes(timers);
  const ratios = [`${(portable / one).toFixed(2)}x portable`, `${cores} workers ${(one / all).toFixed(2)}x one`];
  if (other) ratios.unshift(`${(other / one).toFixed(2)}x the other page`);
  console.log(`${line.join(" ")}: ${one.toFixed(3)} s, ${ratios.join(", ")}`);
  for (const context of browser.contexts()) await context.close();
}
await browser.close();
