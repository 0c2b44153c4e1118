/** How soon `stop` answers in Chromium without COOP or COEP, and whether searching ever holds up the page. */

import { launchChromium, newPage, serve } from "../tests/browser/harness.mjs";

const ROUNDS = 100;
const FLOOR_MS = 50;

/** Runs in the page. */
async function measure(rounds) {
  const { Engine } = await import("/lib/index.js");
  const engine = await Engine.start({ ownBook: false });
  await engine.go({ movetime: 500 });
  const gaps = [];
  let lastTick = performance.now();
  setInterval(() => {
    gaps.push(performance.now() - lastTick);
    lastTick = performance.now();
  }, 4);
  const stops = [];
  const moves = [];
  for (let round = 0; round < rounds; round++) {
    await engine.setPosition({ moves });
    const search = engine.go({ infinite: true });
    await new Promise((resolve) => setTimeout(resolve, round % 25 === 0 ? 2000 : 10 + ((round * 37) % 200)));
    const asked = performance.now();
    engine.stop();
    const { move } = await search;
    stops.push(performance.now() - asked);
    if (move && moves.length < 60) moves.push(move);
    else moves.length = 0;
  }
  return { stops, gaps, isolated: crossOriginIsolated };
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`;
}

const server = await serve();
const browser = await launchChromium();
try {
  const page = await newPage(browser);
  await page.goto(server.page("<p>Searching</p>"));
  const { stops, gaps, isolated } = await page.evaluate(measure, ROUNDS);
  console.log(`Chromium ${browser.version()}, cross-origin isolated: ${isolated}`);
  console.log(`stop, ${ROUNDS} times: ${summary(stops)} (at most ${FLOOR_MS})`);
  console.log(`a 4 ms timer on the page, meanwhile: ${summary(gaps)}`);
  if (Math.max(...stops) > FLOOR_MS) process.exitCode = 1;
} finally {
  await browser.close();
  server.close();
}
