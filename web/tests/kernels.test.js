// The page's engine, with its vectors, gives the bytes of the rule book on the runs that every kernel is held to.
// Each browser compiles the engine in its own way, so Chromium and WebKit both play them.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { root } from "../browser.js";
import { ask, program } from "./support.js";
import { openInWebKit } from "./webkit.js";

/** Runs in the page, and gives the SHA-256 of each table as the page's engine writes it. */
async function hashTables({ question, tables }) {
  const packed = Uint8Array.from(atob(document.getElementById("engine").textContent), (letter) => letter.charCodeAt(0));
  const unpacked = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
  globalThis.compiled ??= await WebAssembly.compile(await unpacked.arrayBuffer());
  let sent = [];
  const send = (start, length) => sent.push(engine.memory.buffer.slice(start, start + length));
  const engine = (await WebAssembly.instantiate(globalThis.compiled, { worker: { seconds: () => 0, send } })).exports;

  /** The clock stands still, so nothing is sent but the parts of any file, and then the reply. */
  function serve(request) {
    const bytes = new TextEncoder().encode(JSON.stringify({ ...question, ...request, isPatient: true }));
    const start = engine.make_room(bytes.length);
    new Uint8Array(engine.memory.buffer).set(bytes, start);
    sent = [];
    engine.serve();
    return { ...JSON.parse(new TextDecoder().decode(sent.pop())), file: new Blob(sent) };
  }

  const { played } = serve({ job: "shard" });
  const hashes = [];
  for (const table of tables) {
    const { file } = serve({ job: "csv", table, played: [played] });
    const hash = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
    hashes.push(`${table} ${new Uint8Array(hash).join()}`);
  }
  return hashes;
}

function questionOf(line) {
  const [game, command] = line.split(" ");
  const flags = [...line.matchAll(/--(\S+) (\S+)/g)].map(([, name, value]) => [name.replaceAll("-", "_"), value]);
  return { game, command, settings: Object.fromEntries(flags) };
}

const webkit = await openInWebKit();
after(webkit.close);

for (const line of readFileSync(join(root, "tests/data/conformance.txt"), "utf8").trim().split("\n")) {
  test(`its engine gives the tables of the rule book: ${line}`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "warodds-"));
    t.after(() => rmSync(folder, { recursive: true }));
    program(`warodds ${line} --kernel plain --table course --out "${folder}"`);
    const tables = readdirSync(folder).flatMap((name) => name.match(/^(.+)\.csv$/)?.[1] ?? []);
    assert.ok(tables.includes("summary") && tables.includes("course"));
    const hashOf = (table) => createHash("sha256").update(readFileSync(join(folder, `${table}.csv`))).digest().join();
    const expected = tables.map((table) => `${table} ${hashOf(table)}`);

    const work = { question: questionOf(line), tables };
    const chromium = await ask(t, 390);
    assert.deepEqual(await chromium.evaluate(hashTables, work), expected, "Chromium");
    assert.deepEqual(await webkit.driver.executeScript(hashTables, work), expected, "WebKit");
  });
}
