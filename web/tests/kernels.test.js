// The page's engine, with its vectors, gives the bytes of the rule book on the runs that every kernel is held to.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { PAGE, root } from "../browser.js";
import { program } from "./support.js";

const [, packed] = readFileSync(resolve(root, PAGE), "utf8").match(/<script id="engine"[^>]*>([^<]*)</);
let sent = [];
const worker = {
  seconds: () => 0,
  send: (start, length, isJson) => sent.push({ isJson, bytes: Buffer.from(engine.memory.buffer.slice(start, start + length)) }),
};
const engine = new WebAssembly.Instance(new WebAssembly.Module(gunzipSync(Buffer.from(packed, "base64"))), { worker }).exports;

/** The reply to a request, with any file that came before it. */
function serve(request) {
  const bytes = Buffer.from(JSON.stringify({ ...request, isPatient: true }));
  const start = engine.make_room(bytes.length);
  new Uint8Array(engine.memory.buffer).set(bytes, start);
  sent = [];
  engine.serve();
  const file = Buffer.concat(sent.filter(({ isJson }) => !isJson).map(({ bytes }) => bytes));
  return { ...JSON.parse(sent.at(-1).bytes), file };
}

function questionOf(line) {
  const [game, command] = line.split(" ");
  const flags = [...line.matchAll(/--(\S+) (\S+)/g)].map(([, name, value]) => [name.replaceAll("-", "_"), value]);
  return { game, command, settings: Object.fromEntries(flags) };
}

for (const line of readFileSync(join(root, "tests/data/conformance.txt"), "utf8").trim().split("\n")) {
  test(`its engine gives the tables of the rule book: ${line}`, (t) => {
    const folder = mkdtempSync(join(tmpdir(), "warodds-"));
    t.after(() => rmSync(folder, { recursive: true }));
    program(`warodds ${line} --kernel plain --table course --out "${folder}"`);
    const question = questionOf(line);
    const shard = serve({ ...question, job: "shard" });
    assert.equal(shard.kind, "shard", JSON.stringify(shard.mistakes));
    const tables = readdirSync(folder).flatMap((name) => name.match(/^(.+)\.csv$/)?.[1] ?? []);
    assert.ok(tables.includes("summary") && tables.includes("course"));
    for (const table of tables) {
      const { file } = serve({ ...question, job: "csv", table, played: [shard.played] });
      assert.ok(file.equals(readFileSync(join(folder, `${table}.csv`))), table);
    }
  });
}
