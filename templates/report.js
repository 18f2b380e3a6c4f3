// Keeps the chosen game of a grid in the address, like #coin-positions/THHTT/TTHTH, and opens what a link leads to.

/** @param {Event} event */
function keepInAddress({ target }) {
  const figure = target instanceof Element && target.closest(".cells:has(.picked)");
  const armies = figure && figure.querySelector(".picked")?.textContent.match(/^([HT]+) against ([HT]+):/);
  if (!figure || !armies) return;
  try {
    history.replaceState(null, "", `#${figure.id}/${armies[1]}/${armies[2]}`);
  } catch {
    // A frame may have no address of its own, and the grid works without one.
  }
}

function followAddress() {
  const [id, ...armies] = location.hash.slice(1).split("/");
  const target = document.getElementById(id);
  if (!target) return;
  // Not every browser opens the folded part that a link leads into.
  target.closest("details")?.setAttribute("open", "");
  target.querySelectorAll("input").forEach((field, seat) => {
    if (!armies[seat]) return;
    field.value = armies[seat];
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  target.scrollIntoView();
}

for (const kind of ["click", "input", "keydown"]) document.addEventListener(kind, keepInAddress);
addEventListener("hashchange", followAddress);
followAddress();
