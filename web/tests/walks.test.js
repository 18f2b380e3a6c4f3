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

/** What was typed in the boxes of every game. */
class Model {
  game = "coin";
  job = "play";
  values = {};

  /** The boxes on show, as pairs of a name and a key. */
  get shown() {
    return [RULES[this.game], ...(this.job === "play" ? ["p1", "p2"] : [])].map((name) => [name, `${this.game} ${name}`]);
  }
}

/** The job, and what each box holds that chance has not filled. */
async function readModel(page, model) {
  const [game, job] = await page.$$eval("[type=radio]:checked", (radios) => radios.map(({ value }) => value));
  const read = Object.assign(structuredClone(model), { game, job });
  for (const [name, key] of Object.assign(new Model(), read).shown) {
    const typed = await page.$eval(`[name=${name}]`, (box) => (box.matches(".drawn") ? "" : box.value));
    if (typed) read.values[key] = typed;
    else delete read.values[key];
  }
  return read;
}

const look = async (page) => [await page.$$eval("#question input", (boxes) => boxes.map(({ value, checked }) => [value, checked])), page.url()];

/** Each move may add to `earlier`, which has the models that Undo must lead back through. */
const MOVES = {
  async type(page, model, pick, earlier) {
    const [name, key] = pick(model.shown);
    const text = pick(name === RULES[model.game] ? ["1", "2", "3"] : ARMIES[model.game]);
    if (text === (await page.inputValue(`[name=${name}]`))) return;
    earlier.push(structuredClone(model));
    await page.fill(`[name=${name}]`, text);
    model.values[key] = text;
    await page.click("#go");
  },
  async switch(page, model, pick, earlier) {
    const [kind, value] = pick([["game", "coin"], ["game", "dice"], ["game", "cards"], ["job", "play"], ["job", "play"], ["job", "count"]]);
    if (model[kind] === value) return;
    earlier.push(structuredClone(model));
    await page.click(`[type=radio][value=${value}]`);
    model[kind] = value;
  },
  async toss(page, model, pick, earlier) {
    const button = pick(["#toss", "#toss-both"]);
    if (await page.isHidden(button)) return;
    if (button === "#toss-both" || (await page.isVisible("#board"))) earlier.push(structuredClone(model));
    await page.click(button);
    if (button === "#toss-both") for (const [, key] of model.shown.slice(1)) delete model.values[key];
  },
  async reload(page, model, pick, earlier) {
    await page.reload();
    earlier.length = 0;
  },
  async undo(page, model, pick, earlier) {
    assert.equal(await page.isEnabled("#undo"), earlier.length > 0);
    if (!earlier.length) return;
    const before = await look(page);
    await page.click("#undo");
    await settled(page);
    assert.notDeepEqual(await look(page), before);
    Object.assign(model, earlier.pop());
  },
};

for (const seed of [1_000_003, 20_261_229, 777_777_777]) {
  test(`nothing that was typed is lost on the walk of seed ${seed}`, async (t) => {
    const page = await ask(t, 1280, "#command=play", { script });
    const pick = generator(seed);
    const model = new Model();
    const earlier = [];
    let trail = "opening";
    for (let step = 1; step <= STEPS; step++) {
      const move = pick(["type", "type", "type", "switch", "switch", "switch", "toss", "toss", "reload", "undo", "undo", "undo"]);
      trail += `, ${move}`;
      await MOVES[move](page, model, pick, earlier);
      await settled(page);
      assert.deepEqual(await readModel(page, model), structuredClone(model), trail);
      if (step % 10) continue;

      // Whoever opens the address afresh gets what the sender gets.
      const other = await ask(t, 1280, new URL(page.url()).hash);
      const outcome = async (each) => [await each.innerText("#status"), (await each.isVisible("#command")) && (await command(each))];
      assert.deepEqual(await outcome(other), await outcome(page), trail);
    }
  });
}
