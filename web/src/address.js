// The page's address, and its steps in the browser's history.

/** @import { Question } from "./engine.js" */
/** @import { Choices } from "./question.js" */

/** An address holds one question, so each step also keeps the boxes of the other games and jobs.
 * @typedef {{ choices: Choices, freshSeed: string }} Kept */

/** Safari throws at 100 changes in 30 seconds. After half as many, they come a second apart. */
const MOST_AT_ONCE = 50;
const WINDOW_MS = 30_000;
const PAUSE_MS = 1000;

/** @type {number[]} */
let changes = [];

/** @type {{ address: string, kept: Kept, isStep: boolean } | undefined} */
let pending;

function write() {
  if (!pending) return;
  const { address, kept, isStep } = pending;
  pending = undefined;
  changes.push(Date.now());
  try {
    if (isStep) history.pushState(kept, "", address);
    else history.replaceState(kept, "", address);
  } catch {
    // A sandboxed frame has no address of its own, and the page works without one.
  }
}

/** @param {Question} question
 * @param {Kept} kept
 * @param {boolean} isStep Whether Back should lead to the address before. */
export function showAddress({ game, command, settings }, kept, isStep) {
  const earlier = pending;
  pending = { address: `#${new URLSearchParams({ game, command, ...settings })}`, kept: structuredClone(kept), isStep: isStep || !!earlier?.isStep };
  changes = changes.filter((time) => time > Date.now() - WINDOW_MS);
  if (changes.length < MOST_AT_ONCE) write();
  else if (!earlier) setTimeout(write, PAUSE_MS);
}

/** @returns {{ kept: Kept | null, link: Record<string, string> }} */
export function readAddress() {
  pending = undefined;
  return { kept: history.state, link: Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

/** An address on one's own disk is of no use to anyone else. */
export const canBeShared = () => location.protocol.startsWith("http");
