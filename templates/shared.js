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

/** @param {Element} figure */
function markTyped(figure) {
  const { fields, names } = partsOf(figure);
  const [first, second] = fields.map((field) => field.value.replace(/[\s,]/g, "").toUpperCase());
  const cells = [...figure.querySelectorAll("rect")];
  const cell = cells.find((cell) => cell.textContent.startsWith(`${first} against ${second}:`));
  mark(figure, cell, cell?.textContent ?? `Each army has ${names[0].length} coins, like ${names[1]}.`);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.matches(".copy")) copy(target);
  if (!(target instanceof SVGRectElement)) return;
  const figure = target.closest(".cells");
  const armies = target.textContent.match(/^(.+) against (.+?):/);
  if (!figure || !armies) return;
  partsOf(figure).fields.forEach((field, seat) => (field.value = armies[seat + 1]));
  mark(figure, target, target.textContent);
});

document.addEventListener("input", ({ target }) => {
  const figure = target instanceof Element && target.closest(".cells");
  if (figure) markTyped(figure);
});

document.addEventListener("keydown", (event) => {
  const figure = event.target instanceof Element && event.target.matches(".grid") && event.target.closest(".cells");
  const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
  const step = Object.entries(steps).find(([key]) => key === event.key)?.[1];
  if (!figure || !step) return;
  event.preventDefault();
  const { fields, names } = partsOf(figure);
  fields.forEach((field, seat) => {
    const place = names.indexOf(field.value.toUpperCase());
    field.value = names[place < 0 ? 0 : place + step[seat]] ?? names[place];
  });
  markTyped(figure);
});

// Not every browser lets a style sheet open the tables for printing.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details")].filter((details) => !details.open);
  closed.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
});
