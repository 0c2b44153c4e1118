/** In Chromium: how soon a review of 90 plies shows results and ends, and whether 10,000 games hold up the page. */

import { buttonOf } from "../tests/browser/app.mjs";
import { launchChromium, newPage, serve } from "../tests/browser/harness.mjs";
import { toolOf } from "../tests/browser/study.mjs";

const PLIES = 90;
const FLOORS = { firstMs: 1000, nodes: 20e6, stallMs: 200 };

/** Runs in the page: a game between two weak levels, which has many mistakes to look at, and the engine's speed. */
async function prepare(plies) {
  const { Engine } = await import("/lib/index.js");
  const engine = await Engine.start({ ownBook: false, seed: 1 });
  const moves = [];
  while (moves.length < plies) {
    await engine.setPosition({ moves });
    const { move } = await engine.go({ level: 5 });
    if (move) moves.push(move);
    else moves.length = 0;
  }
  let [nodes, time] = [0, 0];
  for (let ply = 0; ply < plies; ply += 10) {
    await engine.setPosition({ moves: moves.slice(0, ply) });
    const began = performance.now();
    nodes += (await engine.go({ nodes: 300_000 })).nodes;
    time += performance.now() - began;
  }
  engine.close();
  return { moves, nodesPerMs: nodes / time };
}

/** Runs in the page: presses Review, and notes when both sides have an accuracy and when it is done. */
function timeReview(button) {
  const began = performance.now();
  let firstMs;
  return new Promise((resolve) => {
    new MutationObserver(() => {
      const ms = performance.now() - began;
      if ([...document.querySelectorAll(".review-accuracy")].at(-1)?.textContent.includes("%")) firstMs ??= ms;
      if (document.querySelector(".review[data-state=done]")) resolve({ firstMs, doneMs: ms });
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    button.click();
  });
}

/** The page's longest task while a library is opened and searched. */
async function longestStall(page, moves) {
  const game = (n) => `[Event "Cup"]\n[Red "Player ${n}x"]\n[Black "Other"]\n\n${moves.join(" ")} *\n\n`;
  await page.evaluate(
    `window.library = ${JSON.stringify(Array.from({ length: 10_000 }, (_, n) => game(n)).join(""))}; 0`,
  );
  await page.evaluate(() => {
    window.dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([library], "many.pgn"));
  });
  await page.evaluate(() => {
    window.stalls = [0];
    const note = (tasks) => stalls.push(...tasks.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.getByRole("searchbox").fill("9999x");
  await page.getByText("1–1 of 1").waitFor();
  await buttonOf(page, "Close").click();
  return page.evaluate(() => Math.max(...stalls));
}

const server = await serve();
const browser = await launchChromium();
try {
  const page = await newPage(browser);
  await page.goto(server.page("<p>Playing</p>"));
  const { moves, nodesPerMs } = await page.evaluate(prepare, PLIES);
  await page.goto(`${server.url}/#/analysis?v=1&moves=${moves.join("+")}`);
  const { firstMs, doneMs } = await toolOf(page, "Review").evaluate(timeReview);
  const nodes = doneMs * nodesPerMs;
  const stallMs = await longestStall(page, moves);
  console.log(`first results: ${Math.round(firstMs)} ms (at most ${FLOORS.firstMs})`);
  console.log(
    `${PLIES} plies: ${(doneMs / 1000).toFixed(1)} s, the time of ${(nodes / 1e6).toFixed(1)} million nodes (at most 20)`,
  );
  console.log(
    `longest task with 10,000 games: ${stallMs ? `${stallMs} ms` : "under 50 ms"} (at most ${FLOORS.stallMs})`,
  );
  if (firstMs > FLOORS.firstMs || nodes > FLOORS.nodes || stallMs > FLOORS.stallMs) process.exitCode = 1;
} finally {
  await browser.close();
  server.close();
}
