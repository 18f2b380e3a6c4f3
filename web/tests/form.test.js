// The page uses what its form shows: all of that, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE, settled } from "../browser.js";
import { ask, command, open, press } from "./support.js";

const choose = async (page, ...values) => {
  for (const value of values) await press(page, `[type=radio][value=${value}]`);
};
const pieces = (page, seat) => page.locator(".side").nth(seat).locator(".coin, .card").count();

const boxes = (page, ...names) => Promise.all(names.map((name) => page.inputValue(`[name=${name}]`)));

test("War has the usual rules in every job, until a button fills in a small deck for all to see", async (t) => {
  const page = await ask(t, 1280);
  await choose(page, "cards");
  await page.reload();
  await settled(page);
  assert.match(await page.innerText("#status"), /usual rules.*too many/);
  await page.check("[name=pickup][value=seat-order]");
  await page.uncheck("[name=pickup][value=seat-order]");
  await page.fill("[name=ranks]", "8");
  await choose(page, "sample");
  assert.match(await command(page), /--down 3 --pickup shuffled .*--ranks 8/);
  await choose(page, "count");
  await press(page, "#small-deck");
  assert.deepEqual(await boxes(page, "ranks", "down"), ["3", "1"]);
  assert.match(await command(page), /--down 1 --pickup winner-first .*--ranks 3/);
  await choose(page, "play");
  assert.equal(await pieces(page, 0), 6);
  await press(page, "#usual-rules");
  assert.equal(await pieces(page, 0), 26);
  await press(page, "#undo");
  assert.equal(await pieces(page, 0), 6);
});

test("a link to War's Count has the usual rules but for those that it gives, which are in the boxes", async (t) => {
  const bare = await ask(t, 390, "#game=cards&command=enumerate");
  assert.match(await bare.innerText("#status"), /usual rules.*too many/);
  const page = await ask(t, 390, "#game=cards&command=enumerate&ranks=3&down=1&pickup=winner-first");
  assert.match(await command(page), /--down 1 --pickup winner-first .*--ranks 3/);
  assert.ok(await page.isVisible("[name=ranks]"));
  assert.deepEqual(await boxes(page, "ranks", "down"), ["3", "1"]);
});

test("a random game stays in the boxes under another rule, and after another job", async (t) => {
  const page = await ask(t, 1280, "#command=play");
  for (const [game, rule, value] of [["coin", "down", "2"], ["cards", "down", "1"], ["dice", "double_steals", "3"]]) {
    await choose(page, game);
    const [dealt, line] = [await boxes(page, "p1", "p2"), await command(page)];
    await choose(page, "sample", "play");
    await press(page, "#go");
    assert.deepEqual([await boxes(page, "p1", "p2"), await command(page)], [dealt, line]);
    await page.fill(`[name=${rule}]`, value);
    await press(page, "#go");
    // Dice go on for as long as the game does.
    (await boxes(page, "p1", "p2")).forEach((now, seat) => assert.ok(now && (now.startsWith(dealt[seat]) || dealt[seat].startsWith(now))));
  }
});

for (const [address, other, drawn] of [
  ["game=coin&p1=HHTHTTH", "p2", /^[HT]{7}$/],
  ["game=dice&p2=1234", "p1", /^[1-6]{4}$/],
  ["game=cards&p2=AAAA", "p1", /^[^A]{48}$/],
]) {
  test(`one empty box is left to chance, and the address repeats it: ${address}`, async (t) => {
    const page = await ask(t, 390, `#command=play&${address}`);
    assert.match(await page.inputValue(`[name=${other}]`), drawn);
    assert.deepEqual(await boxes(await ask(t, 390, new URL(page.url()).hash), "p1", "p2"), await boxes(page, "p1", "p2"));
  });
}

test("a mended mistake loses its red at once, and the others keep theirs", async (t) => {
  const page = await ask(t, 1280, "#game=coin&command=sample&coins=0&games=lots");
  await page.fill("[name=games]", "1,000");
  await page.waitForSelector("[name=games]:not([aria-invalid])");
  assert.equal(await page.getAttribute("[name=coins]", "aria-invalid"), "true");
  await page.fill("[name=coins]", "4");
  await press(page, "#go");
  assert.match(await command(page), /--games 1000 /);
});

test("a class's seed is in sight, serves every game, and says what it does", async (t) => {
  const page = await ask(t, 390, "#game=coin&command=play&seed=20261229");
  await choose(page, "cards");
  await page.evaluate(() => scrollTo(0, 0));
  assert.match(await command(page), /--seed 20261229/);
  assert.match(await page.innerText("main"), /Deal always gives the same game/);
  assert.ok((await page.locator("[name=seed]").boundingBox()).y < 760);
});

