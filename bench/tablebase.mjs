/**
 * Making an endgame table with all its smaller tables in the shipped WebAssembly, beside 10 million search nodes.
 *
 *     node bench/tablebase.mjs [FEN]
 *
 * The default is rook against full guards. Times are this process's CPU time.
 */

import { readFileSync } from "node:fs";
import * as chuhe from "../build/wasm/chuhe.js";
import { root } from "../scripts/process.mjs";

const NODES = 10_000_000;
const fen = process.argv[2] ?? "2b1ka3/4a4/4b4/9/9/9/9/9/9/R2K5 w";

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function makeTables() {
  const slices = [];
  for (let missing = chuhe.missing_table(fen); missing; missing = chuhe.missing_table(fen)) {
    const maker = new chuhe.TableMaker(missing.name);
    for (let more = true; more; ) {
      const start = performance.now();
      more = maker.step();
      if (!more) maker.finish();
      slices.push(performance.now() - start);
    }
    maker.free();
  }
  return slices.sort((a, b) => a - b);
}

function search() {
  chuhe.set_options({ ownBook: false });
  chuhe.set_position({});
  chuhe.go({ nodes: NODES });
  while (!chuhe.resume()?.done);
}

function timed(work) {
  const start = cpuMs();
  return { result: work(), ms: cpuMs() - start };
}

const { memory } = chuhe.initSync({ module: readFileSync(`${root}build/wasm/chuhe.wasm`) });
await chuhe.linkRest(new WebAssembly.Module(readFileSync(`${root}build/wasm/chuhe-study.wasm`)));
const network = readFileSync(`${root}assets/network.bin`);
chuhe.start_engine(16, 1);
if (network.length > 0) chuhe.load_network(network);

const making = timed(makeTables);
const megabytes = memory.buffer.byteLength / 2 ** 20;
const searching = timed(search);
const slice = (share) => making.result[Math.floor(share * (making.result.length - 1))].toFixed(1);
console.log(`tables: ${making.ms.toFixed(0)} ms, with ${megabytes.toFixed(1)} MB of WebAssembly memory in all`);
console.log(`slices: median ${slice(0.5)} ms, 99th percentile ${slice(0.99)} ms, longest ${slice(1)} ms by the clock`);
console.log(`${NODES} search nodes from the opening position: ${searching.ms.toFixed(0)} ms`);
console.log(`tables ÷ search: ${(making.ms / searching.ms).toFixed(2)}`);
