// Puts the question to the engine, and shows what comes back.

import { readAddress, showAddress } from "./address.js";
import { byId } from "./dom.js";
import { ask, canRun, compile } from "./engine.js";
import { blame, blamed, focusFirstMistake, showForm, showValues, startForm } from "./form.js";
import { adopt, allBoxes, awaitsChance, choices, dealtSeed, games, hasOwnRules, keepDeal, leaveToChance } from "./question.js";
import { question, restore, setRules, smallRules, untickedNotice } from "./question.js";
import { playShards } from "./shards.js";
import { bringIntoSight, focusInPlace } from "./sight.js";
import { clearGame, showGame } from "./steps.js";
import { clearTables, offerTables, showCommand } from "./tables.js";
import { beginStep, noteForm, takeStepBack } from "./undo.js";
import { say, work } from "./work.js";

/** @import { Mistake, Question, Reply, Request } from "./engine.js" */
/** @import { Task } from "./work.js" */

const LARGEST_SEED = 999_999_999;

/** The question that was put last, and what has come of it. `seed` is there once it is known to be used.
 * @type {{ question: Question, freshSeed: string, seed?: string | null, played?: string[] }} */
let asked;

/** Whether the form has changed since. */
let isEdited = false;

/** Whether the page may move to the answer. It may not once the user has gone into a box. */
let mayScroll = false;

const drawSeed = () => String(1 + Math.floor(Math.random() * LARGEST_SEED));

/** The address always follows the form. It has a drawn seed for as long as that seed's games stand.
 * @param {boolean} isStep */
function showQuestion(isStep) {
  const now = question();
  const wasEmptied = !!asked.seed && awaitsChance();
  isEdited = wasEmptied || JSON.stringify(now) !== JSON.stringify(asked.question);
  byId("game").inert = isEdited;
  byId("outcome").classList.toggle("edited", isEdited);
  byId("edited").textContent = isEdited ? `You have changed the question. Press ${byId("go").textContent} for its answer.` : "";
  const seed = isEdited ? dealtSeed() : asked.seed;
  if (seed) now.settings.seed ??= seed;
  const kept = structuredClone({ choices, freshSeed: asked.freshSeed });
  if (isStep) beginStep();
  noteForm(kept);
  showAddress(now, kept, isStep);
}

/** @param {{ command: string, seed: string | null }} reply */
function showOrigin({ command, seed }) {
  asked.seed = seed;
  showQuestion(false);
  showCommand(command, "the same");
}

/** On a phone the answer starts below the form. What fits is brought wholly into sight.
 * @param {string} selector */
function reveal(selector) {
  const element = document.querySelector(selector);
  if (mayScroll && element) bringIntoSight(element);
}

/** @param {typeof asked} own
 * @returns {Task} */
const runTask = (own) => async (isPatient, onProgress) => {
  const request = { ...own.question, freshSeed: own.freshSeed, isPatient };
  const plan = await ask({ ...request, job: "plan", cores: navigator.hardwareConcurrency });
  if (plan.kind !== "plan") return plan;
  showOrigin(plan);
  const played = await playShards(request, plan.shards, onProgress, (html) => (byId("answer").innerHTML = html));
  if (!Array.isArray(played)) return played;
  own.played = played;
  // A solution is worked out with its answer, which takes a while for a large sweep.
  const isSolving = request.command === "solve";
  return ask({ ...request, job: "answer", played }, (news) => isSolving && news.kind === "progress" && onProgress(news));
};

/** @returns {Request} */
const gameRequest = () => ({ ...asked.question, job: "game", freshSeed: asked.freshSeed });

/** @param {Mistake[]} mistakes */
function showMistakes(mistakes) {
  byId("small-deck").hidden = !smallRules();
  if (smallRules() && !hasOwnRules()) {
    say("Under the usual rules there are far too many games to count. Choose Sample, or count a small deck.");
  } else {
    say("That cannot be answered as it stands.", blame(mistakes));
  }
}

