// The question: as a form, and as the page's address.

import { byId, element } from "./dom.js";

/** @import { Field, Game, Question } from "./engine.js" */

const form = /** @type {HTMLFormElement} */ (byId("question"));

/** For `play`: what each player has, how it is typed, and the button that leaves it to chance.
 * @type {Record<string, string[]>} */
const STARTS = {
  coin: ["army", "H and T, front first", "Toss"],
  dice: ["dice", "Two dice for each round", "Roll"],
  cards: ["hand", "Top card first, like AKT7, KS 10h or 17 3 40", "Deal"],
};

/** What a form opens with, where the usual settings would not do.
 * @type {Record<string, Record<string, string>>} */
const OPENINGS = {
  "coin play": { p1: "THHTT", p2: "TTHTH" },
  "cards enumerate": { ranks: "3", down: "1", pickup: "winner-first" },
};

/** @type {Game[]} */
let games = [];

/** @param {string} name */
const radios = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

const controls = () => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(".field :is(input, select)")]);

/** @param {Game[]} all */
export function offer(all) {
  games = all;
  const choice = (/** @type {Game} */ game) =>
    element("label", {}, element("input", { type: "radio", name: "game", value: game.name }), ` ${game.title}`);
  byId("games").append(...games.map(choice));
}

/** Each game has one exact method, and the page calls it Count.
 * @param {Game} game
 * @param {string | null} job */
function commandOf(game, job) {
  if (job === "play" || job === "sample") return job;
  return "solve" in game.commands ? "solve" : "enumerate";
}

/** @param {string | null} name */
const gameOf = (name) => games.find((game) => game.name === name) ?? games[0];

/** @param {Field} field
 * @param {string} value */
function control({ name, label, help, usual, choices }, value = "") {
  const id = `field-${name}`;
  const attributes = { id, name, "data-usual": usual, "aria-describedby": `${id}-mistake ${id}-help` };
  const typed = { placeholder: usual, autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  // An address may hold a list of names, or a wrong one.
  const others = value && !choices.some(([name]) => name === value) ? [[value, value]] : [];
  const options = [...choices, ...others].map(([value, words]) => element("option", { value }, words));
  const input = choices.length ? element("select", attributes, ...options) : element("input", { ...attributes, ...typed });
  input.value = value || (choices.length ? usual : "");
  const notes = [element("p", { id: `${id}-mistake`, class: "warning" }), element("small", { id: `${id}-help` }, help)];
  return element("div", { class: "field" }, element("label", { for: id }, label), input, ...notes);
}

/** @param {Question} question */
export function show({ game: name, command, settings }) {
  const game = gameOf(name);
  const { rules, others } = game.commands[command];
  const [noun, help, toss] = STARTS[game.name];
  const job = command === "play" || command === "sample" ? command : "count";
  const starts = (job === "play" ? [1, 2] : []).map((player) => {
    return { name: `p${player}`, label: `Player ${player}'s ${noun}`, help, usual: "", choices: [] };
  });
  /** @type {(place: Element | null, fields: Field[]) => void} */
  const fill = (place, fields) => place?.replaceChildren(...fields.map((field) => control(field, settings[field.name])));
  fill(byId("start"), starts);
  fill(byId("rules").querySelector(".fields"), rules);
  fill(byId("others"), others);
  radios("game").value = game.name;
  radios("job").value = job;
  byId("about").textContent = game.about;
  byId("go").textContent = job[0].toUpperCase() + job.slice(1);
  byId("toss").textContent = toss;
  byId("toss").hidden = job !== "play";
  byId("lists").hidden = job === "play";
  if (rules.some((rule) => settings[rule.name])) byId("rules").setAttribute("open", "");
}

/** @returns {Question} */
export function read() {
  const game = gameOf(radios("game").value);
  const given = controls().filter(({ value, dataset }) => value.trim() && value.trim() !== dataset.usual);
  // A number at its default still counts if it is typed, since it may overrule what another rule implies.
  const typed = controls().filter((control) => control.matches("input") && control.value.trim());
  const settings = Object.fromEntries([...given, ...typed].map(({ name, value }) => [name, value.trim()]));
  return { game: game.name, command: commandOf(game, radios("job").value), settings };
}

/** The question after another game or job was chosen. A game keeps its rules from job to job.
 * @param {Question} before
 * @returns {Question} */
export function switched(before) {
  const { game, command, settings } = read();
  const { rules, others } = gameOf(game).commands[command];
  const names = [...rules, ...others].map(({ name }) => name).filter((name) => !/^(p[12]|seed)$/.test(name));
  const kept = Object.entries(settings).filter(([name]) => game === before.game && names.includes(name));
  return { game, command, settings: kept.length ? Object.fromEntries(kept) : (OPENINGS[`${game} ${command}`] ?? {}) };
}

/** @param {Record<string, string>} settings */
export function set(settings) {
  for (const control of controls()) control.value = settings[control.name] ?? control.value;
}

/** Shows each mistake beside its field, and clears any others. Returns those that have no field.
 * @param {{ field: string, text: string }[]} mistakes */
export function blame(mistakes) {
  for (const control of controls().reverse()) {
    const text = mistakes.find(({ field }) => field === control.name)?.text;
    byId(`${control.id}-mistake`).textContent = text ?? "";
    control.ariaInvalid = text ? "true" : null;
    if (!text) continue;
    control.closest("details")?.setAttribute("open", "");
    control.focus();
  }
  return mistakes.filter(({ field }) => !controls().some(({ name }) => name === field)).map(({ text }) => text);
}

/** @param {Question} question */
export const addressOf = ({ game, command, settings }) => `#${new URLSearchParams({ game, command, ...settings })}`;

/** @returns {Question} */
export function inAddress() {
  const { game: name, command, ...settings } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const game = gameOf(name);
  return { game: game.name, command: commandOf(game, command), settings };
}
