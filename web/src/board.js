// Draws how a game stands, from the facts that the engine gives for each round.

import { byId, element } from "./dom.js";

/** @import { Scene } from "./engine.js" */

/** @typedef {"coin" | "card" | "die" | "point"} Piece */

/** @param {number} count
 * @param {string} noun */
const counted = (count, noun) => `${count || "No"} ${noun}${count === 1 ? "" : "s"}`;

/** The facts that are drawn, without their `p1_` or `p2_`. A label is made from the number of pieces.
 * @type {Record<string, [fact: string, piece: Piece, label: (count: number) => string][]>} */
const ROWS = {
  coin: [
    ["army", "coin", (count) => counted(count, "coin") + (count > 1 ? ", front first" : "")],
    ["prisoners", "coin", (count) => counted(count, "prisoner")],
  ],
  dice: [
    ["roll", "die", (count) => (count ? "rolls" : "")],
    ["score", "point", (count) => counted(count, "point")],
  ],
  cards: [
    ["laid", "card", (count) => (count ? "lays" : "")],
    ["hand", "card", (count) => counted(count, "card") + (count > 1 ? ", top first" : " in hand")],
    ["pile", "card", (count) => `${counted(count, "card")} on the side pile`],
  ],
};

/** The pips of each face of a die, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Piece} piece
 * @param {string} face */
function draw(piece, face) {
  const drawn = element("span", { class: piece, "data-face": face }, face);
  const pips = piece === "die" ? PIPS[Number(face) - 1] : undefined;
  if (pips) {
    const dots = pips.map((pip) => `<circle cx="${1 + (pip % 3)}" cy="${1 + Math.floor(pip / 3)}" r="0.38"/>`);
    drawn.innerHTML = `<svg viewBox="0 0 4 4">${dots.join("")}</svg>`;
  }
  return drawn;
}

/** @param {Piece} piece
 * @param {string} text
 * @param {boolean} isNumbered
 * @returns {string[]} */
function faces(piece, text, isNumbered) {
  if (piece === "point") return Array(Number(text)).fill("");
  if (piece === "die" || isNumbered) return text.match(/\w+/g) ?? [];
  return [...text].map((face) => (piece === "card" && face === "T" ? "10" : face));
}

/** Draws the cards that one player laid. All that were turned up matched the other player's, unless the last won or lost.
 * @param {string[]} laid
 * @param {number[]} faceUp Their places.
 * @param {boolean} isDecided */
function drawLaid(laid, faceUp, isDecided) {
  const cards = laid.map((face, place) => {
    if (!faceUp.includes(place)) return { words: "face down", card: element("span", { class: "card down" }) };
    const decides = isDecided && place === laid.length - 1;
    return { words: decides ? face : `${face} (equal)`, card: element("span", { class: `card ${decides ? "decides" : "equal"}` }, face) };
  });
  const label = cards.map(({ words }) => words).join(", ") || "0";
  return element("div", { class: "pieces", role: "img", "aria-label": label }, ...cards.map(({ card }) => card));
}

/** @param {Piece} piece
 * @param {string[]} all Their faces. */
function drawAll(piece, all) {
  const label = all.join(" ").trim() || String(all.length);
  return element("div", { class: "pieces", role: "img", "aria-label": label }, ...all.map((face) => draw(piece, face)));
}

/** @param {string} game
 * @param {Scene} scene
 * @param {string[]} start */
export function drawBoard(game, { facts, faceUp }, start) {
  const isNumbered = start.some((hand) => /[ [01]/.test(hand));
  const sides = [1, 2].map((player) => {
    const rows = ROWS[game].filter(([fact]) => fact !== "pile" || facts.p1_pile || facts.p2_pile);
    const drawn = rows.map(([fact, piece, label]) => {
      const all = faces(piece, facts[`p${player}_${fact}`] ?? "", isNumbered);
      const pieces = fact === "laid" ? drawLaid(all, faceUp[player - 1], !!facts.taker) : drawAll(piece, all);
      return element("div", { class: `row ${fact}` }, element("span", {}, label(all.length)), pieces);
    });
    return element("div", { class: "side" }, element("h3", {}, `Player ${player}`), ...drawn);
  });
  byId("board").replaceChildren(...sides);
  byId("key").hidden = game !== "cards";
}
