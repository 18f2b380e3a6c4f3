// The one model of the question. It holds what the form's boxes show, and the form, the address and the
// requests are all drawn from it.

/** @import { Field, Game, Question } from "./engine.js" */

/**
 * @typedef {"play" | "count" | "sample"} Job
 * @typedef {Field & { key: string }} Box An army and known coins share a name, but not a key.
 *
 * @typedef {object} Deal A game's last start that chance had a part in.
 * @property {string} seed
 * @property {string[]} shown What the players' boxes held afterwards.
 * @property {string[]} given What the user had put in them. It is empty where chance filled one.
 *
 * @typedef {object} Choices
 * @property {string} game
 * @property {Job} job
 * @property {Record<string, string | null>} values What each box of each game holds, by its key. It is null if no choice is ticked.
 * @property {Record<string, Deal | undefined>} deals By game.
 *
 * @typedef {{ choices: Choices, freshSeed: string }} Kept All that brings an answer back, with the boxes of the other games and jobs.
 */

/** For Play: what each player starts with, how it is typed, and the button that leaves it to chance.
 * @type {Record<string, { noun: string, help: string, button: string }>} */
export const STARTS = {
  coin: { noun: "army", help: "H and T, front first. Any prisoners follow a /, like HTT/TH", button: "Toss" },
  dice: { noun: "dice", help: "Two dice for each round", button: "Roll" },
  cards: { noun: "hand", help: "Top card first, like AKT7 or 17 3 40", button: "Deal" },
};

/** Rules that can be counted, for a game whose usual ones cannot.
 * @type {Record<string, Record<string, string> | undefined>} */
const SMALL_RULES = { cards: { ranks: "3", down: "1", pickup: "winner-first" } };

/** The job that each command of an address means.
 * @type {Map<string, Job>} */
const JOBS = new Map([["play", "play"], ["sample", "sample"], ["count", "count"], ["enumerate", "count"], ["solve", "count"]]);

/** @type {Game[]} */
export const games = [];

/** @type {Choices} */
export const choices = { game: "coin", job: "count", values: {}, deals: {} };

export const game = () => games.find(({ name }) => name === choices.game) ?? games[0];

/** Each game has one exact method, and the page calls it Count. */
function command() {
  if (choices.job !== "count") return choices.job;
  return "solve" in game().commands ? "solve" : "enumerate";
}

/** A class agrees on one seed, so all games share its box.
 * @param {Field} field
 * @returns {Box} */
const boxOf = (field) => ({ ...field, key: field.name === "seed" ? "seed" : `${choices.game} ${field.name}` });

/** @param {number} player
 * @returns {Box} */
function startBox(player) {
  const { noun, help } = STARTS[choices.game];
  const label = `Player ${player}'s ${noun}`;
  return { name: `p${player}`, key: `${choices.game} start ${player}`, label, help, usual: "Left to chance", choices: [], takesList: false };
}

/** The boxes that are on show.
 * @returns {{ starts: Box[], rules: Box[], others: Box[] }} */
export function boxes() {
  const { rules, others } = game().commands[command()];
  return { starts: choices.job === "play" ? [1, 2].map(startBox) : [], rules: rules.map(boxOf), others: others.map(boxOf) };
}

export const allBoxes = () => Object.values(boxes()).flat();

/** @param {Box} box */
export const valueOf = ({ key }) => choices.values[key]?.trim() ?? "";

/** A number at its default still counts if it is typed, since it may overrule what another rule implies.
 * @param {Box} box */
const isSet = (box) => valueOf(box) !== "" && !(box.choices.length && valueOf(box) === box.usual);

export const hasOwnRules = () => boxes().rules.some(isSet);

export const smallRules = () => (choices.job === "count" ? SMALL_RULES[choices.game] : undefined);

/** Replaces the rules of this game, for all of its jobs. Those that are not given become the usual ones.
 * @param {Record<string, string>} rules */
export function setRules(rules) {
  for (const field of Object.values(game().commands).flatMap((form) => form.rules)) {
    choices.values[boxOf(field).key] = rules[field.name] ?? "";
  }
}

/** While the boxes hold what was dealt, the engine is asked for that deal and not for their text. So a
 * game keeps its shuffles, and dice go on rolling if another rule makes the game longer. */
function givenStarts() {
  const shown = boxes().starts.map(valueOf);
  const deal = choices.deals[choices.game];
  return deal && shown.every((text, seat) => text === deal.shown[seat]) ? deal.given : shown;
}

/** Fills the boxes that were left to chance, and keeps the seed until another game is asked for.
 * @param {string[]} start
 * @param {string} seed */
export function keepDeal(start, seed) {
  const given = givenStarts();
  const { starts } = boxes();
  starts.forEach(({ key }, seat) => given[seat] || (choices.values[key] = start[seat]));
  choices.deals[choices.game] = { seed, given, shown: starts.map(valueOf) };
}

export function leaveToChance() {
  for (const { key } of boxes().starts) choices.values[key] = "";
  choices.deals[choices.game] = undefined;
}

/** @returns {Question} */
export function question() {
  const { starts, rules, others } = boxes();
  const given = starts.map(({ name }, seat) => [name, givenStarts()[seat]]).filter(([, text]) => text);
  const set = [...rules, ...others].filter(isSet).map((box) => [box.name, valueOf(box)]);
  return { game: choices.game, command: command(), settings: Object.fromEntries([...given, ...set]) };
}

/** Whether a player's box is left to chance, and has yet to be filled. */
export const awaitsChance = () => !boxes().starts.every(valueOf);

/** The seed of the game that Play shows. It serves while the seed's box is empty, and the players' boxes are not. */
export const dealtSeed = () => (choices.job === "play" && !awaitsChance() ? choices.deals[choices.game]?.seed : undefined);

/** Says what is used for a rule whose every choice was unticked.
 * @param {Box} box */
export function untickedNotice({ key, label, usual, choices: named }) {
  const words = named.find(([name]) => name === usual)?.[1];
  return choices.values[key] === null ? `Nothing is ticked under “${label}”, so the usual choice is used: “${words}”.` : "";
}

/** Goes back to an earlier form. Boxes that it did not show keep what they hold now.
 * @param {Choices} earlier */
export function restore(earlier) {
  choices.game = earlier.game;
  choices.job = earlier.job;
  for (const { key } of allBoxes()) choices.values[key] = earlier.values[key];
  if (choices.job === "play") choices.deals[choices.game] = earlier.deals[choices.game];
}

/** Puts all that a link says into the boxes, and returns a notice for each part that is of no use.
 * @param {Record<string, string>} link */
export function adopt({ game: name = "coin", command = "count", ...settings }) {
  const job = JOBS.get(command);
  const isGame = games.some((game) => game.name === name);
  choices.game = isGame ? name : "coin";
  choices.job = job ?? "count";
  if (choices.job === "play") leaveToChance();
  for (const { name, key } of allBoxes()) choices.values[key] = settings[name] ?? "";

  const unknown = Object.entries(settings).filter(([name]) => !allBoxes().some((box) => box.name === name));
  if (!isGame) unknown.push(["game", name]);
  if (!job) unknown.push(["command", command]);
  return unknown.map(([name, value]) => `The link's “${name}=${value}” means nothing here, and is left out.`);
}
