// Steps through one game, forwards and back.

import { drawBoard } from "./board.js";
import { byId, inputById } from "./dom.js";
import { ask } from "./engine.js";

/** @import { Question, PlayedGame } from "./engine.js" */

/** The engine sends a long game in parts. A part starts this far before the round that is wanted. */
const ROUNDS_BEHIND = 250;

const slider = inputById("round");
const buttons = [...byId("steps").querySelectorAll("button")];

/** @type {{ question: Question, told: PlayedGame }} */
let shown;

/** @param {Question} question
 * @param {PlayedGame} told */
export function showGame(question, told) {
  shown = { question, told };
  slider.max = String(told.rounds);
  byId("game").hidden = false;
  goTo(0);
}

/** @param {number} wanted */
async function goTo(wanted) {
  const game = shown;
  const round = Math.max(0, Math.min(wanted, game.told.rounds));
  slider.value = String(round);
  if (!game.told.scenes[round - game.told.firstRound]) {
    const part = await ask({ ...game.question, firstRound: Math.max(0, round - ROUNDS_BEHIND) });
    if (part.kind !== "game" || game !== shown || round !== slider.valueAsNumber) return;
    game.told = part;
  }
  const { scenes, firstRound, rounds, result, start } = game.told;
  const { facts, remark } = scenes[round - firstRound];
  drawBoard(game.question.game, facts, start);
  const place = round ? `Round ${round} of ${rounds}. ${remark}` : "Before the first round.";
  byId("remark").textContent = round === rounds ? `${place} ${result}` : place;
  // A button that was truly disabled would lose the keyboard's place.
  for (const button of buttons) button.ariaDisabled = String(round === (Number(button.dataset.step) < 0 ? 0 : rounds));
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
for (const button of buttons) {
  button.addEventListener("click", () => goTo(slider.valueAsNumber + Number(button.dataset.step)));
}
