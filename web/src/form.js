// Draws the question as a form, and notes in it what is typed and ticked.

import { byId, element } from "./dom.js";
import { STARTS, allBoxes, boxes, choices, game, games, typed } from "./question.js";

/** @import { Mistake } from "./engine.js" */
/** @import { Box } from "./question.js" */

const form = /** @type {HTMLFormElement} */ (byId("question"));

/** @param {string} name */
const controls = (name) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(`[name="${name}"]`)]);

/** @param {Box} box */
function field({ name, key, label, help, usual, suggested, choices, takesList }) {
  const id = `field-${name}`;
  const blank = suggested ?? usual;
  const attributes = { name, "aria-describedby": `${id}-mistake ${id}-help` };
  const notes = [element("p", { id: `${id}-mistake`, class: "warning" }), element("small", { id: `${id}-help` }, help)];
  const given = typed()[key]?.trim();
  const values = takesList ? (given || blank).split(",") : [given || blank];
  // A link may hold a wrong name, and another job a list of them.
  const strangers = values.filter((value) => !choices.some(([name]) => name === value));
  const options = [...choices, ...strangers.map((value) => [value, value])];
  if (choices.length && takesList) {
    const tick = (/** @type {string[]} */ [value, words]) => element("label", {}, element("input", { ...attributes, type: "checkbox", value }), words);
    return element("fieldset", { class: "field" }, element("legend", {}, label), ...options.map(tick), ...notes);
  }
  const control = choices.length
    ? element("select", { ...attributes, id }, ...options.map(([value, words]) => element("option", { value }, words)))
    : element("input", { ...attributes, id, placeholder: blank, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  return element("div", { class: "field" }, element("label", { for: id }, label), control, ...notes);
}

export function showValues() {
  for (const { name, key, usual, suggested, choices } of allBoxes()) {
    const value = choices.length ? typed()[key]?.trim() || (suggested ?? usual) : (typed()[key] ?? "");
    for (const control of controls(name)) {
      if (control.type === "checkbox") control.checked = value.split(",").includes(control.value);
      else control.value = value;
    }
  }
}

export function showForm() {
  const { starts, rules, others } = boxes();
  byId("start").replaceChildren(...starts.map(field));
  byId("rules").querySelector(".fields")?.replaceChildren(...rules.map(field));
  byId("others").replaceChildren(...others.map(field));
  showValues();
  for (const radio of [...controls("game"), ...controls("job")]) radio.checked = [choices.game, choices.job].includes(radio.value);
  byId("about").textContent = game().about;
  byId("go").textContent = choices.job[0].toUpperCase() + choices.job.slice(1);
  byId("toss").textContent = STARTS[choices.game][2];
  byId("toss").hidden = choices.job !== "play";
  byId("lists").hidden = choices.job === "play";
  byId("small-deck").hidden = !rules.some(({ suggested }) => suggested);
  if (rules.some(({ key }) => typed()[key])) byId("rules").setAttribute("open", "");
}

/** @param {() => void} onEdit
 * @param {(byTouch: boolean) => void} onSwitch Another game or job was chosen. */
export function startForm(onEdit, onSwitch) {
  byId("games").append(...games.map(({ name, title }) => element("label", {}, element("input", { type: "radio", name: "game", value: name }), ` ${title}`)));
  byId("rules").toggleAttribute("open", matchMedia("(min-width: 56rem)").matches);
  form.hidden = false;
  form.addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    const box = allBoxes().find(({ name }) => name === control.name);
    if (box) {
      const given = controls(box.name).filter(({ type, checked }) => type !== "checkbox" || checked);
      typed()[box.key] = given.map(({ value }) => value).join(",");
      return onEdit();
    }
    Object.assign(choices, { [control.name]: control.value });
    showForm();
    onSwitch(!control.matches(":focus-visible"));
  });
}

/** Shows each mistake beside its field, and clears any others. Returns those that have no field.
 * @param {Mistake[]} mistakes */
export function blame(mistakes) {
  for (const { name } of allBoxes().reverse()) {
    const text = mistakes.filter(({ field }) => field === name).map(({ text }) => text).join(". ");
    byId(`field-${name}-mistake`).textContent = text;
    for (const control of controls(name)) control.ariaInvalid = text ? "true" : null;
    if (!text) continue;
    controls(name)[0].closest("details")?.setAttribute("open", "");
    controls(name)[0].focus();
  }
  return mistakes.filter(({ field }) => !allBoxes().some(({ name }) => name === field)).map(({ text }) => `${text}.`);
}
