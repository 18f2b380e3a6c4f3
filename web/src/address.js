// The page's address, which follows the form. The page adds nothing to the browser's history, so Back leaves it.

import { byId } from "./dom.js";
import { choices } from "./question.js";

/** @import { Question } from "./engine.js" */
/** @import { Choices } from "./question.js" */

/** In a frame nobody sees the address, and the history belongs to the page around it. */
const isFramed = window !== top;

/** An address on one's own disk is of no use to anyone else, and a frame that was handed its text has none. */
const isOnTheWeb = location.protocol.startsWith("http");

/** Safari throws at 100 changes in 30 seconds, and Chromium drops some in silence. So after this many, changes
 * come a second apart. */
const MOST_AT_ONCE = 60;
const WINDOW_MS = 30_000;
const PAUSE_MS = 1000;

/** When the address was lately changed.
 * @type {number[]} */
let changes = [];

/** The address that waits for its turn.
 * @type {string | undefined} */
let pending;

/** The name under which the tab keeps the choices that go with this address, so that a reload loses none of them. */
let storeKey = "";

function keepChoices() {
  try {
    sessionStorage[storeKey] = JSON.stringify(choices);
  } catch {
    // A browser may refuse all storage, and the address still holds the question.
  }
}

/** @returns {Choices | undefined} */
function keptChoices() {
  try {
    return JSON.parse(sessionStorage[storeKey]);
  } catch {
    return undefined;
  }
}

function write() {
  if (!pending) return;
  changes.push(Date.now());
  try {
    history.replaceState({ storeKey }, "", pending);
  } catch {
    // Some sandboxes refuse every change, and the page works without an address.
  }
  pending = undefined;
}

/** @param {Question} question */
export function showAddress({ game, command, settings }) {
  const address = `#${new URLSearchParams({ game, command, ...settings })}`;
  if (isFramed) {
    const whole = location.href.split("#")[0] + address;
    byId("own-tab").setAttribute("href", whole);
    byId("own-tab").textContent = whole;
    return;
  }
  keepChoices();
  const isWaiting = pending !== undefined;
  pending = address;
  changes = changes.filter((time) => time > Date.now() - WINDOW_MS);
  if (changes.length < MOST_AT_ONCE) write();
  else if (!isWaiting) setTimeout(write, PAUSE_MS);
}

/** @returns {{ kept: Choices | undefined, link: Record<string, string> }} */
export function readAddress() {
  storeKey = history.state?.storeKey ?? `warodds ${Math.random()}`;
  return { kept: keptChoices(), link: Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

/** What to try if a download was not saved. A sandbox may forbid downloads, and does not tell. */
export function downloadAdvice() {
  if (isFramed) return "If it was not saved, open this page in a tab of its own.";
  // A tab that a sandboxed frame has opened is in the same sandbox.
  const isSandboxed = window.origin === "null" && isOnTheWeb;
  return isSandboxed ? "If it was not saved, copy this page's address into a new tab." : "";
}

byId("share").hidden = isFramed || !isOnTheWeb;
byId("framed").hidden = !isFramed || !(isOnTheWeb || location.protocol === "file:");
