// Opens the pages in Chromium, for the tests and the benchmark.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = resolve(import.meta.dirname, "..");

export const PAGE = process.env.PAGE ?? "results/play.html";

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

/** @param {string} path */
export const urlOf = (path) => pathToFileURL(resolve(root, path)).href;

/** Waits until the playing page has nothing left to do.
 * @param {import("playwright-core").Page} page */
export const settled = (page) => page.waitForSelector("#outcome[data-state=idle]", { timeout: 60_000 });

/** Tells the pages that are opened from now on that the machine has so many cores.
 * @param {import("playwright-core").Page} page
 * @param {number} cores */
export const setCores = (page, cores) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
