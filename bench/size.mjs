/** The gzipped bytes that Chromium downloads from `dist/site`: until it can play, for the engine, and to work offline. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium, newPage, SITE, serve } from "../tests/browser/harness.mjs";

/** The board plays before these arrive, so the first visit below never gets them. */
const LATER = /\/(network|book)\.\w+\.bin$/;

/** The engine at full strength: the module's core, the worker and the network. */
const ENGINE = /^\/(chuhe\.\w+\.wasm|worker\.\w+\.js|network\.\w+\.bin)$/;

async function playOneMove(page) {
  await page.waitForFunction(() => document.querySelector("chuhe-board")?.ready?.then(() => true));
  await page.waitForFunction(() => {
    const board = document.querySelector("chuhe-board");
    if (board.history.length === 0) board.move("h2e2");
    return board.history.length === 2;
  });
}

/** The files that one visit asks for, largest first. */
async function visit(browser, { offline }) {
  const withheld = (path) => !offline && LATER.test(path);
  const server = await serve({ mounts: { "/": SITE }, intercept: (request) => withheld(request.url) });
  const page = await newPage(browser, { serviceWorkers: "allow" });
  // Otherwise the page asks for the offline copy's code on a timer, which a slow machine lets run out.
  if (!offline) await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(server.url);
  await playOneMove(page);
  if (offline) await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.context().close();
  server.close();
  const paths = new Set(server.requests.map((path) => (path === "/" ? "/index.html" : path)));
  return [...paths]
    .filter((path) => !withheld(path) && existsSync(join(SITE, path)))
    .map((path) => ({ path, kB: gzipSync(readFileSync(join(SITE, path)), { level: 9 }).length / 1000 }))
    .sort((a, b) => b.kB - a.kB);
}

function report(title, files, budget) {
  const total = files.reduce((sum, { kB }) => sum + kB, 0);
  for (const { path, kB } of files) console.log(`${kB.toFixed(1).padStart(8)}  ${path.slice(1)}`);
  console.log(`${total.toFixed(1).padStart(8)}  kB gzipped ${title} (at most ${budget})\n`);
  if (total > budget) process.exitCode = 1;
}

const browser = await launchChromium();
try {
  report("until playable", await visit(browser, { offline: false }), 300);
  const everything = await visit(browser, { offline: true });
  const engine = everything.filter(({ path }) => ENGINE.test(path));
  if (engine.length !== 3) throw new Error(`The engine is three files, not ${engine.length}`);
  report("for the engine at full strength", engine, 550);
  report("to work offline", everything, 1250);
} finally {
  await browser.close();
}
