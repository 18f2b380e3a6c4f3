// What can be had of a finished run: the findings that are offered, each table as CSV, and their commands.

import { downloadAdvice } from "./address.js";
import { byId, element, inputById } from "./dom.js";
import { bringIntoSight, focusInPlace } from "./sight.js";
import { Work } from "./work.js";

/** @import { Reply, Request, Table } from "./engine.js" */

/** A download has started long before its address is given up. */
const DOWNLOAD_MS = 60_000;

/** The tables whose findings are offered. Each has a button `show-…` and a place of its own name. */
const OFFERED = new Map(["differences", "batches", "course"].map((name) => [name, Work.within(byId("offers"), byId(`show-${name}`))]));

/** A CSV goes on being made when the question changes. */
const saving = Work.within(byId("saving"), byId("save"));

/** The run that is shown: the request that brings all of its games, and its tables.
 * @type {{ request: Omit<Request, "job">, tables: Table[] } | undefined} */
let run;

/** @param {string} purpose
 * @param {string} command */
export function showCommand(purpose, command) {
  byId("purpose").textContent = purpose;
  byId("command").innerHTML = command;
  byId("repeat").hidden = false;
}

function showTableCommand() {
  const table = run?.tables.find(({ name }) => name === inputById("table").value);
  if (table) showCommand("The warodds program gives this CSV with:", inputById("comma").checked ? table.withCommas : table.command);
}

export function clearTables() {
  run = undefined;
  // The offers must be out of the answer before that is replaced.
  byId("answer").after(byId("offers"));
  byId("table").replaceChildren();
  byId("command").replaceChildren();
  for (const [name, work] of OFFERED) {
    work.clear();
    work.button.hidden = true;
    byId(name).replaceChildren();
  }
  if (!saving.isBusy) saving.clear();
  byId("download").hidden = true;
  byId("repeat").hidden = true;
}

/** @param {Omit<Request, "job">} request
 * @param {Table[]} tables */
export function offerTables(request, tables) {
  run = { request, tables };
  byId("table").replaceChildren(...tables.map(({ name, title }) => element("option", { value: name }, title)));
  byId("download").hidden = false;
  for (const [offered, { button }] of OFFERED) button.hidden = !tables.some(({ name }) => name === offered);
  // Below the answer's tables they would be a long way down.
  byId("answer").querySelector(".words")?.append(byId("offers"));
  showTableCommand();
}

/** Does more work on the run, unless the same button's last is still under way.
 * @param {Work} work
 * @param {string} doing
 * @param {Request} job
 * @param {(reply: Reply) => void} onReply */
function workOnRun(work, doing, job, onReply) {
  if (!run || work.isBusy) return;
  const request = { ...run.request, ...job };
  work.start({
    doing,
    run: (crew, isPatient, onProgress) => crew.ask({ ...request, isPatient }, (news) => news.kind === "progress" && onProgress(news)),
    onReply(reply) {
      if (reply.kind === "mistakes") work.say("That cannot be had.", reply.mistakes.map(({ text }) => `${text}.`));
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

/** @param {string} table
 * @param {Work} work */
function showFinding(table, work) {
  if (byId(table).hasChildNodes()) return goToFinding(table);
  workOnRun(work, "Working…", { job: "finding", table }, (reply) => {
    if (reply.kind !== "finding") return;
    work.say(reply.headline, [], true);
    byId(table).innerHTML = reply.html;
    inputById("table").value = table;
    showTableCommand();
    // Someone who has gone elsewhere in the meantime is left there.
    if (!document.activeElement?.closest("#question, #download")) goToFinding(table);
  });
}

function download() {
  const table = inputById("table").value;
  workOnRun(saving, `Making ${table}.csv…`, { job: "csv", table, decimalComma: inputById("comma").checked }, (reply) => {
    if (reply.kind !== "file") return;
    const href = URL.createObjectURL(new Blob(reply.parts, { type: "text/csv" }));
    element("a", { href, download: reply.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    saving.say(`${reply.name} is ready. ${downloadAdvice()}`.trim(), reply.notices);
  });
}

for (const [name, work] of OFFERED) work.button.addEventListener("click", () => showFinding(name, work));
byId("save").addEventListener("click", download);
byId("download").addEventListener("input", () => {
  if (!saving.isBusy) saving.clear();
  showTableCommand();
});
