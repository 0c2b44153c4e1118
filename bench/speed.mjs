/**
 * Perft speed, search speed and effective branching factor of the shipped WebAssembly under Node, beside other UCI engines in the same run.
 *
 *     node bench/speed.mjs [--depth 5] [--movetime 1000] [--rounds 2] ["COMMAND" ...]
 *
 * Each command is a shell line that ends by starting an engine, such as "cd ../peer && node engine.cjs".
 * Speeds are given by the clock and, on Linux, by the CPU time of the engine's processes.
 */

import { spawn } from "node:child_process";
import { on } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { root } from "../scripts/process.mjs";

const POSITIONS = [
  "startpos",
  "fen r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1",
  "fen 1rb1kabr1/4a1c2/1cn6/p1p1pR2p/6pn1/2P6/P3P1P1P/C1N1C1N2/9/1RBAKAB2 w - - 20 11",
];
const TICKS_PER_SECOND = 100;

/** The CPU seconds used so far by a process group. */
function cpuSeconds(group) {
  if (!existsSync("/proc/self/stat")) return Number.NaN;
  let ticks = 0;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
      if (fields[2] === group) ticks += fields[11] + fields[12];
    } catch {
      // The process ended meanwhile.
    }
  }
  return ticks / TICKS_PER_SECOND;
}

class Contestant {
  totals = { perft: { nodes: 0, wall: 0, cpu: 0 }, search: { nodes: 0, wall: 0, cpu: 0 } };

  /** For each search, how many times more nodes a ply more of depth took. */
  branching = [];

  constructor(command) {
    this.command = command;
    this.process = spawn(command, { shell: true, detached: true, stdio: ["pipe", "pipe", "inherit"] });
    this.lines = on(createInterface(this.process.stdout), "line", { close: ["close"] });
  }

  /** Sends commands, and returns what the engine prints up to a line that matches `last`. */
  async ask(commands, last) {
    this.process.stdin.write(`${commands.join("\n")}\n`);
    const printed = [];
    while (!last.test(printed.at(-1) ?? "")) {
      const { value, done } = await this.lines.next();
      if (done) throw new Error(`"${this.command}" ended before it answered "${commands.at(-1)}"`);
      printed.push(value[0]);
    }
    return printed;
  }

  async warmUp() {
    const handshake = await this.ask(["uci"], /^uciok/);
    this.name = handshake.find((line) => line.startsWith("id name "))?.slice(8) ?? this.command;
    const noBook = handshake.some((line) => line.includes("OwnBook")) ? ["setoption name OwnBook value false"] : [];
    await this.ask([...noBook, "position startpos", "go movetime 1000"], /^bestmove/);
    await this.ask(["go perft 3"], /^Nodes searched/);
  }

  async measure(kind, position, command, last) {
    await this.ask(["ucinewgame", `position ${position}`, "isready"], /^readyok/);
    const before = { cpu: cpuSeconds(this.process.pid), wall: performance.now() };
    const printed = (await this.ask([command], last)).join("\n");
    const total = this.totals[kind];
    total.wall += (performance.now() - before.wall) / 1000;
    total.cpu += cpuSeconds(this.process.pid) - before.cpu;
    total.nodes += Number([...printed.matchAll(/(?:nodes|Nodes searched:) (\d+)/g)].at(-1)[1]);
    if (kind === "search") this.branching.push(...[branchingFactor(printed)].filter(Number.isFinite));
  }
}

/** The growth in nodes per ply, from half the last depth that a search reported to that depth. */
function branchingFactor(printed) {
  const lines = [...printed.matchAll(/^info depth (\d+) .*?\bnodes (\d+)/gm)];
  const nodesAt = (depth) => Number(lines.find((line) => Number(line[1]) >= depth)?.[2]);
  const last = Number(lines.at(-1)?.[1]);
  const half = Math.ceil(last / 2);
  return (nodesAt(last) / nodesAt(half)) ** (1 / (last - half));
}

const geometricMean = (numbers) => numbers.reduce((product, next) => product * next, 1) ** (1 / numbers.length);

function report(kind, contestants) {
  const speed = ({ totals }, clock) => totals[kind].nodes / totals[kind][clock];
  const rows = contestants.map((contestant) => ({
    engine: contestant.name,
    nodes: contestant.totals[kind].nodes,
    "k/s": Math.round(speed(contestant, "wall") / 1000),
    "k/CPU s": Math.round(speed(contestant, "cpu") / 1000),
    "ours ÷ it": Number((speed(contestants[0], "wall") / speed(contestant, "wall")).toFixed(2)),
    "by CPU": Number((speed(contestants[0], "cpu") / speed(contestant, "cpu")).toFixed(2)),
    ...(kind === "search" && { branching: Number(geometricMean(contestant.branching).toFixed(2)) }),
  }));
  console.log(kind);
  console.table(rows);
}

const number = (value) => ({ type: "string", default: String(value) });
const options = { depth: number(5), movetime: number(1000), rounds: number(2) };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const contestants = [`node "${root}dist/lib/cli.js"`, ...positionals].map((command) => new Contestant(command));
try {
  for (const contestant of contestants) await contestant.warmUp();
  for (const contestant of contestants) {
    await contestant.measure("perft", "startpos", `go perft ${values.depth}`, /^Nodes searched/);
  }
  report("perft", contestants);
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const position of POSITIONS) {
      for (const contestant of contestants) {
        await contestant.measure("search", position, `go movetime ${values.movetime}`, /^bestmove/);
      }
    }
  }
  report("search", contestants);
} finally {
  for (const contestant of contestants) contestant.process.stdin.end("quit\n");
}
