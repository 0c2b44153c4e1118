import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Engine, Game } from "../../dist/lib/index.js";
import { copyOfLib, LIB, printed, scratchFolder, underWay } from "./support.mjs";

const MATE_IN_ONE = "4k4/1R7/9/9/9/9/9/9/R8/3K5 w";

async function start(t, options) {
  const engine = await Engine.start({ hash: 1, ownBook: false, ...options });
  t.after(() => engine.close());
  return engine;
}

const think = (engine, options) => underWay((onInfo) => engine.go({ infinite: true }, { onInfo, ...options }));

async function assertLegal({ move }, moves = []) {
  assert.ok((await Game.create({ moves })).legalMoves().includes(move), `${move} after [${moves}]`);
}

test("each kind of limit ends a search with a legal move", async (t) => {
  const engine = await start(t);
  const clock = { time: 500, increment: 10, movesToGo: 20 };
  for (const limits of [{ depth: 4 }, { nodes: 3000 }, { movetime: 30 }, { movetime: 0 }, { clock }, { level: 1 }]) {
    await assertLegal(await engine.go(limits));
  }
});

test("a search reports each depth and as many lines as asked", async (t) => {
  const engine = await start(t);
  const depths = [];
  const result = await engine.go({ depth: 5, multipv: 3 }, { onInfo: ({ depth }) => depths.push(depth) });
  assert.deepEqual([...new Set(depths)].slice(0, 4), [1, 2, 3, 4]);
  assert.deepEqual(Object.keys(result), ["move", "score", "pv", "lines", "depth", "nodes", "time"]);
  assert.equal(new Set(result.lines.map(({ pv }) => pv[0])).size, 3);
  assert.deepEqual(result.lines[0], { score: result.score, pv: result.pv });
  assert.equal(result.depth, 5);
});

test("a finished game has no move, however it ended", async (t) => {
  const engine = await start(t);
  await engine.setPosition({ fen: MATE_IN_ONE, moves: ["a1a9"] });
  const { move, score } = await engine.go({ infinite: true });
  assert.deepEqual({ move, score }, { move: null, score: { mate: 0 } });
  const lap = ["h0g2", "h9g7", "g2h0", "g7h9"];
  await engine.setPosition({ moves: [...lap, ...lap, ...lap] });
  assert.equal((await engine.go({ depth: 3 })).move, null);
});

test("a refused position leaves the old one, and its search, alone", async (t) => {
  const engine = await start(t);
  await engine.setPosition({ fen: MATE_IN_ONE });
  await assert.rejects(engine.setPosition({ fen: "nonsense" }), { name: "ChuheError" });
  await assert.rejects(engine.setPosition({ moves: ["h2e2", "h9g7", "b0d1"] }), { code: "horse-leg" });
  assert.deepEqual((await engine.go({ depth: 3 })).score, { mate: 1 });
});

test("bad options and limits are named", async (t) => {
  await assert.rejects(Engine.start({ hash: 0 }), { code: "bad-argument", message: /hash must be/ });
  const engine = await start(t);
  const bad = [{ depth: -1 }, { nodes: 1.5 }, { movetime: "1" }, { level: 11 }, { clock: {} }, { moveTime: 5 }, null];
  for (const limits of bad) await assert.rejects(engine.go(limits), { code: "bad-argument" });
  await assertLegal(await engine.go({ depth: 1e9, multipv: 1e9, nodes: 500 }));
});

test("a new position or search first settles the pending one, with a move for the old position", async (t) => {
  const engine = await start(t);
  const order = [];
  const first = (await think(engine)).result.finally(() => order.push("first"));
  await engine.setPosition({ moves: ["h2e2"] });
  order.push("position");
  const second = engine.go({ infinite: true }).finally(() => order.push("second"));
  await engine.go({ depth: 1 });
  assert.deepEqual(order, ["first", "position", "second"]);
  await assertLegal(await first);
  await assertLegal(await second, ["h2e2"]);
});

