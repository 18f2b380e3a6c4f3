// Scrolls this page. The browser's own ways would also scroll any page that holds it in a frame.

import { byId } from "./dom.js";

/** The pixels that are left clear at an edge of the window. */
const MARGIN = 8;

/** Scrolls as little as brings all of an element into sight. If it does not fit, its top is shown.
 * @param {Element} element */
export function bringIntoSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  // The form's buttons stick to the bottom of the window, over the form and nothing else.
  const covered = element.closest("#question") ? byId("ask").offsetHeight : 0;
  const lowest = innerHeight - covered - MARGIN;
  scrollBy(0, Math.min(top - MARGIN, Math.max(0, bottom - lowest)));
}

/** @param {HTMLElement} element */
export const focusInPlace = (element) => element.focus({ preventScroll: true });
