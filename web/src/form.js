// Draws the question as a form, and notes in it what is typed and ticked.

import { byId, element } from "./dom.js";
import { STARTS, allBoxes, boxes, choices, game, games, hasDrawnStart, hasOwnRules, hasTypedStart, valueOf } from "./question.js";
import { bringIntoSight, focusInPlace } from "./sight.js";
import { step } from "./undo.js";

/** @import { Mistake } from "./engine.js" */
/** @import { Box } from "./question.js" */

const JOBS = {
  play: { verb: "Play", hint: "Watch one game, round by round." },
  count: { verb: "Count", hint: "Get the exact answer, from every game there can be." },
  sample: { verb: "Sample", hint: "Estimate the answer from many random games." },
};

const form = byId("question");

/** The keys of the boxes that were typed in or ticked, the latest last.
 * @type {Set<string>} */
const edited = new Set();

/** What chance has drawn for a player, by the key of their box. It is shown there until something is typed.
 * @type {Map<string, string>} */
const drawn = new Map();

/** @param {string} name */
const controls = (name) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(`[name="${name}"]`)]);

/** @param {Box} box */
const isSeed = ({ name }) => name === "seed";

/** @param {Box} box */
function field(box) {
  const { name, label, hint, usual, takesList } = box;
  const id = `field-${name}`;
  const attributes = { name, "aria-describedby": `${id}-mistake ${id}-hint ${id}-remark` };
  const hinted = element("small", { id: `${id}-hint` }, hint);
  const notes = [element("p", { id: `${id}-mistake`, class: "warning" }), element("p", { id: `${id}-remark`, class: "remark", role: "status" })];
  // A link may hold a wrong name, which must be seen to be mended.
  const strangers = (valueOf(box) || usual).split(",").filter((each) => !box.choices.some(([name]) => name === each));
  const options = [...box.choices, ...strangers.map((each) => [each, each])];
  if (box.choices.length && takesList) {
    const tick = (/** @type {string[]} */ [value, words]) => element("label", {}, element("input", { ...attributes, type: "checkbox", value }), words);
    return element("fieldset", { class: "field" }, element("legend", {}, label), hinted, ...options.map(tick), ...notes);
  }
  const control = box.choices.length
    ? element("select", { ...attributes, id }, ...options.map(([value, words]) => element("option", { value }, words)))
    : element("input", { ...attributes, id, placeholder: usual, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  if (isSeed(box)) control.inputMode = "numeric";
  return element("div", { class: "field" }, element("label", { for: id }, label, element("span", { id: `${id}-drawn` })), control, hinted, ...notes);
}

/** Says under a box what follows from its value, if the box is on show.
 * @param {string} name
 * @param {string} text */
export function showRemark(name, text) {
  const remark = document.getElementById(`field-${name}-remark`);
  if (remark && remark.textContent !== text) remark.textContent = text;
}

/** @param {Box} box */
function showTicks(box) {
  const isUnticked = choices.values[box.key] === null;
  const ticked = isUnticked ? [] : (valueOf(box) || box.usual).split(",");
  for (const control of controls(box.name)) control.checked = ticked.includes(control.value);
  const usual = box.choices.find(([name]) => name === box.usual)?.[1];
  showRemark(box.name, isUnticked ? `Nothing is ticked, so the usual rule is used: “${usual}”.` : "");
}

/** @param {Box} box */
function showValue(box) {
  const [control] = controls(box.name);
  const isDrawn = drawn.has(box.key);
  const value = box.choices.length ? valueOf(box) || box.usual : (drawn.get(box.key) ?? choices.values[box.key] ?? "");
  control.classList.toggle("drawn", isDrawn);
  byId(`field-${box.name}-drawn`).textContent = isDrawn ? `, ${STARTS[choices.game].participle} for you` : "";
  if (control.value === value) return;
  control.value = value;
  // Someone who was about to type in an empty box types over what chance has put there.
  if (isDrawn && control === document.activeElement) control.select();
}

function showValues() {
  for (const box of allBoxes()) (box.choices.length && box.takesList ? showTicks : showValue)(box);
  byId("usual-rules").ariaDisabled = String(!hasOwnRules());
  byId("toss").hidden = !hasDrawnStart();
  byId("toss-both").hidden = !hasTypedStart();
}

/** Shows a game's start in those of the players' boxes that were left to chance.
 * @param {string[]} start It is empty if there is no game. */
export function showDrawn(start) {
  drawn.clear();
  boxes().starts.forEach((box, seat) => start[seat] && !valueOf(box) && drawn.set(box.key, start[seat]));
  showValues();
}

export function showForm() {
  const { starts, rules, others } = boxes();
  byId("start").replaceChildren(...starts.map(field));
  byId("rules").querySelector(".fields")?.replaceChildren(...rules.map(field));
  byId("others").replaceChildren(...[...others.filter((box) => !isSeed(box)), ...others.filter(isSeed)].map(field));
  showDrawn([]);
  for (const radio of [...controls("game"), ...controls("job")]) radio.checked = [choices.game, choices.job].includes(radio.value);
  byId("about").textContent = game().about;
  byId("job-hint").textContent = JOBS[choices.job].hint;
  byId("go").textContent = JOBS[choices.job].verb;
  byId("toss").textContent = STARTS[choices.game].verb;
  byId("toss-both").textContent = `${STARTS[choices.game].verb} both`;
  byId("lists").hidden = choices.job === "play";
  if (hasOwnRules()) byId("rules").setAttribute("open", "");
}

/** @param {Box} box */
function noteEdit(box) {
  const given = controls(box.name).filter(({ type, checked }) => type !== "checkbox" || checked);
  const value = given.length ? given.map(({ value }) => value).join(",") || undefined : null;
  step(() => (choices.values[box.key] = value), box.choices.length ? undefined : box.key);
  drawn.delete(box.key);
  edited.delete(box.key);
  edited.add(box.key);
  showValues();
}

/** Lets typing replace what was drawn. A first click selects it all, as in an address bar, and a second places the caret. */
function selectDrawnOnFirstClick() {
  let isFirst = false;
  byId("start").addEventListener("pointerdown", ({ target }) => (isFirst = target !== document.activeElement));
  byId("start").addEventListener("click", ({ target }) => {
    if (!isFirst || !(target instanceof HTMLInputElement) || !target.matches(".drawn")) return;
    const wasDragged = target.selectionStart !== target.selectionEnd;
    if (!wasDragged) target.select();
  });
}

/**
 * @param {object} listeners
 * @param {() => void} listeners.onEnter A box was entered, to be typed in.
 * @param {() => void} listeners.onEdit
 * @param {(byTouch: boolean) => void} listeners.onSwitch Another game or job was chosen.
 * @param {() => void} listeners.onAsk
 */
export function startForm({ onEnter, onEdit, onSwitch, onAsk }) {
  byId("games").append(...games.map(({ name, title }) => element("label", {}, element("input", { type: "radio", name: "game", value: name }), ` ${title}`)));
  byId("rules").toggleAttribute("open", matchMedia("(min-width: 56rem)").matches);
  form.hidden = false;
  form.addEventListener("focusin", ({ target }) => target instanceof Element && target.closest(".field") && onEnter());
  selectDrawnOnFirstClick();
  form.addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    const box = allBoxes().find(({ name }) => name === control.name);
    if (box) {
      noteEdit(box);
      return onEdit();
    }
    step(() => Object.assign(choices, { [control.name]: control.value }));
    showForm();
    onSwitch(!control.matches(":focus-visible"));
  });

  // A sandboxed frame submits no form, so the button and the Enter key are heard directly.
  byId("go").addEventListener("click", onAsk);
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    onAsk();
  });
}

