// Saves a chart as a PNG for a slide, in black on white, with its title and its rules.

const SLIDE = { width: 1800, margin: 60, squareWidth: 1200 };

/** Breaks a text into lines that fit a width, in the canvas's present font.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} width */
function wrapText(pen, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The figure's widest drawing as a picture of that width.
 * @param {HTMLElement} figure
 * @param {number} width */
async function pictureOf(figure, width) {
  const svg = /** @type {SVGSVGElement} */ ([...figure.querySelectorAll("svg")].at(-1)?.cloneNode(true));
  const box = svg.viewBox.baseVal;
  svg.setAttribute("color", "#222222");
  svg.setAttribute("width", `${width}`);
  svg.setAttribute("height", `${Math.round((width * box.height) / box.width)}`);
  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await picture.decode();
  return picture;
}

/** @param {HTMLElement} figure */
async function saveChart(figure) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const whole = figure.matches(".cells") ? SLIDE.squareWidth : SLIDE.width;
  const width = whole - 2 * SLIDE.margin;
  const picture = await pictureOf(figure, width);

  // Everything is placed before it is drawn, since a canvas is cleared when it gets its size.
  /** @type {{ line: string, font: string, colour: string, y: number }[]} */
  const placed = [];
  let y = SLIDE.margin / 2;
  const place = (/** @type {string} */ text, /** @type {number} */ size, weight = "normal", colour = "#555555") => {
    const font = `${weight} ${size}px Helvetica, Arial, sans-serif`;
    pen.font = font;
    for (const line of wrapText(pen, text, width)) placed.push({ line, font, colour, y: (y += 1.3 * size) });
  };
  place(figure.dataset.title ?? "", 50, "bold", "#222222");
  place(figure.querySelector(".rules")?.textContent ?? "", 34);
  const top = y + SLIDE.margin / 2;
  y = top + picture.height;
  place(figure.querySelector(".notes")?.textContent ?? "", 34);

  canvas.width = whole;
  canvas.height = y + SLIDE.margin;
  pen.fillStyle = "#FFFFFF";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, SLIDE.margin, top);
  for (const { line, font, colour, y } of placed) {
    pen.font = font;
    pen.fillStyle = colour;
    pen.fillText(line, SLIDE.margin, y);
  }
  const link = document.createElement("a");
  link.download = `${figure.id}.png`;
  link.href = canvas.toDataURL("image/png");
  link.click();
}

document.addEventListener("click", ({ target }) => {
  const figure = target instanceof Element && target.matches(".save") && target.closest("figure");
  if (figure) saveChart(figure);
});
