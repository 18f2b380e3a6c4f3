// What can be had of a finished run: the findings that are offered, each table as CSV, and their commands.

import { downloadAdvice } from "./address.js";
import { byId, element, inputById } from "./dom.js";
import { ask } from "./engine.js";
import { bringIntoSight, focusInPlace } from "./sight.js";
import { dismiss, say, work } from "./work.js";

/** @import { Reply, Request, Table } from "./engine.js" */

/** A download has started long before its address is given up. */
const DOWNLOAD_MS = 60_000;

/** The tables whose findings are offered. Each has a button `show-…` and a place of its own name. */
const OFFERED = ["differences", "batches", "course"];

/** The run that is shown: the request that brings all of its games, and its tables.
 * @type {{ request: Omit<Request, "job">, tables: Table[] } | undefined} */
let run;

/** @param {string} command
 * @param {string} what */
export function showCommand(command, what) {
  byId("command").innerHTML = command;
  byId("gives").textContent = what;
  byId("repeat").hidden = false;
}

function showTableCommand() {
  const table = run?.tables.find(({ name }) => name === inputById("table").value);
  if (table) showCommand(inputById("comma").checked ? table.withCommas : table.command, "this CSV");
}

export function clearTables() {
  run = undefined;
  // The offers must be out of the answer before that is replaced.
  byId("answer").after(byId("offers"));
  byId("table").replaceChildren();
  byId("command").replaceChildren();
  for (const name of OFFERED) {
    byId(name).replaceChildren();
    byId(`show-${name}`).hidden = true;
  }
  byId("download").hidden = true;
  byId("repeat").hidden = true;
}

/** @param {Omit<Request, "job">} request
 * @param {Table[]} tables */
export function offerTables(request, tables) {
  run = { request, tables };
  byId("table").replaceChildren(...tables.map(({ name }) => element("option", {}, name)));
  byId("download").hidden = false;
  for (const offered of OFFERED) byId(`show-${offered}`).hidden = !tables.some(({ name }) => name === offered);
  // Below the answer's tables they would be a long way down.
  byId("answer").querySelector(".words")?.append(byId("offers"));
  showTableCommand();
}

/** Does more work on the run, and says how it goes beside the button that asked for it.
 * @param {Request} job
 * @param {HTMLElement} button
 * @param {(reply: Reply) => void} onReply */
function workOnRun(job, button, onReply) {
  if (!run) return;
  const request = { ...run.request, ...job };
  work({
    task: (isPatient, onProgress) => ask({ ...request, isPatient }, (news) => news.kind === "progress" && onProgress(news)),
    button,
    onReply(reply) {
      if (reply.kind === "mistakes") say("That cannot be had.", reply.mistakes.map(({ text }) => `${text}.`));
      else onReply(reply);
    },
  });
}

/** Brings a finding into sight, or at least its picture.
 * @param {string} table */
function goToFinding(table) {
  focusInPlace(byId(table));
  bringIntoSight(byId(table));
  bringIntoSight(byId(table).querySelector("figure") ?? byId(table));
}

/** @param {string} table */
function showFinding(table) {
  if (byId(table).hasChildNodes()) return goToFinding(table);
  workOnRun({ job: "finding", table }, byId(`show-${table}`), (reply) => {
    if (reply.kind !== "finding") return;
    say(reply.headline, [], true);
    byId(table).innerHTML = reply.html;
    inputById("table").value = table;
    showTableCommand();
    // Someone who has gone elsewhere in the meantime is left there.
    if (!document.activeElement?.closest("#question, #download")) goToFinding(table);
  });
}

function download() {
  const /** @type {Request} */ job = { job: "csv", table: inputById("table").value, decimalComma: inputById("comma").checked };
  workOnRun(job, byId("save"), (reply) => {
    if (reply.kind !== "file") return;
    const href = URL.createObjectURL(new Blob(reply.parts, { type: "text/csv" }));
    element("a", { href, download: reply.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    say(`${reply.name} is ready. ${downloadAdvice()}`.trim(), reply.notices);
  });
}

for (const name of OFFERED) byId(`show-${name}`).addEventListener("click", () => showFinding(name));
byId("save").addEventListener("click", download);
byId("download").addEventListener("input", () => {
  dismiss(byId("save"));
  showTableCommand();
});
