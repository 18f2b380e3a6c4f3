// Says what the page is doing: progress, a warning that it will take long, and Stop.

import { byId } from "./dom.js";
import { stop } from "./engine.js";
import { focusInPlace } from "./sight.js";

/** @import { Progress, Reply } from "./engine.js" */

/** @typedef {(isPatient: boolean, onProgress: (progress: Progress) => void) => Promise<Reply>} Task */

/**
 * @typedef {object} Work
 * @property {Task} task
 * @property {(reply: Reply) => void} onReply It hears of every end but Stop.
 * @property {HTMLElement} [button] Messages go beside it. Without one they go above the answer.
 */

/** Counts the tasks, so that one that was overtaken says no more. */
let turn = 0;

/** @param {string} status
 * @param {string[]} notices
 * @param {boolean} isUnseen What follows says the same, so this is only for a screen reader. */
export function say(status, notices = [], isUnseen = false) {
  byId("status").textContent = status;
  byId("status").className = isUnseen ? "unseen" : "";
  byId("notices").textContent = notices.join(" ");
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  byId("progress").hidden = !isBusy;
  byId("stop").hidden = !isBusy;
  // A bar with no value is animated, which takes time from the workers.
  byId("progress").setAttribute("value", "0");
  byId("pace").textContent = "";
  byId("outcome").dataset.state = isBusy ? "busy" : "idle";
}

/** Takes back the offer to start long work anyway. */
function withdrawOffer() {
  byId("anyway").hidden = true;
  byId("anyway").onclick = null;
}

/** Forgets what was last said and offered beside a button, unless the work is still under way.
 * @param {HTMLElement} button */
export function dismiss(button) {
  const isBeside = button.parentElement?.nextElementSibling === byId("work");
  if (!isBeside || byId("outcome").dataset.state === "busy") return;
  withdrawOffer();
  say("");
}

/** Stops any task before it, and does this one with progress and a Stop button.
 * @param {Work} job */
export async function work(job, isPatient = false) {
  const own = ++turn;
  let done = "";
  stop();
  (job.button?.parentElement ?? byId("link")).after(byId("work"));
  withdrawOffer();
  say("Working…");
  showBusy(true);
  if (isPatient) focusInPlace(byId("stop"));
  const reply = await job.task(isPatient, ({ fraction, games, left }) => {
    done = games ? `${games.toLocaleString("en")} games` : `${Math.floor(100 * fraction)}%`;
    byId("progress").setAttribute("value", String(fraction));
    byId("pace").textContent = `${done} so far, and ${left} left.`;
  });
  if (own !== turn) return;
  if (document.activeElement === byId("stop")) focusInPlace(job.button ?? byId("go"));
  showBusy(false);
  if (reply.kind === "stopped") return say(done ? `Stopped after ${done}.` : "Stopped.");
  if (reply.kind === "long") {
    say(reply.text);
    byId("anyway").hidden = false;
    byId("anyway").onclick = () => work(job, true);
  }
  job.onReply(reply);
}

byId("stop").addEventListener("click", () => stop());
