// Draws the question as a form, and notes in it what is typed and ticked.

import { byId, element } from "./dom.js";
import { STARTS, allBoxes, boxes, choices, game, games, hasOwnRules, untickedNotice, valueOf } from "./question.js";
import { bringIntoSight, focusInPlace } from "./sight.js";

/** @import { Mistake } from "./engine.js" */
/** @import { Box } from "./question.js" */

const form = byId("question");

/** The keys of the boxes that were typed in or ticked, the latest last.
 * @type {Set<string>} */
const edited = new Set();

/** The player's box whose next click places the caret. A first click selects all, as in an address bar.
 * @type {EventTarget | null} */
let withCaret = null;

/** @param {string} name */
const controls = (name) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(`[name="${name}"]`)]);

/** @param {Box} box */
const isSeed = ({ name }) => name === "seed";

/** @param {Box} box */
function field(box) {
  const { name, label, help, usual, takesList } = box;
  const id = `field-${name}`;
  const attributes = { name, "aria-describedby": `${id}-mistake ${id}-help` };
  const notes = [element("p", { id: `${id}-mistake`, class: "warning" }), element("small", { id: `${id}-help` }, help)];
  const value = valueOf(box) || usual;
  // A link may hold a wrong name, and another job a list of them.
  const strangers = (takesList ? value.split(",") : [value]).filter((each) => !box.choices.some(([name]) => name === each));
  const options = [...box.choices, ...strangers.map((each) => [each, each])];
  if (box.choices.length && takesList) {
    const tick = (/** @type {string[]} */ [value, words]) => element("label", {}, element("input", { ...attributes, type: "checkbox", value }), words);
    const unticked = element("p", { id: `${id}-unticked`, class: "aside", role: "status" });
    return element("fieldset", { class: "field" }, element("legend", {}, label), ...options.map(tick), ...notes, unticked);
  }
  const control = box.choices.length
    ? element("select", { ...attributes, id }, ...options.map(([value, words]) => element("option", { value }, words)))
    : element("input", { ...attributes, id, placeholder: usual, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  if (isSeed(box)) control.inputMode = "numeric";
  return element("div", { class: "field" }, element("label", { for: id }, label), control, ...notes);
}

/** Shows the parts of the form that depend on what its boxes hold. */
function showAsides() {
  byId("usual-rules").ariaDisabled = String(!hasOwnRules());
  for (const box of allBoxes()) document.getElementById(`field-${box.name}-unticked`)?.replaceChildren(untickedNotice(box));
  const hasSeed = allBoxes().filter(isSeed).some(valueOf);
  const repeats = choices.job === "play" ? `${STARTS[choices.game].button} always gives the same game` : "Sample always plays the same games";
  byId("seeded").textContent = hasSeed ? `With this seed, ${repeats}. Empty its box for others.` : "";
}

export function showValues() {
  for (const box of allBoxes()) {
    const value = box.choices.length ? valueOf(box) || box.usual : (choices.values[box.key] ?? "");
    for (const control of controls(box.name)) {
      if (control.type === "checkbox") {
        control.checked = !untickedNotice(box) && value.split(",").includes(control.value);
      } else if (control.value !== value) {
        control.value = value;
        withCaret = null;
        // Someone who was about to type in an empty box types over what chance has put there.
        if (control === document.activeElement && !box.choices.length) control.select();
      }
    }
  }
  showAsides();
}

export function showForm() {
  const { starts, rules, others } = boxes();
  byId("start").replaceChildren(...starts.map(field));
  byId("rules").querySelector(".fields")?.replaceChildren(...rules.map(field));
  byId("others").replaceChildren(...others.filter((box) => !isSeed(box)).map(field));
  byId("seed").replaceChildren(...others.filter(isSeed).map(field));
  showValues();
  for (const radio of [...controls("game"), ...controls("job")]) radio.checked = [choices.game, choices.job].includes(radio.value);
  byId("about").textContent = game().about;
  byId("go").textContent = choices.job[0].toUpperCase() + choices.job.slice(1);
  byId("toss").textContent = STARTS[choices.game].button;
  byId("toss").hidden = choices.job !== "play";
  byId("lists").hidden = choices.job === "play";
  if (hasOwnRules()) byId("rules").setAttribute("open", "");
}

/** @param {Box} box */
function noteEdit(box) {
  const given = controls(box.name).filter(({ type, checked }) => type !== "checkbox" || checked);
  choices.values[box.key] = given.length ? given.map(({ value }) => value).join(",") : null;
  edited.delete(box.key);
  edited.add(box.key);
  showAsides();
}

/** Lets typing replace what a player's box holds. One that is marked as wrong is clicked to be mended.
 * @param {MouseEvent} click */
function selectOnFirstClick({ target }) {
  if (!(target instanceof HTMLInputElement) || target === withCaret) return;
  withCaret = target;
  const wasDragged = target.selectionStart !== target.selectionEnd;
  if (!wasDragged && !target.ariaInvalid) target.select();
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
  byId("start").addEventListener("click", selectOnFirstClick);
  byId("start").addEventListener("focusout", () => (withCaret = null));
  form.addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    const box = allBoxes().find(({ name }) => name === control.name);
    if (box) {
      noteEdit(box);
      withCaret = control;
      return onEdit();
    }
    Object.assign(choices, { [control.name]: control.value });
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
