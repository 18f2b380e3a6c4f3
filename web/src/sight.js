// Scrolls this page. The browser's own ways would also scroll any page that holds it in a frame.

/** The pixels that are left clear at an edge of the window. */
const MARGIN = 8;

/** Scrolls as little as brings all of an element into sight. If it does not fit, its top is shown.
 * @param {Element} element */
export function bringIntoSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  // The form's buttons stick to the top of the window above the answer, and to its bottom below the form.
  const padding = getComputedStyle(document.documentElement);
  const highest = (parseFloat(padding.scrollPaddingTop) || 0) + MARGIN;
  const lowest = innerHeight - (element.closest("#question") ? parseFloat(padding.scrollPaddingBottom) : MARGIN);
  scrollBy(0, Math.min(top - highest, Math.max(0, bottom - lowest)));
}

/** @param {HTMLElement} element */
export const focusInPlace = (element) => element.focus({ preventScroll: true });
