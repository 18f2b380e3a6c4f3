// One piece of work at a time, with a panel that says how it goes: progress, a warning that it will take long, and Stop.

import { byId } from "./dom.js";
import { Crew } from "./engine.js";
import { focusInPlace } from "./sight.js";

/** @import { Progress, Reply } from "./engine.js" */

/**
 * @typedef {object} Task
 * @property {string} doing What the panel says meanwhile.
 * @property {(crew: Crew, isPatient: boolean, onProgress: (progress: Progress) => void) => Promise<Reply>} run
 * @property {(reply: Reply) => void} onReply It hears of every end but Stop.
 */

/** Each button that starts long work has one of these, so that no button ends another's work. */
export class Work {
  #crew = new Crew();

  /** Counts the tasks, so that one that was overtaken says no more. */
  #turn = 0;

  /** @param {HTMLElement} panel
   * @param {HTMLElement} button The button that starts it. */
  constructor(panel, button) {
    this.panel = panel;
    this.button = button;
    this.#part("stop").addEventListener("click", () => this.#crew.stop());
  }

  /** Makes one with a copy of the answer's panel.
   * @param {HTMLElement} place
   * @param {HTMLElement} button */
  static within(place, button) {
    const panel = /** @type {HTMLElement} */ (byId("work").cloneNode(true));
    for (const part of [panel, ...panel.querySelectorAll("[id]")]) part.removeAttribute("id");
    place.append(panel);
    const work = new Work(panel, button);
    work.say("");
    return work;
  }

  get isBusy() {
    return this.panel.classList.contains("busy");
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.panel.querySelector(`.${name}`));
  }

  /** @param {string} status
   * @param {string[]} notices
   * @param {boolean} isUnseen What follows says the same, so this is only for a screen reader. */
  say(status, notices = [], isUnseen = false) {
    this.#part("status").textContent = status;
    this.#part("status").classList.toggle("unseen", isUnseen);
    this.#part("notices").textContent = notices.join(" ");
  }

  /** @param {boolean} isBusy */
  #showBusy(isBusy) {
    this.panel.classList.toggle("busy", isBusy);
    this.#part("progress").hidden = !isBusy;
    this.#part("stop").hidden = !isBusy;
    // A bar with no value is animated, which takes time from the workers.
    this.#part("progress").setAttribute("value", "0");
    this.#part("pace").textContent = "";
    byId("outcome").dataset.state = document.querySelector(".work.busy") ? "busy" : "idle";
  }

  /** Ends any task, and forgets what was said and offered of it. */
  clear() {
    this.#turn++;
    this.#crew.stop();
    this.#part("anyway").hidden = true;
    this.#part("anyway").onclick = null;
    this.say("");
    if (this.isBusy) this.#showBusy(false);
  }

  /** @param {Task} task */
  async start(task, isPatient = false) {
    this.clear();
    const turn = this.#turn;
    let done = "";
    this.say(task.doing);
    this.#showBusy(true);
    if (isPatient) focusInPlace(this.#part("stop"));
    const reply = await task.run(this.#crew, isPatient, ({ fraction, games, left }) => {
      done = games ? `${games.toLocaleString("en")} games` : `${Math.floor(100 * fraction)}%`;
      this.#part("progress").setAttribute("value", String(fraction));
      this.#part("pace").textContent = left ? `${done} so far, and ${left} left.` : `${done} so far.`;
    });
    if (turn !== this.#turn) return;
    if (document.activeElement === this.#part("stop")) focusInPlace(this.button);
    this.#showBusy(false);
    if (reply.kind === "stopped") return this.say(done ? `Stopped after ${done}.` : "Stopped.");
    if (reply.kind === "long") {
      this.say(reply.text);
      this.#part("anyway").hidden = false;
      this.#part("anyway").onclick = () => this.start(task, true);
    }
    task.onReply(reply);
  }
}
