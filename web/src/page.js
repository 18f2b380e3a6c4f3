// Puts the form's question to the engine, and shows what comes back.

import { byId, element, inputById } from "./dom.js";
import { ask, stop } from "./engine.js";
import * as form from "./form.js";
import { showGame } from "./steps.js";

/** @import { Question, Reply, Request } from "./engine.js" */

/** The question that the page is showing.
 * @type {Question} */
let asked;

/** Counts the requests, so that one that was overtaken says no more. */
let turn = 0;

/** @param {string} status
 * @param {string[]} notices */
function say(status, notices = []) {
  byId("status").textContent = status;
  byId("status").className = "";
  byId("notices").textContent = notices.join(" ");
}

/** @param {string} html */
function showCommand(html) {
  byId("command").innerHTML = html;
  byId("repeat").hidden = false;
}

/** Asks with progress and a Stop button. It deals with any reply that is no answer.
 * @param {Request} request
 * @param {(reply: Reply) => void} onAnswer */
async function work(request, onAnswer) {
  const own = ++turn;
  let done = "";
  const showBusy = (/** @type {boolean} */ isBusy) => {
    if (!isBusy && document.activeElement === byId("stop")) byId("go").focus({ preventScroll: true });
    byId("progress").hidden = byId("stop").hidden = !isBusy;
    byId("progress").removeAttribute("value");
    byId("pace").textContent = "";
    byId("outcome").dataset.state = isBusy ? "busy" : "idle";
  };
  say("Working…");
  byId("anyway").hidden = true;
  showBusy(true);
  if (request.isPatient) byId("stop").focus();
  const reply = await ask(request, (progress) => {
    done = ` after ${progress.done}`;
    byId("progress").setAttribute("value", String(progress.fraction));
    byId("pace").textContent = `${progress.done} so far, and ${progress.left}.`;
    if (progress.html && !request.job) byId("answer").innerHTML = progress.html;
  });
  if (own !== turn) return;
  showBusy(false);
  if (reply.kind === "stopped") {
    say(`Stopped${done}.`);
  } else if (reply.kind === "mistakes") {
    say("That cannot be answered as it stands.", form.blame(reply.mistakes));
  } else if (reply.kind === "long") {
    say(reply.text);
    showCommand(reply.command);
    byId("anyway").hidden = false;
    byId("anyway").onclick = () => work({ ...request, isPatient: true }, onAnswer);
  } else {
    onAnswer(reply);
  }
}

/** Notes the form as the question that is shown. Only a new question gets a step in the browser's history.
 * @param {boolean} isNew */
function remember(isNew) {
  asked = form.read();
  const address = form.addressOf(asked);
  if (address !== location.hash) history[isNew ? "pushState" : "replaceState"](null, "", address);
}

function answer(isNew = true) {
  remember(isNew);
  form.blame([]);
  byId("answer").replaceChildren();
  byId("game").hidden = byId("download").hidden = byId("repeat").hidden = true;
  work(asked, (reply) => {
    if (reply.kind === "game" && !asked.settings.p1) {
      // From here on it is a game like any that is typed.
      form.set({ p1: reply.start[0], p2: reply.start[1] });
      return answer(false);
    }
    if (reply.kind !== "game" && reply.kind !== "answer") return;
    if (reply.seed !== null && !asked.settings.seed) {
      asked.settings.seed = String(reply.seed);
      form.set({ seed: asked.settings.seed });
      history.replaceState(null, "", form.addressOf(asked));
    }
    showCommand(reply.command);
    if (reply.kind === "game") {
      say("The game is ready. Step through it.", reply.notices);
      showGame(asked, reply);
    } else {
      // The answer opens with the same words, so these are only for a screen reader.
      say(reply.headline, reply.notices);
      byId("status").className = "unseen";
      byId("answer").innerHTML = reply.html;
      byId("table").replaceChildren(...reply.tables.map((name) => element("option", {}, name)));
      byId("download").hidden = false;
    }
  });
}

function download() {
  const table = { table: inputById("table").value, decimalComma: inputById("comma").checked };
  work({ ...asked, ...table, job: "csv" }, (reply) => {
    if (reply.kind !== "file") return;
    const href = URL.createObjectURL(new Blob(reply.parts, { type: "text/csv" }));
    element("a", { href, download: reply.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say(`${reply.name} is ready.`, reply.notices);
  });
}

function answerAddress() {
  form.show(form.inAddress());
  answer(false);
}

/** On a phone the answer starts below the form, out of sight. */
function answerInSight() {
  answer();
  if (byId("state").getBoundingClientRect().top > innerHeight / 2) byId("state").scrollIntoView({ block: "center" });
}

async function start() {
  const forms = await ask({ job: "forms" });
  if (forms.kind !== "forms") throw new Error("the engine has no forms");
  form.offer(forms.games);
  byId("rules").toggleAttribute("open", matchMedia("(min-width: 56rem)").matches);
  for (const id of ["question", "download"]) byId(id).addEventListener("submit", (event) => event.preventDefault());
  byId("question").addEventListener("submit", answerInSight);
  byId("download").addEventListener("submit", download);
  byId("stop").addEventListener("click", () => stop());
  byId("toss").addEventListener("click", () => {
    form.set({ p1: "", p2: "", seed: "" });
    answerInSight();
  });
  for (const id of ["games", "jobs"]) {
    byId(id).addEventListener("change", () => {
      form.show(form.switched(asked));
      answer();
    });
  }
  addEventListener("hashchange", answerAddress);
  answerAddress();
}

start().catch((error) => say("This browser cannot run the engine.", [String(error)]));
