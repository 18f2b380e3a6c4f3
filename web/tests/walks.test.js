// Seeded random walks through the form, against a model of what its boxes must hold.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../browser.js";
import { ask, command } from "./support.js";

const STEPS = 60;
const ARMIES = { coin: ["HHT", "TTH", "HTH"], dice: ["12", "65", "33"], cards: ["AK7", "239", "QJ5"] };
const RULES = { coin: "down", dice: "double_steals", cards: "down" };

/** Time flies, so that no change of address waits for Safari's limit. */
function script() {
  let now = 0;
  Date.now = () => (now += 60_000);
}

function generator(seed) {
  let state = seed;
  return (options) => {
    state = (state * 48_271) % 2_147_483_647;
    return options[Math.floor((state / 2_147_483_647) * options.length)];
  };
}

/** The boxes of every game, and the steps that Back and Forward lead to. */
class Model {
  now = { game: "coin", job: "play", values: {} };
  steps = [];
  at = -1;
  isEditing = false;

  /** The boxes on show, as pairs of a name and a key. */
  get shown() {
    const { game, job } = this.now;
    return [RULES[game], ...(job === "play" ? ["p1", "p2"] : [])].map((name) => [name, `${game} ${name}`]);
  }

  save(isStep) {
    if (isStep) this.steps.length = ++this.at;
    this.steps[this.at] = structuredClone(this.now);
  }

  go(by) {
    this.at += by;
    const { game, job, values } = this.steps[this.at];
    Object.assign(this.now, { game, job });
    for (const [, key] of this.shown) this.now.values[key] = values[key];
    this.isEditing = false;
  }
}

async function assertBoxes(page, model, trail) {
  const { game, job, values } = model.now;
  assert.deepEqual(await page.$$eval("[type=radio]:checked", (radios) => radios.map(({ value }) => value)), [game, job], trail);
  for (const [name, key] of model.shown) {
    const held = await page.inputValue(`[name=${name}]`);
    // Chance fills a player's empty box. Dice that it rolled run on, or stop, with the game.
    const isRolled = game === "dice" && held.slice(0, 2) === values[key]?.slice(0, 2) && values[key].length > 2;
    if (name !== RULES[game] && (!values[key] || isRolled)) values[key] = held;
    assert.equal(held, values[key] ?? "", `${key} after ${trail}`);
  }
  model.save(false);
}

async function travel(page, model, by) {
  if (!model.steps[model.at + by]) return;
  await page.evaluate((by) => new Promise((arrive) => (addEventListener("popstate", arrive, { once: true }), history.go(by))), by);
  model.go(by);
}

const MOVES = {
  async type(page, model, pick) {
    const [name, key] = pick(model.shown);
    // A value that was never there is sure to change the question.
    const text = pick(name === RULES[model.now.game] ? ["1", "2", "3"] : ARMIES[model.now.game]);
    if (model.steps.some(({ values }) => values[key] === text)) return;
    await page.fill(`[name=${name}]`, text);
    model.now.values[key] = text;
    model.save(!model.isEditing);
    model.isEditing = true;
  },
  async switch(page, model, pick) {
    const [kind, value] = pick([["game", "coin"], ["game", "dice"], ["game", "cards"], ["job", "play"], ["job", "play"], ["job", "count"]]);
    if (model.now[kind] === value) return;
    await page.click(`[type=radio][value=${value}]`);
    model.now[kind] = value;
    model.save(true);
    model.isEditing = false;
  },
  async toss(page, model) {
    if (model.now.job !== "play") return;
    await page.click("#toss");
    for (const [, key] of model.shown.slice(1)) delete model.now.values[key];
    model.save(true);
    model.isEditing = false;
  },
  async answer(page, model) {
    await page.click("#go");
    model.isEditing = false;
  },
  async reload(page, model) {
    await page.reload();
    model.isEditing = false;
  },
  back: (page, model) => travel(page, model, -1),
  forward: (page, model) => travel(page, model, 1),
};

for (const seed of [1_000_003, 20_261_229, 777_777_777]) {
  test(`nothing that was typed or dealt is lost on the walk of seed ${seed}`, async (t) => {
    const page = await ask(t, 1280, "#command=play", { script });
    const pick = generator(seed);
    const model = new Model();
    model.save(true);
    let trail = "opening";
    await assertBoxes(page, model, trail);
    for (let step = 1; step <= STEPS; step++) {
      const move = pick(["type", "type", "type", "switch", "switch", "switch", "toss", "answer", "reload", "back", "back", "forward"]);
      trail += `, ${move}`;
      await MOVES[move](page, model, pick);
      await settled(page);
      await assertBoxes(page, model, trail);
      if (step % 10) continue;

      // Whoever opens the address afresh gets what the sender gets.
      await MOVES.answer(page, model);
      await settled(page);
      await assertBoxes(page, model, trail);
      const other = await ask(t, 1280, new URL(page.url()).hash);
      const outcome = async (each) => [await each.innerText("#status"), (await each.isVisible("#command")) && (await command(each))];
      assert.deepEqual(await outcome(other), await outcome(page), trail);
    }
  });
}
