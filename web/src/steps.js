// Steps through one game, forwards and back.

import { drawBoard } from "./board.js";
import { byId, element, inputById } from "./dom.js";
import { Crew } from "./engine.js";
import { bringIntoSight } from "./sight.js";

/** @import { PlayedGame, Request } from "./engine.js" */

/** The engine sends a long game in parts. A part starts this far before the round that is wanted. */
const ROUNDS_BEHIND = 250;

const crew = new Crew();
const slider = inputById("round");
const buttons = [...byId("steps").querySelectorAll("button")];

/** @type {{ request: Request, told: PlayedGame } | undefined} */
let shown;

export function clearGame() {
  shown = undefined;
  crew.stop();
  byId("game").hidden = true;
  byId("board").replaceChildren();
  byId("remark").replaceChildren();
}

/** @param {Request} request
 * @param {PlayedGame} told */
export function showGame(request, told) {
  shown = { request, told };
  slider.max = String(told.rounds);
  byId("game").hidden = false;
  goTo(0);
}

/** @param {number} wanted */
async function goTo(wanted) {
  const game = shown;
  if (!game) return;
  const round = Math.max(0, Math.min(wanted, game.told.rounds));
  slider.value = String(round);
  if (!game.told.scenes[round - game.told.firstRound]) {
    const part = await crew.ask({ ...game.request, firstRound: Math.max(0, round - ROUNDS_BEHIND) });
    if (part.kind !== "game" || game !== shown || round !== slider.valueAsNumber) return;
    game.told = part;
  }
  const { scenes, firstRound, rounds, isEndless, shuffles, result, start } = game.told;
  const scene = scenes[round - firstRound];
  drawBoard(game.request.game ?? "", scene, start);
  const end = element("span", { id: "end" }, result);
  const opening = `Before the first round. ${shuffles ? "Won cards are shuffled, so the same hands can give another game." : ""}`;
  const place = round ? `Round ${round}${isEndless ? "" : ` of ${rounds}`}. ${scene.remark} ` : opening;
  byId("remark").replaceChildren(place, round === rounds ? end : "");
  // A button that was truly disabled would lose the keyboard's place.
  for (const button of buttons) button.ariaDisabled = String(round === (Number(button.dataset.step) < 0 ? 0 : rounds));
}

/** The board grows and shrinks with the game. The page moves only if part of it would be out of sight.
 * @param {number} round */
async function stepTo(round) {
  await goTo(round);
  if (shown) bringIntoSight(byId("game"));
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
slider.addEventListener("change", () => stepTo(slider.valueAsNumber));
for (const button of buttons) {
  button.addEventListener("click", () => stepTo(slider.valueAsNumber + Number(button.dataset.step)));
}
