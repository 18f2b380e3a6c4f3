// The engine, in as many workers as are asked of at once. Every `html` and `command` that it sends is already escaped.

import { byId } from "./dom.js";

/**
 * @typedef {{ name: string, label: string, hint: string, usual: string, choices: [string, string][], takesList: boolean }} Field
 * @typedef {{ name: string, title: string, about: string, commands: Record<string, { rules: Field[], others: Field[] }> }} Game
 * @typedef {{ game: string, command: string, settings: Record<string, string> }} Question
 * @typedef {Partial<Question> & { job: "forms" | "remarks" | "game" | "plan" | "shard" | "chart" | "answer" | "finding" | "csv", freshSeed?: string, isPatient?: boolean,
 *   firstRound?: number, cores?: number, shard?: string, played?: string[], turn?: number, table?: string, decimalComma?: boolean }} Request
 * @typedef {{ facts: Record<string, string>, remark: string, faceUp: number[][] }} Scene
 * @typedef {{ kind: "game", start: string[], seed: string | null, rounds: number, isEndless: boolean, shuffles: boolean, result: string,
 *   notices: string[], command: string, firstRound: number, scenes: Scene[] }} PlayedGame
 * @typedef {{ kind: "long", text: string }} Long
 * @typedef {{ kind: "plan", command: string, seed: string | null, shards: number }} Plan
 * @typedef {{ name: string, title: string, command: string, withCommas: string }} Table
 * @typedef {{ kind: "answer", headline: string, html: string, tables: Table[] }} Answer
 * @typedef {{ kind: "file", name: string, notices: string[], parts: Blob[] }} Download
 * @typedef {{ kind: "progress", fraction: number, games: number | null, left: string | null }} Progress
 * @typedef {Progress | { kind: "tally", played: string }} News
 * @typedef {{ fields: string[], text: string }} Mistake
 * @typedef {PlayedGame | Plan | Answer | Download | Long | { kind: "forms", games: Game[] } | { kind: "shard", played: string }
 *   | { kind: "chart", html: string | null } | { kind: "finding", headline: string, html: string }
 *   | { kind: "remarks", remarks: Record<string, string> } | { kind: "mistakes", mistakes: Mistake[] } | { kind: "stopped" }} Reply
 */

/** @type {WebAssembly.Module} */
let module;
const source = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));

/** @type {Worker[]} */
const idle = [];

/** The smallest module that has a vector: a function's type, whose parameter is one. */
const WITH_A_VECTOR = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/** Safari gained both the vectors and the unpacking in 16.4. */
export const canRun = () => "DecompressionStream" in window && window.WebAssembly?.validate(Uint8Array.from(WITH_A_VECTOR));

export async function compile() {
  const packed = Uint8Array.from(atob(byId("engine").textContent), (letter) => letter.charCodeAt(0));
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

/** The workers that are at one piece of work, and so are stopped together. */
export class Crew {
  /** Each with the function that ends its request.
   * @type {Map<Worker, (reply: Reply) => void>} */
  #busy = new Map();

  /** Gives every request that is under way this reply. A worker cannot listen while it plays, so it is ended.
   * @param {Reply} reply */
  stop(reply = { kind: "stopped" }) {
    for (const [worker, finish] of this.#busy) {
      worker.onmessage = null;
      worker.terminate();
      finish(reply);
    }
    this.#busy.clear();
  }

  /** @param {Request} request
   * @param {(news: News) => void} onNews
   * @returns {Promise<Reply>} */
  ask(request, onNews = () => {}) {
    return new Promise((finish) => {
      const worker = idle.pop() ?? new Worker(source);
      const /** @type {Blob[]} */ parts = [];
      this.#busy.set(worker, finish);
      worker.onmessage = ({ data }) => {
        if (data instanceof Blob) return parts.push(data);
        if (data.kind === "busy") return;
        if (data.kind === "progress" || data.kind === "tally") return onNews(data);
        if (data.kind === "long") return this.stop(data);
        this.#busy.delete(worker);
        idle.push(worker);
        finish({ ...data, parts });
      };
      worker.onerror = () => this.stop({ kind: "mistakes", mistakes: [{ fields: [], text: "The engine failed, perhaps for lack of memory" }] });
      worker.postMessage({ module, request });
    });
  }
}
