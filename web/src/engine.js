// The engine, in a worker. Every `html` and `command` that it sends is already escaped.

import { byId } from "./dom.js";

/**
 * @typedef {{ name: string, label: string, help: string, usual: string, choices: [string, string][] }} Field
 * @typedef {{ name: string, title: string, about: string, commands: Record<string, { rules: Field[], others: Field[] }> }} Game
 * @typedef {{ game: string, command: string, settings: Record<string, string> }} Question
 * @typedef {Partial<Question> & { job?: "forms" | "csv", isPatient?: boolean, firstRound?: number, table?: string, decimalComma?: boolean }} Request
 * @typedef {{ facts: Record<string, string>, remark: string }} Scene
 * @typedef {{ kind: "game", start: string[], seed: number | null, rounds: number, result: string, notices: string[], command: string, firstRound: number, scenes: Scene[] }} PlayedGame
 * @typedef {{ kind: "answer", headline: string, html: string, command: string, seed: number | null, tables: string[], notices: string[] }} Answer
 * @typedef {{ kind: "file", name: string, notices: string[], parts: Blob[] }} Download
 * @typedef {{ kind: "progress", fraction: number, done: string, left: string, html: string | null }} Progress
 * @typedef {PlayedGame | Answer | Download | { kind: "forms", games: Game[] } | { kind: "mistakes", mistakes: { field: string, text: string }[] }
 *   | { kind: "long", text: string, command: string } | { kind: "stopped" }} Reply
 */

async function compile() {
  const packed = Uint8Array.from(atob(byId("engine").textContent), (letter) => letter.charCodeAt(0));
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

const compiled = compile();
const source = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let worker;

/** Ends the request that is under way, if one is.
 * @type {((reply: Reply) => void) | undefined} */
let finish;

/** A worker cannot listen while it plays, so it is ended, and the next request gets a new one.
 * @param {Reply} reply */
export function stop(reply = { kind: "stopped" }) {
  if (!finish) return;
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
  finish(reply);
}

/** Stops any request before it.
 * @param {Request} request
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Reply>} */
export async function ask(request, onProgress = () => {}) {
  const module = await compiled;
  stop();
  return new Promise((resolve) => {
    const /** @type {Blob[]} */ parts = [];
    finish = (reply) => {
      finish = undefined;
      resolve(reply);
    };
    worker ??= new Worker(source);
    worker.onmessage = ({ data }) => {
      if (data instanceof Blob) parts.push(data);
      else if (data.kind === "progress") onProgress(data);
      else finish?.({ ...data, parts });
    };
    worker.onerror = () => stop({ kind: "mistakes", mistakes: [{ field: "", text: "the engine failed, perhaps for lack of memory" }] });
    worker.postMessage({ module, request: { ...request, freshSeed: 1 + Math.floor(Math.random() * 999_999_999) } });
  });
}
