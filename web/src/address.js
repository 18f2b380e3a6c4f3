// The page's address, and its entries in the browser's history.

import { byId } from "./dom.js";

/** @import { Question } from "./engine.js" */
/** @import { Kept } from "./question.js" */

/** In a frame nobody sees the address, and the history belongs to the page around it. */
const isFramed = window !== top;

/** Safari throws at 100 changes in 30 seconds, and Chromium drops some in silence. So after this many, changes
 * come a second apart. Typing gives way sooner, which leaves room for the steps that Back leads to. */
const MOST_AT_ONCE = { edit: 30, step: 60 };
const WINDOW_MS = 30_000;
const PAUSE_MS = 1000;

/** The form of each entry. The history holds only the entry's number, since it cannot keep up with typing.
 * @type {Map<number, Kept>} */
const forms = new Map();

/** A number that tells the present entry from all others, even those from before a reload. */
let entry = Math.random();

/** @type {number[]} */
let changes = [];

/** @type {{ address: string, isStep: boolean } | undefined} */
let pending;

/** @param {Kept} kept */
function keepForm(kept) {
  forms.set(entry, kept);
  try {
    sessionStorage.setItem(`warodds ${entry}`, JSON.stringify(kept));
  } catch {
    // The tab's storage serves only to outlast a reload, and without it the address still holds the question.
  }
}

/** @returns {Kept | undefined} */
function keptForm() {
  try {
    return forms.get(entry) ?? JSON.parse(sessionStorage[`warodds ${entry}`]);
  } catch {
    return undefined;
  }
}

function write() {
  if (!pending) return;
  const { address, isStep } = pending;
  pending = undefined;
  changes.push(Date.now());
  try {
    history[isStep ? "pushState" : "replaceState"]({ entry }, "", address);
  } catch {
    // Some sandboxes refuse every change, and the page works without an address.
  }
}

/** @param {boolean} isStep */
function hasRoom(isStep) {
  changes = changes.filter((time) => time > Date.now() - WINDOW_MS);
  return changes.length < MOST_AT_ONCE[isStep ? "step" : "edit"];
}

/** @param {Question} question
 * @param {Kept} kept
 * @param {boolean} isStep Whether Back should lead to the address before. */
export function showAddress({ game, command, settings }, kept, isStep) {
  const address = `#${new URLSearchParams({ game, command, ...settings })}`;
  if (isFramed) return byId("own-tab").setAttribute("href", location.href.split("#")[0] + address);
  if (isStep && hasRoom(true)) write();
  if (isStep) entry = Math.random();
  keepForm(kept);
  const earlier = pending;
  pending = { address, isStep: isStep || !!earlier?.isStep };
  if (hasRoom(pending.isStep)) write();
  else if (!earlier) setTimeout(write, PAUSE_MS);
}

/** @returns {{ kept: Kept | undefined, link: Record<string, string> }} */
export function readAddress() {
  pending = undefined;
  entry = history.state?.entry ?? Math.random();
  return { kept: keptForm(), link: Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

/** What to try if a download was not saved. A sandbox may forbid downloads, and does not tell. */
export function downloadAdvice() {
  if (isFramed) return "If it was not saved, open this page in a tab of its own.";
  // A tab that a sandboxed frame has opened is in the same sandbox.
  const isSandboxed = window.origin === "null" && isOnTheWeb;
  return isSandboxed ? "If it was not saved, copy this page's address into a new tab." : "";
}

/** An address on one's own disk is of no use to anyone else, and a frame that was handed its text has none. */
const isOnTheWeb = location.protocol.startsWith("http");
byId("share").hidden = isFramed || !isOnTheWeb;
byId("framed").hidden = !isFramed || !(isOnTheWeb || location.protocol === "file:");