/** The names of the boxes that are marked as wrong, from the top. */
export const blamed = () => allBoxes().map(({ name }) => name).filter((name) => byId(`field-${name}-mistake`).textContent);

export function focusFirstMistake() {
  const [name] = blamed();
  if (!name) return;
  const [control] = controls(name);
  focusInPlace(control);
  bringIntoSight(control.closest(".field") ?? control);
}

/** Of the boxes in which a mistake could be mended, the one that is marked already or else was changed last.
 * @param {Mistake} mistake */
function boxToBlame({ fields }) {
  const latestFirst = [...edited].reverse().map((key) => allBoxes().find((box) => box.key === key)?.name);
  return [...blamed(), ...latestFirst].find((name) => name && fields.includes(name)) ?? fields[0];
}

/** Shows each mistake beside its field, and clears any others. Returns those that have no field.
 * @param {Mistake[]} found */
export function blame(found) {
  const mistakes = found.map((mistake) => ({ field: boxToBlame(mistake), text: mistake.text }));
  for (const { name } of allBoxes()) {
    const text = mistakes.filter(({ field }) => field === name).map(({ text }) => text).join(". ");
    byId(`field-${name}-mistake`).textContent = text;
    for (const control of controls(name)) control.ariaInvalid = text ? "true" : null;
    if (text) controls(name)[0].closest("details")?.setAttribute("open", "");
  }
  return mistakes.filter(({ field }) => !allBoxes().some(({ name }) => name === field)).map(({ text }) => `${text}.`);
}
