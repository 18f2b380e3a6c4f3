// Puts the question to the engine, and shows what comes back.

import { canBeShared, readAddress, showAddress } from "./address.js";
import { byId, element, inputById } from "./dom.js";
import { ask, compile, stop } from "./engine.js";
import { blame, showForm, showValues, startForm } from "./form.js";
import { adopt, boxes, choices, games, question, typed } from "./question.js";
import { playShards } from "./shards.js";
import { showGame } from "./steps.js";
import { say, work } from "./work.js";

/** @import { Question, Reply, Table } from "./engine.js" */
/** @import { Task } from "./work.js" */

/** The question that was put last, and what has come of it. `seed` is there once it is known to be used.
 * @type {{ question: Question, freshSeed: number, seed?: number | null, played?: string[], tables?: Table[] }} */
let asked;

/** Whether the form has changed since. */
let isEdited = false;

const drawSeed = () => 1 + Math.floor(Math.random() * 999_999_999);

/** The address always follows the form. It has a drawn seed for as long as the answer stands.
 * @param {boolean} isStep */
function showQuestion(isStep) {
  const now = question();
  isEdited = JSON.stringify(now) !== JSON.stringify(asked.question);
  byId("outcome").classList.toggle("edited", isEdited);
  byId("edited").textContent = isEdited ? `You have changed the question. Press ${byId("go").textContent} for its answer.` : "";
  if (!isEdited && asked.seed != null) now.settings.seed ??= String(asked.seed);
  showAddress(now, { choices, freshSeed: asked.freshSeed }, isStep);
}

/** @param {string} command
 * @param {string} what */
function showCommand(command, what) {
  byId("command").innerHTML = command;
  byId("gives").textContent = what;
  byId("repeat").hidden = false;
}

function showTableCommand() {
  const table = asked.tables?.find(({ name }) => name === inputById("table").value);
  if (table) showCommand(inputById("comma").checked ? table.withCommas : table.command, "this CSV");
}

/** @param {{ command: string, seed: number | null }} reply */
function showOrigin({ command, seed }) {
  asked.seed = seed;
  showQuestion(false);
  showCommand(command, "the same");
}

/** On a phone the answer starts below the form. What fits is brought wholly into sight.
 * @param {string} selector */
const reveal = (selector) => document.querySelector(selector)?.scrollIntoView({ block: "nearest" });

/** @param {typeof asked} own
 * @returns {Task} */
const runTask = (own) => async (isPatient, onProgress) => {
  const request = { ...own.question, freshSeed: own.freshSeed, isPatient };
  const plan = await ask({ ...request, job: "plan", cores: navigator.hardwareConcurrency });
  if (plan.kind !== "plan") return plan;
  showOrigin(plan);
  if (plan.warning && !isPatient) return plan.warning;
  const played = await playShards(request, plan.shards, onProgress, (html) => (byId("answer").innerHTML = html));
  if (!Array.isArray(played)) return played;
  own.played = played;
  return ask({ ...request, job: "answer", played });
};

/** @param {{ inSight: boolean, isStep?: boolean, freshSeed?: number, notices?: string[] }} how */
function answer({ inSight, isStep = !isEdited, freshSeed = drawSeed(), notices = [] }) {
  asked = { question: question(), freshSeed };
  showValues();
  showQuestion(isStep);
  blame([]);
  for (const id of ["answer", "course"]) byId(id).replaceChildren();
  byId("link").textContent = notices.join(" ");
  byId("game").hidden = byId("follow").hidden = byId("download").hidden = byId("repeat").hidden = true;
  const /** @type {import("./engine.js").Request} */ game = { ...asked.question, job: "game", freshSeed };
  work(choices.job === "play" ? () => ask(game) : runTask(asked), (reply) => {
    if (reply.kind === "game") {
      showOrigin(reply);
      say("The game is ready. Step through it.", reply.notices, true);
      showGame(game, reply);
    } else if (reply.kind === "answer") {
      say(reply.headline, reply.notices, true);
      asked.tables = reply.tables;
      byId("answer").innerHTML = reply.html;
      byId("table").replaceChildren(...reply.tables.map(({ name }) => element("option", {}, name)));
      byId("download").hidden = false;
      byId("follow").hidden = !reply.tables.some(({ name }) => name === "course");
      showTableCommand();
    } else {
      byId("answer").replaceChildren();
    }
    if (!inSight || isEdited) return;
    reveal(reply.kind === "game" ? "#game" : reply.kind === "answer" ? "#answer .words" : "#state");
    if (byId("notices").textContent) reveal("#state");
  });
  if (inSight) reveal("#state");
}

/** More work on the run that is shown.
 * @param {import("./engine.js").Request} job
 * @param {(reply: Reply) => void} onReply */
function workOnRun(job, onReply) {
  const { question, freshSeed, played } = asked;
  const /** @type {Task} */ task = (isPatient, onProgress) =>
    ask({ ...question, freshSeed, played, ...job, isPatient }, (news) => news.kind === "progress" && onProgress(news));
  work(task, onReply);
}

function follow() {
  workOnRun({ job: "course" }, (reply) => {
    if (reply.kind !== "course") return;
    say(reply.headline, [], true);
    byId("course").innerHTML = reply.html;
    byId("follow").hidden = true;
    inputById("table").value = "course";
    showTableCommand();
    byId("course").focus({ preventScroll: true });
    byId("course").scrollIntoView();
  });
}

function download() {
  workOnRun({ job: "csv", table: inputById("table").value, decimalComma: inputById("comma").checked }, (reply) => {
    if (reply.kind !== "file") return;
    const href = URL.createObjectURL(new Blob(reply.parts, { type: "text/csv" }));
    element("a", { href, download: reply.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say(`${reply.name} is ready.`, reply.notices);
  });
}

function answerAddress() {
  const { kept, link } = readAddress();
  Object.assign(choices, kept?.choices);
  const notices = kept ? [] : adopt(link);
  showForm();
  answer({ inSight: !kept && !!location.hash && !notices.length, isStep: false, freshSeed: kept?.freshSeed, notices });
}

async function start() {
  await compile();
  const forms = await ask({ job: "forms" });
  if (forms.kind !== "forms") throw new Error("the engine has no forms");
  games.push(...forms.games);
  startForm(() => showQuestion(!isEdited), (byTouch) => answer({ inSight: byTouch }));
  byId("share").hidden = !canBeShared();
  for (const id of ["question", "download"]) byId(id).addEventListener("submit", (event) => event.preventDefault());
  byId("question").addEventListener("submit", () => answer({ inSight: true }));
  byId("download").addEventListener("submit", download);
  byId("download").addEventListener("input", showTableCommand);
  byId("follow").addEventListener("click", follow);
  byId("stop").addEventListener("click", () => stop());
  byId("toss").addEventListener("click", () => {
    for (const { key } of boxes().starts) delete typed()[key];
    answer({ inSight: true });
  });
  addEventListener("popstate", answerAddress);
  answerAddress();
}

start().catch((error) => say("This browser cannot run the engine.", [String(error)]));
