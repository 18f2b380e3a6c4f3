// The one model of the question. It holds only what the user chose, and the form, the address and the
// requests are drawn from it. What the page makes up, a seed or a small deck, never gets into it.

/** @import { Field, Game, Question } from "./engine.js" */

/**
 * @typedef {"play" | "count" | "sample"} Job
 * @typedef {{ game: string, job: Job, typed: Record<string, Record<string, string>> }} Choices `typed` is by game, and then by key.
 * @typedef {Field & { key: string, suggested?: string }} Box An army and known coins share a name, but not a key.
 */

/** For `play`: what each player has, how it is typed, and the button that leaves it to chance.
 * @type {Record<string, string[]>} */
export const STARTS = {
  coin: ["army", "H and T, front first", "Toss"],
  dice: ["dice", "Two dice for each round", "Roll"],
  cards: ["hand", "Top card first, like AKT7 or 17 3 40", "Deal"],
};

/** What stands in for the usual rules where they cannot be answered.
 * @type {Record<string, Record<string, string>>} */
const SUGGESTIONS = { "cards enumerate": { ranks: "3", down: "1", pickup: "winner-first" } };

/** @type {Game[]} */
export const games = [];

/** @type {Choices} */
export const choices = { game: "coin", job: "count", typed: {} };

export const game = () => games.find(({ name }) => name === choices.game) ?? games[0];

export const typed = () => (choices.typed[choices.game] ??= {});

/** Each game has one exact method, and the page calls it Count. */
const command = () => (choices.job !== "count" ? choices.job : "solve" in game().commands ? "solve" : "enumerate");

/** @returns {{ starts: Box[], rules: Box[], others: Box[] }} */
export function boxes() {
  const [noun, help] = STARTS[choices.game];
  const start = { help, usual: "Left to chance", choices: [], takesList: false };
  const players = choices.job === "play" ? [1, 2] : [];
  const { rules, others } = game().commands[command()];
  const suggestions = SUGGESTIONS[`${choices.game} ${command()}`];
  const box = (/** @type {Field} */ field) => ({ ...field, key: field.name, suggested: suggestions?.[field.name] });
  return {
    starts: players.map((player) => ({ ...start, name: `p${player}`, key: `start ${player}`, label: `Player ${player}'s ${noun}` })),
    rules: rules.map(box),
    others: others.map(box),
  };
}

export const allBoxes = () => Object.values(boxes()).flat();

/** @returns {Question} */
export function question() {
  const settings = allBoxes().flatMap(({ name, key, usual, suggested, choices }) => {
    const value = typed()[key]?.trim() || suggested;
    // A number at its default still counts if it is typed, since it may overrule what another rule implies.
    return value && !(choices.length && value === usual) ? [[name, value]] : [];
  });
  return { game: choices.game, command: command(), settings: Object.fromEntries(settings) };
}

/** Takes all that a link says as chosen, and returns a notice for each part that is of no use.
 * @param {Record<string, string>} link */
export function adopt({ game: name = "coin", command = "count", ...settings }) {
  const /** @type {Job | undefined} */ job = command === "play" || command === "sample" ? command : ["count", "enumerate", "solve"].includes(command) ? "count" : undefined;
  const isGame = games.some((game) => game.name === name);
  Object.assign(choices, { game: isGame ? name : "coin", job: job ?? "count" });
  const hasRules = boxes().rules.some(({ name }) => settings[name]);
  // A link that gives any rule means the usual ones for the rest.
  const values = allBoxes().map(({ name, key, usual, suggested }) => [key, settings[name] || (suggested && hasRules ? usual : "")]);
  choices.typed[choices.game] = Object.fromEntries(values);
  const unknown = Object.entries(settings).filter(([name]) => !allBoxes().some((box) => box.name === name));
  if (!isGame) unknown.push(["game", name]);
  if (!job) unknown.push(["command", command]);
  return unknown.map(([name, value]) => `The link's “${name}=${value}” means nothing here, and is left out.`);
}
