// The one model of the question. It holds what the user has typed and chosen, and the form, the address and the
// requests are all drawn from it.

/** @import { Field, Game, Question } from "./engine.js" */

/**
 * @typedef {"play" | "count" | "sample"} Job
 * @typedef {Field & { key: string }} Box An army and known coins share a name, but not a key.
 *
 * @typedef {object} Choices
 * @property {string} game
 * @property {Job} job
 * @property {Record<string, string | null | undefined>} values What was put in each box of each game, by its key. It is null if
 *   no choice is ticked. What chance has drawn for a player is never here.
 * @property {Record<string, string | undefined>} drawnSeeds For each job of each game, the seed that serves while none is typed.
 */

/** For Play: what each player starts with, how it is typed, and the words for leaving it to chance.
 * @type {Record<string, { noun: string, hint: string, verb: string, participle: string }>} */
export const STARTS = {
  coin: { noun: "army", hint: "Type H and T, front first. Prisoners follow a slash.", verb: "Toss", participle: "tossed" },
  dice: { noun: "dice", hint: "Type two dice for each round, like 62 14 25.", verb: "Roll", participle: "rolled" },
  cards: { noun: "hand", hint: "Type the top card first, like A K 10 7.", verb: "Deal", participle: "dealt" },
};

/** Rules that can be counted, for a game whose usual ones cannot.
 * @type {Record<string, Record<string, string> | undefined>} */
const SMALL_RULES = { cards: { ranks: "3", down: "1", pickup: "winner-first" } };

/** The job that each command of an address means.
 * @type {Map<string, Job>} */
const JOBS = new Map([["play", "play"], ["sample", "sample"], ["count", "count"], ["enumerate", "count"], ["solve", "count"]]);

const LARGEST_DRAWN_SEED = 999_999_999;

/** @type {Game[]} */
export const games = [];

/** @type {Choices} */
export const choices = { game: "coin", job: "count", values: {}, drawnSeeds: {} };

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
  const { noun, hint } = STARTS[choices.game];
  return {
    name: `p${player}`,
    key: `${choices.game} start ${player}`,
    label: `Player ${player}'s ${noun}`,
    hint: player === 1 ? hint : "",
    usual: "Left to chance",
    choices: [],
    takesList: false,
  };
}

/** The boxes that are on show.
 * @returns {{ starts: Box[], rules: Box[], others: Box[] }} */
export function boxes() {
  const { rules, others } = game().commands[command()];
  return { starts: choices.job === "play" ? [1, 2].map(startBox) : [], rules: rules.map(boxOf), others: others.map(boxOf) };
}

export const allBoxes = () => Object.values(boxes()).flat();

/** Of several choices that were ticked for another job, one game takes the first.
 * @param {Box} box */
export function valueOf(box) {
  const value = choices.values[box.key]?.trim() ?? "";
  return box.choices.length && !box.takesList ? value.split(",")[0] : value;
}

/** A number at its default still counts if it is typed, since it may overrule what another rule implies.
 * @param {Box} box */
const isSet = (box) => valueOf(box) !== "" && !(box.choices.length && valueOf(box) === box.usual);

export const hasOwnRules = () => boxes().rules.some(isSet);

export const smallRules = () => (choices.job === "count" ? SMALL_RULES[choices.game] : undefined);

/** Replaces the rules of this game, for all of its jobs. Those that are not given become the usual ones.
 * @param {Record<string, string>} rules */
export function setRules(rules) {
  for (const field of Object.values(game().commands).flatMap((form) => form.rules)) {
    choices.values[boxOf(field).key] = rules[field.name];
  }
}

/** Whether some player's start is left to chance. */
export const hasDrawnStart = () => !boxes().starts.every(valueOf);

export const hasTypedStart = () => boxes().starts.some(valueOf);

export function leaveToChance() {
  for (const { key } of boxes().starts) choices.values[key] = undefined;
}

export function drawSeed() {
  const seed = String(1 + Math.floor(Math.random() * LARGEST_DRAWN_SEED));
  choices.drawnSeeds[`${choices.game} ${choices.job}`] = seed;
  return seed;
}

export const drawnSeed = () => choices.drawnSeeds[`${choices.game} ${choices.job}`] ?? drawSeed();

/** @returns {Question} */
export function question() {
  const settings = allBoxes().filter(isSet).map((box) => [box.name, valueOf(box)]);
  return { game: choices.game, command: command(), settings: Object.fromEntries(settings) };
}

/** A link may spell a setting as the command line does, like `--double-steals`.
 * @param {string} spelling */
const settingOf = (spelling) => spelling.toLowerCase().replace(/^--/, "").replaceAll("-", "_");

/** Puts all that a link says into the boxes, and returns a notice for each part that is of no use.
 * @param {Record<string, string>} link */
export function adopt({ game: name = "coin", command = "count", ...settings }) {
  const job = JOBS.get(command);
  const isGame = games.some((game) => game.name === name);
  choices.game = isGame ? name : "coin";
  choices.job = job ?? "count";
  for (const { key } of allBoxes()) choices.values[key] = undefined;

  const unknown = [];
  for (const [spelling, value] of Object.entries(settings)) {
    const box = allBoxes().find(({ name }) => name === settingOf(spelling));
    if (box) choices.values[box.key] = value || undefined;
    else unknown.push([spelling, value]);
  }
  if (!isGame) unknown.push(["game", name]);
  if (!job) unknown.push(["command", command]);
  return unknown.map(([name, value]) => `The link's “${name}=${value}” means nothing here, and is left out.`);
}
