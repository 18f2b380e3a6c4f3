// Builds the playing page as one file: results/play.html, or the path that is given.

import { buildSync, transformSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 1_100_000;
const TARGET = "wasm32-unknown-unknown";
const root = resolve(import.meta.dirname, "..");

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/** @param {"css" | "js"} loader @param {string[]} paths */
const minify = (loader, paths) => transformSync(paths.map(read).join(""), { loader, minify: true }).code;

/** @param {string} entry */
function bundle(entry) {
  return buildSync({ entryPoints: [entry], absWorkingDir: root, bundle: true, minify: true, write: false }).outputFiles[0].text;
}

// The messages of panics would otherwise hold the paths of the machine that built it.
const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
const flags = `target.${TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${crates}=crates`])}`;
const cargo = `build --locked --profile page --package warodds-web --target ${TARGET}`;
execFileSync("cargo", [...cargo.split(" "), "--config", flags], { cwd: root, stdio: "inherit" });
const engine = readFileSync(resolve(root, process.env.CARGO_TARGET_DIR ?? "target", TARGET, "page/warodds_web.wasm"));

/** @type {Record<string, string>} */
const parts = {
  style: minify("css", ["templates/look.css", "web/play.css"]),
  engine: gzipSync(engine, { level: 9 }).toString("base64"),
  worker: bundle("web/src/worker.js"),
  script: minify("js", ["templates/shared.js", "templates/save-chart.js"]) + bundle("web/src/page.js"),
};
const page = read("web/play.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
if (Buffer.byteLength(page) > MOST_BYTES) throw new Error(`the page is over ${MOST_BYTES} bytes`);
writeFileSync(process.argv[2] ?? join(root, "results/play.html"), page);
