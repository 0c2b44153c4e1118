/** The book's size, and how soon after its worker starts it answers in Chromium, download included. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { START } from "../tests/browser/board.mjs";
import { LIB, launchChromium, newPage, serve } from "../tests/browser/harness.mjs";
import { tapWorker } from "../tests/browser/worker.mjs";

const ROUNDS = 7;
const MOST_MS = 300;
const MOST_KB = 250;

/** Runs in the page. */
async function measure(fen) {
  const { Engine } = await import("/lib/index.js");
  await Engine.start();
  await askWorker("bookMoves", { fen });
  return performance.now() - workerStarted;
}

const server = await serve();
const browser = await launchChromium();
try {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await newPage(browser);
    await tapWorker(page);
    await page.goto(server.page("<p>Opening the book</p>"));
    times.push(Math.round(await page.evaluate(measure, START)));
    await page.context().close();
  }
  times.sort((a, b) => a - b);
  const median = times[ROUNDS >> 1];
  const kB = gzipSync(readFileSync(join(LIB, "book.bin")), { level: 9 }).length / 1000;
  console.log(`${kB.toFixed(1)} kB gzipped (at most ${MOST_KB})`);
  console.log(`ready in ${median} ms (at most ${MOST_MS}), the median of ${times.join(", ")}`);
  if (median > MOST_MS || kB > MOST_KB) process.exitCode = 1;
} finally {
  await browser.close();
  server.close();
}
