// Says what the page is doing, and deals with every reply that is no answer.

import { byId } from "./dom.js";
import { stop } from "./engine.js";
import { blame } from "./form.js";

/** @import { Progress, Reply } from "./engine.js" */

/** @typedef {(isPatient: boolean, onProgress: (progress: Progress) => void) => Promise<Reply>} Task */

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
  if (!isBusy && document.activeElement === byId("stop")) byId("go").focus({ preventScroll: true });
  byId("progress").hidden = byId("stop").hidden = !isBusy;
  // A bar with no value is animated, which takes time from the workers.
  byId("progress").setAttribute("value", "0");
  byId("pace").textContent = "";
  byId("outcome").dataset.state = isBusy ? "busy" : "idle";
}

/** Stops any task before it, and does this one with progress and a Stop button.
 * @param {Task} task
 * @param {(reply: Reply) => void} onReply It also hears of a warning, but not of mistakes. */
export async function work(task, onReply, isPatient = false) {
  const own = ++turn;
  let done = "";
  stop();
  say("Working…");
  byId("anyway").hidden = true;
  showBusy(true);
  if (isPatient) byId("stop").focus();
  const reply = await task(isPatient, ({ fraction, games, left }) => {
    done = games ? `${games.toLocaleString("en")} games` : `${Math.floor(100 * fraction)}%`;
    byId("progress").setAttribute("value", String(fraction));
    byId("pace").textContent = `${done} so far, and ${left} left.`;
  });
  if (own !== turn) return;
  showBusy(false);
  if (reply.kind === "stopped") return say(done ? `Stopped after ${done}.` : "Stopped.");
  if (reply.kind === "mistakes") return say("That cannot be answered as it stands.", blame(reply.mistakes));
  if (reply.kind === "long") {
    say(reply.text);
    byId("anyway").hidden = false;
    byId("anyway").onclick = () => work(task, onReply, true);
  }
  onReply(reply);
}
