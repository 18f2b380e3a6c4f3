// Puts the question to the engine, and shows what comes back.

import { readAddress, showAddress } from "./address.js";
import { byId } from "./dom.js";
import { Crew, canRun, compile } from "./engine.js";
import { blame, blamed, focusFirstMistake, showDrawn, showForm, showRemark, startForm } from "./form.js";
import { STARTS, adopt, choices, drawSeed, drawnSeed, games, hasDrawnStart, hasOwnRules, leaveToChance } from "./question.js";
import { question, setRules, smallRules } from "./question.js";
import { playShards } from "./shards.js";
import { bringIntoSight, focusInPlace } from "./sight.js";
import { clearGame, showGame } from "./steps.js";
import { clearTables, offerTables, showCommand } from "./tables.js";
import { endStep, step, takeStepBack } from "./undo.js";
import { Work } from "./work.js";

/** @import { Mistake, Question, Reply, Request } from "./engine.js" */
/** @import { Task } from "./work.js" */

const answering = new Work(byId("work"), byId("go"));

/** These answer the small questions that come up while the form is filled in. */
const helpers = new Crew();

/** The question that was put last, and what has come of it. `seed` is there once it is known to be used.
 * @type {{ question: Question, freshSeed: string, seed?: string | null, played?: string[] }} */
let asked;

/** Whether the page may move to the answer. It may not once the user has gone into a box. */
let mayScroll = false;

/** Whether the form no longer holds a question.
 * @param {Question} earlier */
const hasChangedFrom = (earlier) => JSON.stringify(question()) !== JSON.stringify(earlier);

/** The seed of the answer that is shown, if that has one and still answers the form. */
const seedInUse = () => (hasChangedFrom(asked.question) ? null : asked.seed);

function remarkOnSeed() {
  const seed = seedInUse();
  if (!seed) return "";
  const isPlay = choices.job === "play";
  if (!asked.question.settings.seed) return isPlay ? `This game has the seed ${seed}.` : "";
  const button = hasDrawnStart() ? STARTS[choices.game].verb : byId("go").textContent;
  return `With this seed, ${button} always gives the same ${isPlay ? "game" : "games"}. Empty its box for others.`;
}

/** Marks an answer that the form has left behind. The address follows the form, and has the seed that is in use. */
function showQuestion() {
  const isEdited = hasChangedFrom(asked.question);
  byId("game").inert = isEdited;
  byId("outcome").classList.toggle("edited", isEdited);
  byId("edited").textContent = isEdited ? `You have changed the game. Press ${byId("go").textContent} to see what that does.` : "";
  showRemark("seed", remarkOnSeed());
  const now = question();
  const seed = seedInUse();
  if (seed) now.settings.seed ??= seed;
  showAddress(now);
}

/** @param {string} purpose
 * @param {{ command: string, seed: string | null }} reply */
function showOrigin(purpose, { command, seed }) {
  asked.seed = seed;
  showQuestion();
  showCommand(purpose, command);
}

/** On a phone the answer starts below the form. What fits is brought wholly into sight.
 * @param {string} selector */
function reveal(selector) {
  const element = document.querySelector(selector);
  if (mayScroll && element) bringIntoSight(element);
}

/** @param {typeof asked} own
 * @returns {Task["run"]} */
const playRun = (own) => async (crew, isPatient, onProgress) => {
  const request = { ...own.question, freshSeed: own.freshSeed, isPatient };
  const plan = await crew.ask({ ...request, job: "plan", cores: navigator.hardwareConcurrency });
  if (plan.kind !== "plan") return plan;
  showOrigin("The warodds program is faster, and does all of this work with:", plan);
  const played = await playShards(crew, request, plan.shards, onProgress, (html) => (byId("answer").innerHTML = html));
  if (!Array.isArray(played)) return played;
  own.played = played;
  // A solution is worked out with its answer, which takes a while for a large sweep.
  const isSolving = request.command === "solve";
  return crew.ask({ ...request, job: "answer", played }, (news) => isSolving && news.kind === "progress" && onProgress(news));
};

/** @returns {Request} */
const gameRequest = () => ({ ...asked.question, job: "game", freshSeed: asked.freshSeed });

/** @param {Mistake[]} mistakes */
function showMistakes(mistakes) {
  showDrawn([]);
  byId("small-deck").hidden = !smallRules();
  if (smallRules() && !hasOwnRules()) {
    answering.say("Under the usual rules there are far too many games to count. Choose Sample, or count a small deck.");
  } else {
    answering.say("Please mend what is marked in red.", blame(mistakes));
  }
}