test("nothing is said of a seed that is refused", async (t) => {
  const page = await ask(t, 1280, "#command=sample&games=10&seed=8");
  assert.match(await page.innerText("main"), /With this seed/);
  await page.fill("[name=seed]", "eight");
  await press(page, "#go");
  assert.doesNotMatch(await page.innerText("main"), /With this seed/);
});

test("thousands may be set apart by spaces", async (t) => {
  assert.match(await command(await ask(t, 1280, "#command=sample&games=25+000")), /--games 25000 /);
});

test("the deck's size follows the boxes as they are typed in", async (t) => {
  const page = await ask(t, 1280, "#game=cards&command=sample&games=10");
  const says = (text) => page.waitForFunction((text) => document.getElementById("field-ranks-remark")?.textContent === text, text);
  await says("Your deck has 52 cards.");
  for (const [name, value, text] of [
    ["ranks", "32", "Your deck has 128 cards."],
    ["jokers", "0-2", "Your decks have 128 to 130 cards."],
    ["suits", "many", ""],
    ["suits", "1", "Your decks have 32 to 34 cards."],
    ["ranks", "4000000000", ""],
  ]) {
    await page.fill(`[name=${name}]`, value);
    await says(text);
  }
});

test("a link may spell a flag as the command line does", async (t) => {
  const page = await ask(t, 390, "#game=dice&command=solve&double-steals=3&--Sides=8");
  assert.match(await command(page), /--sides 8 --double-steals 3/);
  assert.equal(await page.innerText("#link"), "");
});

test("the page stays with a box that was entered while it worked", async (t) => {
  const page = await ask(t, 390, "#game=dice&command=sample&games=1");
  await page.fill("[name=games]", "20M");
  await page.click("#go");
  await page.click("[name=games]");
  const place = await page.evaluate(() => scrollY);
  await settled(page);
  assert.equal(await page.evaluate(() => scrollY), place);
});

test("a link that gives some rules means the usual ones for the rest", async (t) => {
  const page = await ask(t, 1280, "#game=cards&command=enumerate&ranks=3&pickup=newest-first");
  assert.match(await command(page), /--down 3 --pickup newest-first/);
});

test("a game that was left to chance gives way to new rules", async (t) => {
  const page = await ask(t, 1280, "#command=play");
  for (const [game, name, value, count] of [["coin", "coins", "8", 8], ["cards", "hand", "AAAA", 4], ["dice", "points", "2", 0]]) {
    await choose(page, game);
    await press(page, "#toss");
    await page.fill(`[name=${name}]`, value);
    await press(page, "#go");
    assert.match(page.url(), new RegExp(`&${name}=${value}&seed=`));
    assert.equal(await page.locator("[aria-invalid]").count(), 0);
    assert.equal(await pieces(page, 0), count);
  }
});

test("a rule that typed armies overrule is pointed out", async (t) => {
  const page = await ask(t, 1280, "#game=coin&command=play&p1=HT&p2=TH&coins=8");
  assert.match(await page.innerText("#notices"), /^“Coins a side” is not used/);
});

test("an edit marks the old answer and moves the address, until it is taken back", async (t) => {
  const page = await ask(t, 1280, "#game=dice&command=sample&games=100");
  const address = page.url();
  await page.fill("[name=points]", "3");
  assert.match(await page.innerText("#edited"), /Press Sample/);
  assert.match(page.url(), /points=3&games=100$/);
  assert.equal(await page.locator("#command:visible, #download:visible").count(), 0);
  await page.fill("[name=points]", "");
  assert.deepEqual([await page.innerText("#edited"), page.url()], ["", address]);
  assert.ok(await page.isVisible("#command"));
});

test("a typed seed stays, and without one every press brings new games", async (t) => {
  const page = await ask(t, 1280, "#game=dice&command=sample&games=100");
  const first = await command(page);
  await press(page, "#go");
  assert.notEqual(await command(page), first);
  assert.equal(await page.inputValue("[name=seed]"), "");
  await press(page, "#undo");
  assert.equal(await command(page), first);
  for (const game of ["dice", "coin", "cards"]) {
    await choose(page, game, "play");
    await page.fill("[name=seed]", "7");
    await press(page, "#toss");
    assert.equal(await page.inputValue("[name=seed]"), "7");
    const first = await page.innerHTML("#board");
    await press(page, "#toss");
    assert.deepEqual([await page.innerHTML("#board"), page.url().endsWith("seed=7")], [first, true]);
  }
});