test("200 searches back to back each end once, and one is stopped midway", async (t) => {
  const engine = await start(t);
  for (let round = 0; round < 200; round++) {
    const { result } = round === 100 ? await think(engine) : { result: engine.go({ nodes: 200 }) };
    if (round === 100) engine.stop();
    await assertLegal(await result);
  }
});

test("aborting rejects the search and leaves the engine usable", async (t) => {
  const engine = await start(t);
  const controller = new AbortController();
  const { result } = await think(engine, { signal: controller.signal });
  controller.abort();
  await assert.rejects(result, { name: "AbortError" });
  await assert.rejects(engine.go({ depth: 1 }, { signal: controller.signal }), { name: "AbortError" });
  await assertLegal(await engine.go({ depth: 1 }));
});

test("closing rejects the pending search and every later call", async (t) => {
  const engine = await start(t);
  const { result } = await think(engine);
  engine.close();
  for (const call of [result, engine.go({ depth: 1 }), engine.setPosition({})]) {
    await assert.rejects(call, { code: "closed" });
  }
});

test("a search carries on in a new worker when its own dies", async (t) => {
  const warnings = [];
  const spawned = once(process, "worker");
  const engine = await start(t, { onWarning: ({ code }) => warnings.push(code) });
  await engine.setPosition({ moves: ["h2e2"] });
  const { result } = await think(engine);
  await (await spawned)[0].terminate();
  engine.stop();
  await assertLegal(await result, ["h2e2"]);
  await assertLegal(await engine.go({ depth: 3 }), ["h2e2"]);
  assert.deepEqual(warnings, ["worker-restarted"]);
});

test("a seed repeats a weak level's choices, and no seed varies them", async (t) => {
  const choices = async (options) => {
    const engine = await start(t, options);
    const moves = [];
    for (let round = 0; round < 20; round++) moves.push((await engine.go({ level: 1 })).move);
    return moves.join(" ");
  };
  assert.equal(await choices({ seed: 7 }), await choices({ seed: 7 }));
  assert.notEqual(await choices({}), await choices({}));
});

test("without its module or its worker the engine does not start, and says which is wanting", async () => {
  await assert.rejects(Engine.start({ assetBase: scratchFolder() }), { code: "asset-missing", message: /chuhe\.wasm/ });
  const assetBase = copyOfLib();
  rmSync(join(assetBase, "worker.js"));
  await assert.rejects(Engine.start({ assetBase }), { code: "worker-failed", message: /worker\.js/ });
  const damaged = copyOfLib();
  writeFileSync(join(damaged, "chuhe.wasm"), "<!doctype html>");
  await assert.rejects(Engine.start({ assetBase: damaged }), { code: "wasm-unavailable" });
});

test("a truncated network and a missing book are reported, and the classical evaluation plays", async (t) => {
  const assetBase = copyOfLib();
  writeFileSync(join(assetBase, "network.bin"), readFileSync(join(LIB, "network.bin")).subarray(0, 1000));
  rmSync(join(assetBase, "book.bin"));
  const warnings = [];
  const search = async (options) => {
    const { move, score, nodes } = await (await start(t, options)).go({ depth: 6 });
    return { move, score, nodes };
  };
  const damaged = await search({ assetBase, ownBook: true, onWarning: ({ code }) => warnings.push(code) });
  assert.deepEqual(warnings.sort(), ["asset-missing", "bad-network"]);
  assert.deepEqual(damaged, await search({ useNetwork: false }));
  assert.notDeepEqual(damaged, await search({}));
});

test("an idle engine lets the process end, and a busy one does not", () => {
  const script = `
    import { Engine } from "./dist/lib/index.js";
    const engine = await Engine.start({ ownBook: false });
    engine.go({ depth: 7 }).then(({ depth }) => console.log(depth));`;
  assert.equal(printed(process.execPath, ["--input-type=module", "-e", script], { timeout: 60_000 }), "7\n");
});