/** @param {Reply} reply */
function showReply(reply) {
  if (reply.kind === "game") {
    if (!hasChangedFrom(asked.question)) showDrawn(reply.start);
    showOrigin("The warodds program plays the same game with:", reply);
    answering.say("The game is ready. Step through it.", reply.notices, true);
    showGame(gameRequest(), reply);
    reveal("#game");
  } else if (reply.kind === "answer") {
    answering.say(reply.headline, [], true);
    byId("answer").innerHTML = reply.html;
    offerTables({ ...asked.question, freshSeed: asked.freshSeed, played: asked.played }, reply.tables);
    reveal("#answer .words");
  } else {
    byId("answer").replaceChildren();
    if (reply.kind === "mistakes") showMistakes(reply.mistakes);
    reveal("#state");
  }
  if (byId("notices").textContent) reveal("#state");
  if (mayScroll) focusFirstMistake();
}

async function showRemarks() {
  const now = question();
  const reply = await helpers.ask({ ...now, job: "remarks" });
  if (reply.kind !== "remarks" || hasChangedFrom(now)) return;
  for (const [name, text] of Object.entries(reply.remarks)) showRemark(name, text);
}

/** @param {boolean} inSight Whether to move to the answer.
 * @param {string[]} notices What is wrong with the link that asked. */
function answer(inSight, notices = []) {
  asked = { question: question(), freshSeed: drawnSeed() };
  mayScroll = inSight;
  endStep();
  showQuestion();
  blame([]);
  clearTables();
  clearGame();
  byId("answer").replaceChildren();
  byId("link").textContent = notices.join(" ");
  byId("small-deck").hidden = true;
  answering.start({ doing: "Working…", run: choices.job === "play" ? (crew) => crew.ask(gameRequest()) : playRun(asked), onReply: showReply });
  showRemarks();
  reveal("#state");
}

/** Answers with whatever is left to chance drawn afresh. Undo leads back to the games that this replaces. */
function answerAfresh() {
  if (seedInUse() && !asked.question.settings.seed) step(drawSeed);
  else drawSeed();
  answer(true);
}

/** Takes the red off each box whose mistake is mended. New mistakes wait until the typing is done. */
async function recheckMistakes() {
  const now = question();
  const reply = await helpers.ask({ ...now, job: choices.job === "play" ? "game" : "plan", freshSeed: asked.freshSeed });
  if (hasChangedFrom(now)) return;
  const mistakes = reply.kind === "mistakes" ? reply.mistakes : [];
  blame(mistakes.filter(({ fields }) => blamed().some((name) => fields.includes(name))));
}

function onEdit() {
  mayScroll = false;
  showQuestion();
  showRemarks();
  if (blamed().length) recheckMistakes();
}

/** Makes a button change the form, and then answers that.
 * @param {string} id
 * @param {() => void} change */
function changeOnClick(id, change, inSight = true) {
  byId(id).addEventListener("click", () => {
    if (byId(id).ariaDisabled === "true") return;
    change();
    showForm();
    answer(inSight);
    // A button that has done its job is hidden, and would lose the keyboard's place.
    if (byId(id).hidden) focusInPlace(byId("go"));
  });
}

/** A link is answered as it stands, and a reload brings back all that the form held.
 * @param {(change: () => void) => void} make */
function answerAddress(make) {
  const { kept, link } = readAddress();
  let /** @type {string[]} */ notices = [];
  make(() => (kept ? Object.assign(choices, kept) : (notices = adopt(link))));
  showForm();
  answer(!kept && location.hash !== "" && !notices.length, notices);
}

async function startEngine() {
  await compile();
  const forms = await helpers.ask({ job: "forms" });
  if (forms.kind !== "forms") throw new Error("the engine has no forms");
  games.push(...forms.games);
}

function startPage() {
  startForm({
    onEnter: () => (mayScroll = false),
    onEdit,
    onSwitch: answer,
    // Play keeps a start that was drawn, so that it can be tried under other rules.
    onAsk: () => (hasDrawnStart() ? answer(true) : answerAfresh()),
  });
  byId("toss").addEventListener("click", answerAfresh);
  changeOnClick("toss-both", () => step(() => (leaveToChance(), drawSeed())));
  changeOnClick("small-deck", () => step(() => setRules(smallRules() ?? {})));
  changeOnClick("usual-rules", () => step(() => setRules({})));
  changeOnClick("undo", takeStepBack, false);
  addEventListener("popstate", () => answerAddress(step));
  answerAddress((change) => change());
}

if (canRun()) startEngine().then(startPage, (error) => answering.say("The engine could not be started here.", [String(error)]));
else answering.say("This browser cannot run the page, so please open it in a newer one, such as Safari 16.4 or later.");