/** @param {Reply} reply */
function showReply(reply) {
  if (reply.kind === "game") {
    if (reply.seed && !isEdited) {
      keepDeal(reply.start, reply.seed);
      showValues();
    }
    showOrigin(reply);
    say("The game is ready. Step through it.", reply.notices, true);
    showGame(gameRequest(), reply);
    reveal("#game");
  } else if (reply.kind === "answer") {
    say(reply.headline, [], true);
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

/**
 * @param {object} how
 * @param {boolean} how.inSight Whether to move to the answer.
 * @param {boolean} how.isStep Whether Back and Undo should lead to the form as it was.
 * @param {string} [how.freshSeed]
 * @param {string[]} [how.notices]
 */
function answer({ inSight, isStep, freshSeed = dealtSeed() ?? drawSeed(), notices = [] }) {
  asked = { question: question(), freshSeed };
  mayScroll = inSight;
  showValues();
  showQuestion(isStep);
  blame([]);
  clearTables();
  clearGame();
  byId("answer").replaceChildren();
  byId("link").textContent = [...notices, ...allBoxes().map(untickedNotice)].filter(Boolean).join(" ");
  byId("small-deck").hidden = true;
  work({ task: choices.job === "play" ? () => ask(gameRequest()) : runTask(asked), onReply: showReply });
  reveal("#state");
}

/** Takes the red off each box whose mistake is mended. New mistakes wait until the typing is done. */
async function recheckMistakes() {
  const now = question();
  const reply = await ask({ ...now, job: choices.job === "play" ? "game" : "plan", freshSeed: asked.freshSeed });
  if (reply.kind === "stopped" || JSON.stringify(now) !== JSON.stringify(question())) return;
  const mistakes = reply.kind === "mistakes" ? reply.mistakes : [];
  blame(mistakes.filter(({ fields }) => blamed().some((name) => fields.includes(name))));
}

function onEdit() {
  mayScroll = false;
  // A run of edits is one step, which its answer takes over.
  showQuestion(!isEdited);
  if (blamed().length) recheckMistakes();
}

/** Makes a button fill in the form and answer it. Back and Undo both lead to what the form held before.
 * @param {string} id
 * @param {() => void} fill */
function fillOnClick(id, fill) {
  byId(id).addEventListener("click", () => {
    if (byId(id).ariaDisabled === "true") return;
    fill();
    showForm();
    answer({ inSight: true, isStep: true });
    // A button that has done its job is hidden, and would lose the keyboard's place.
    if (byId(id).hidden) focusInPlace(byId("undo"));
  });
}

function undo() {
  const kept = takeStepBack();
  if (!kept) return;
  Object.assign(choices, structuredClone(kept.choices));
  showForm();
  answer({ inSight: false, isStep: true, freshSeed: dealtSeed() ?? kept.freshSeed });
  if (byId("undo").hidden) focusInPlace(byId("go"));
}

function answerAddress() {
  const { kept, link } = readAddress();
  beginStep();
  if (kept) restore(kept.choices);
  const notices = kept ? [] : adopt(link);
  showForm();
  const isLink = !kept && location.hash !== "";
  answer({ inSight: isLink && !notices.length, isStep: false, freshSeed: dealtSeed() ?? kept?.freshSeed, notices });
}

async function startEngine() {
  await compile();
  const forms = await ask({ job: "forms" });
  if (forms.kind !== "forms") throw new Error("the engine has no forms");
  games.push(...forms.games);
}

function startPage() {
  startForm({
    onEnter: () => (mayScroll = false),
    onEdit,
    onSwitch: (byTouch) => answer({ inSight: byTouch, isStep: true }),
    onAsk: () => answer({ inSight: true, isStep: !isEdited && choices.job === "sample" }),
  });
  fillOnClick("toss", leaveToChance);
  fillOnClick("small-deck", () => setRules(smallRules() ?? {}));
  fillOnClick("usual-rules", () => setRules({}));
  byId("undo").addEventListener("click", undo);
  addEventListener("popstate", answerAddress);
  // After a reload, the other games and jobs get their boxes back too.
  Object.assign(choices, structuredClone(readAddress().kept?.choices));
  answerAddress();
}

if (canRun()) startEngine().then(startPage, (error) => say("The engine could not be started here.", [String(error)]));
else say("This browser cannot run the page, so please open it in a newer one, such as Safari 16.4 or later.");
