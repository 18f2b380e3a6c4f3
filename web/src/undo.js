// The steps that Undo takes back. They are the page's own, so no browser or frame can drop or refuse them.

import { byId } from "./dom.js";
import { choices } from "./question.js";

/** The choices before each step, as JSON.
 * @type {string[]} */
const earlier = [];

/** The key of the box whose typing is the last step, while that may go on.
 * @type {string | undefined} */
let typedIn;

function showButton() {
  byId("undo").ariaDisabled = String(!earlier.length);
}

/** Changes the choices as one step, unless that leaves them as they were.
 * @param {() => void} change
 * @param {string} [box] The key of the box that is being typed in. All of that typing is one step. */
export function step(change, box) {
  const present = JSON.stringify(choices);
  const before = box && box === typedIn ? earlier.pop() ?? present : present;
  change();
  const isChanged = JSON.stringify(choices) !== before;
  if (isChanged) earlier.push(before);
  typedIn = isChanged ? box : undefined;
  showButton();
}

/** Makes whatever is typed next a step of its own. */
export function endStep() {
  typedIn = undefined;
}

export function takeStepBack() {
  Object.assign(choices, JSON.parse(earlier.pop() ?? "{}"));
  showButton();
}
