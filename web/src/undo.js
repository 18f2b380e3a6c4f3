// The forms that Undo leads back through. They are the page's own, so no browser can drop or refuse them.

import { byId } from "./dom.js";

/** @import { Kept } from "./question.js" */

/** @type {Kept[]} */
const earlier = [];

/** @type {Kept | undefined} */
let present;

/** Sets the form aside as it was last noted, since it is about to give way to another. */
export function beginStep() {
  if (present) earlier.push(present);
  present = undefined;
}

/** @param {Kept} kept */
export function noteForm(kept) {
  present = kept;
  byId("undo").hidden = !earlier.length;
}

/** Gives up the present form for the one before it. */
export function takeStepBack() {
  present = undefined;
  return earlier.pop();
}