test("armies and known coins each outlast the other jobs", async (t) => {
  const page = await ask(t, 1280, "#game=coin&command=play&p1=HHHTT&p2=TTHTH");
  await choose(page, "count");
  assert.equal(await page.inputValue("[name=p1]"), "");
  await page.fill("[name=p1]", "HT");
  await choose(page, "sample");
  assert.match(await command(page), /--p1 HT /);
  await choose(page, "play");
  assert.match(await command(page), /play HHHTT TTHTH/);
});

test("what a link says in vain is named", async (t) => {
  const page = await ask(t, 390, "#game=chess&command=guess&coinz=8");
  assert.match(await page.innerText("#link"), /coinz=8.*game=chess.*command=guess/);
});

test("a choice is swept by ticking several, and Play takes the first", async (t) => {
  const page = await ask(t, 1280);
  await page.check("[name=tiebreak][value=coins]");
  await press(page, "#go");
  assert.match(await page.innerText(".answer"), /90\.16%.*but 77\.72%/);
  await choose(page, "play");
  assert.deepEqual(await page.$$eval("[name=tiebreak] option", (options) => options.map(({ value }) => value)), ["heads", "coins"]);
  assert.ok(await page.isVisible("#board"));
  await choose(page, "count");
  assert.equal(await page.locator("[name=tiebreak]:checked").count(), 2);
});

for (const [address, names] of [
  ["game=coin&command=play&p1=HHHHH&p2=TTTT", ["p2"]],
  ["game=coin&command=play&p1=HQ&p2=TZ&down=5000&max_rounds=0", ["p1", "p2", "down", "max_rounds"]],
  ["game=coin&command=sample&coins=2&p1=HHH&p2=TTT&games=lots", ["p1", "p2", "games"]],
  ["game=dice&command=play&p1=1234&p2=12", ["p2"]],
  ["game=cards&command=enumerate&ranks=200&down=99", ["down", "ranks"]],
]) {
  test(`all mistakes come at once, in the form's words and at their boxes: ${address}`, async (t) => {
    const page = await ask(t, 390, `#${address}`);
    const marked = await page.$$eval("[aria-invalid]", (controls) => controls.map(({ name }) => name));
    assert.deepEqual([...new Set(marked)], names);
    assert.doesNotMatch(await page.innerText("main"), /--|`/);
  });
}

test("with every choice unticked it says which one it uses", async (t) => {
  const page = await ask(t, 1280);
  await page.uncheck("[name=tiebreak][value=heads]");
  await press(page, "#go");
  assert.match(await page.innerText("main"), /Nothing is ticked.*usual.*heads/);
  assert.equal(await page.locator("[name=tiebreak]:checked").count(), 0);
  await page.check("[name=tiebreak][value=coins]");
  assert.doesNotMatch(await page.innerText("main"), /Nothing is ticked/);
});

test("an address on a disk is not offered for sharing", async (t) => {
  assert.doesNotMatch(await (await ask(t, 390)).innerText("#repeat"), /shared/);
});

test("until the engine has started the page says so, and shows no button", async (t) => {
  const page = await open(t, PAGE, 390, "", { script: () => (WebAssembly.compile = () => new Promise(() => {})) });
  assert.equal(await page.innerText("#status"), "Starting the engine…");
  assert.equal(await page.locator("button:visible, input:visible").count(), 0);
});

for (const [lack, script] of [
  ["vectors", () => (WebAssembly.validate = () => false)],
  ["WebAssembly", () => delete window.WebAssembly],
]) {
  test(`a browser without ${lack} is told so in one sentence`, async (t) => {
    const page = await open(t, PAGE, 390, "", { script });
    assert.match(await page.innerText("#state"), /^This browser cannot run the page, .*Safari 16\.4 or later\.$/);
    assert.equal(await page.locator("button:visible, input:visible").count(), 0);
  });
}

test("quick presses stay within Safari's limit on changes of address", async (t) => {
  const script = () => {
    let changes = 0;
    for (const name of ["pushState", "replaceState"]) {
      const change = history[name].bind(history);
      history[name] = (...given) => (++changes > 100 ? console.error("too many changes") : change(...given));
    }
  };
  const page = await ask(t, 1280, "#game=dice&command=play", { script });
  for (let presses = 0; presses < 70; presses++) await press(page, "#toss");
  await page.waitForURL(new RegExp(`seed=${(await command(page)).match(/--seed (\d+)/)[1]}$`));
});
