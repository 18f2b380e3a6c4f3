// Copying commands and picking cells. It listens at the document, so it also serves what comes later.
document.documentElement.classList.add("has-scripts");

/** @param {HTMLElement} button */
async function copy(button) {
  const command = /** @type {Element} */ (button.previousElementSibling);
  getSelection()?.selectAllChildren(command);
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

/** @param {Element} figure */
function partsOf(figure) {
  return {
    fields: [...figure.querySelectorAll("input")],
    names: [...figure.querySelectorAll("option")].map((option) => option.value),
    output: /** @type {Element} */ (figure.querySelector("output")),
  };
}

/** Marks one cell, or none, and says what it holds.
 * @param {Element} figure
 * @param {Element | undefined} cell
 * @param {string} text */
function mark(figure, cell, text) {
  figure.querySelector(".picked")?.classList.remove("picked");
  cell?.classList.add("picked");
  // Drawn last, its outline lies over its neighbours. A cell with a label must stay under that.
  if (cell && partsOf(figure).names.length) cell.parentElement?.append(cell);
  partsOf(figure).output.textContent = text;
}

/** @param {HTMLInputElement} field */
const armyIn = (field) => field.value.replace(/[\s,]/g, "").toUpperCase();

/** @param {Element} figure */
function markTyped(figure) {
  const { fields, names } = partsOf(figure);
  const [first, second] = fields.map(armyIn);
  const cells = [...figure.querySelectorAll("rect")];
  const cell = cells.find((cell) => cell.textContent.startsWith(`${first} against ${second}:`));
  mark(figure, cell, cell?.textContent ?? `Each army has ${names[0].length} coins, like ${names[1]}.`);
}

/** Moves the mark as an arrow key does. Returns whether it is one.
 * @param {Element} figure
 * @param {string | undefined} key */
function nudge(figure, key) {
  const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
  const step = Object.entries(steps).find(([name]) => name === key)?.[1];
  if (!step) return false;
  const { fields, names } = partsOf(figure);
  fields.forEach((field, seat) => {
    const place = names.indexOf(armyIn(field));
    field.value = names[place < 0 ? 0 : place + step[seat]] ?? names[place];
  });
  markTyped(figure);
  return true;
}

/** A finger is wider than a cell, and may come down between two.
 * @param {Element} figure
 * @param {MouseEvent} tap */
function markNearest(figure, { clientX, clientY }) {
  const cells = [...figure.querySelectorAll("rect")].flatMap((cell) => {
    const armies = cell.textContent.match(/^(.+) against (.+?):/);
    const { x, y, width, height } = cell.getBoundingClientRect();
    return armies ? [{ cell, armies, distance: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) }] : [];
  });
  const { cell, armies } = cells.reduce((best, next) => (next.distance < best.distance ? next : best));
  partsOf(figure).fields.forEach((field, seat) => (field.value = armies[seat + 1]));
  mark(figure, cell, cell.textContent);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const figure = target instanceof Element && target.closest(".cells");
  if (target instanceof HTMLElement && target.matches(".copy")) copy(target);
  if (figure && target instanceof HTMLElement) nudge(figure, target.dataset.key);
  if (figure && target instanceof SVGElement) markNearest(figure, event);
});

document.addEventListener("input", ({ target }) => {
  const figure = target instanceof Element && target.closest(".cells");
  if (figure) markTyped(figure);
});

document.addEventListener("keydown", (event) => {
  const figure = event.target instanceof Element && event.target.matches(".grid") && event.target.closest(".cells");
  if (figure && nudge(figure, event.key)) event.preventDefault();
});
