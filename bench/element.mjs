// The element's floors, in Chromium. Build first (`npm run build`), then `node bench/element.mjs`.
// - With the module loaded, 50 diagrams are ready within 250 ms. Those in sight are painted by then; the rest follow.
// - 200 rounds of adding and removing a board leave memory flat.

import { DESKTOP, launchChromium, newPage, PHONE, serve } from "../tests/browser/harness.mjs";

const DIAGRAMS_MS = 250;
const ROUNDS = 200;
/** What counts as flat: growth over all the rounds. One leaked board holds about 100 nodes and 20 kB. */
const FLAT = { heapKb: 400, wasmKb: 128, nodes: 50, listeners: 10 };

/** Runs in the page, before the script: keeps each WebAssembly memory within reach. */
function watchMemories() {
  window.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    const { memory } = (result.instance ?? result).exports;
    if (memory) memories.push(memory);
    return result;
  };
}

/** Runs in the page: 50 different positions, timed until all are ready and a frame has been shown. */
async function timeDiagrams() {
  const game = await (await import("/lib/chuhe.js")).Game.create();
  const fens = Array.from({ length: 50 }, (_, ply) => {
    const moves = game.legalMoves();
    game.play(moves[(ply * 7) % moves.length]);
    return game.fen;
  });
  const start = performance.now();
  const boards = fens.map((fen) => Object.assign(document.createElement("chuhe-board"), { mode: "diagram", fen }));
  document.body.append(...boards);
  await Promise.all(boards.map(({ ready }) => ready));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const elapsed = performance.now() - start;
  const canvases = boards.map(({ shadowRoot }) => shadowRoot.querySelector("canvas"));
  if (canvases.some((canvas) => !canvas.width && canvas.getBoundingClientRect().top < innerHeight)) {
    throw new Error("A diagram in sight is not painted");
  }
  return elapsed;
}

/** Runs in the page. */
function allPainted() {
  return [...document.querySelectorAll("chuhe-board")].every(
    ({ shadowRoot }) => shadowRoot.querySelector("canvas").width,
  );
}

/** The CPU time of the page's thread, in ms, which a busy machine hardly changes. */
async function threadTime(session) {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
}

/** Runs in the page: every mode in turn, each removed in the middle of whatever it is doing. */
async function addAndRemove(rounds) {
  const modes = ["diagram", "view", "play", "puzzle", "analysis"];
  for (let round = 0; round < rounds; round++) {
    const settings = { mode: modes[round % modes.length], moves: "h2e2 h9g7 h0g2" };
    const board = document.body.appendChild(Object.assign(document.createElement("chuhe-board"), settings));
    await board.ready;
    await new Promise(requestAnimationFrame);
    board.remove();
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
}

async function measureMemory(page, session) {
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  return { heapKb: Math.round(usedSize / 1024), wasmKb: wasm / 1024, nodes, listeners: jsEventListeners };
}

function report(text, met) {
  console.log(`${met ? "ok  " : "FAIL"} ${text}`);
  if (!met) process.exitCode = 1;
}

const server = await serve();
const browser = await launchChromium();
const url = server.page('<script type="module" src="/lib/chuhe.js"></script><body>');
const openPage = async (device) => {
  const page = await newPage(browser, device);
  await page.addInitScript(watchMemories);
  await page.goto(url);
  return page;
};

try {
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    const [times, busy] = [[], []];
    for (let run = 0; run < 5; run++) {
      const page = await openPage(device);
      const session = await page.context().newCDPSession(page);
      await session.send("Performance.enable");
      await page.evaluate(() => import("/lib/chuhe.js").then(({ Game }) => Game.create()));
      const start = await threadTime(session);
      times.push(Math.round(await page.evaluate(timeDiagrams)));
      busy.push(Math.round((await threadTime(session)) - start));
      await page.waitForFunction(allPainted, null, { polling: 100 });
      await page.context().close();
    }
    for (const list of [times, busy]) list.sort((a, b) => a - b);
    report(
      `50 diagrams, ${name}: median ${times[2]} ms of ${times.join(", ")}; ${busy[2]} ms of CPU`,
      times[2] <= DIAGRAMS_MS,
    );
  }

  const page = await openPage(DESKTOP);
  const session = await page.context().newCDPSession(page);
  await page.evaluate(addAndRemove, 60);
  const before = await measureMemory(page, session);
  await page.evaluate(addAndRemove, ROUNDS);
  const after = await measureMemory(page, session);
  for (const [name, most] of Object.entries(FLAT)) {
    report(`${ROUNDS} rounds, ${name}: ${before[name]} -> ${after[name]}`, after[name] - before[name] <= most);
  }
  report(`workers left: ${page.workers().length}`, page.workers().length === 0);
} finally {
  await browser.close();
  server.close();
}
