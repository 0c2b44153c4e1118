import { badArgument, checkFields, checkMoves } from "./check.js";
import { closedError, EngineClient } from "./client.js";
import { ChuheError } from "./errors.js";
import { WorkerLink } from "./link.js";
import type { SearchPosition, SearchReport } from "./messages.js";
import { inNode } from "./node.js";
import type { AssetOptions, Limits, Position, SearchResult } from "./types.js";
import { loadWasm, type Wasm } from "./wasm.js";

export interface EngineOptions extends AssetOptions {
  /** Megabytes of hash table; 16 by default. */
  hash?: number;
  /** Makes the engine's random choices (book moves, weak levels) repeatable. */
  seed?: number;
  /** Plies without a capture after which the game is drawn; 0 for no limit. */
  moveLimit?: number;
  /** Whether to play from the opening book. */
  ownBook?: boolean;
  /** Whether to evaluate with the network instead of the classical terms. */
  useNetwork?: boolean;
  /** Whether to generate and probe endgame tables. */
  useTablebase?: boolean;
  /** Told when the engine plays on without something, such as its network. By default, the console is. */
  onWarning?: (warning: ChuheError) => void;
}

export interface GoOptions {
  /** Called with what the search has found after each depth. */
  onInfo?: (info: SearchResult) => void;
  /** Aborting ends the search and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** The engine, in a worker of its own. */
export class Engine {
  readonly #options: EngineOptions;
  readonly #client: EngineClient;
  #wasm?: Wasm;
  #position: SearchPosition = {};
  /** Fulfils once the latest `go` has settled. */
  #settled: Promise<unknown> = Promise.resolve();
  #closed = false;

  private constructor(options: EngineOptions) {
    this.#options = options;
    this.#client = new EngineClient(new WorkerLink(options));
    const { onWarning = (warning) => console.warn(`chuhe: ${warning.message}`) } = options;
    this.#client.on("warning", ({ code, message }) => onWarning(new ChuheError(code, message)));
  }

  /** Starts an engine at the opening position. In a browser, the network and the book go on loading. */
  static async start(options: EngineOptions = {}): Promise<Engine> {
    checkOptions(options);
    const engine = new Engine({ ...options });
    try {
      engine.#wasm = await loadWasm(options);
      await engine.#client.request("ready", { withAssets: inNode });
    } catch (error) {
      engine.close();
      throw error;
    }
    return engine;
  }

  /** Settles any pending `go` and sets the position. If it rejects, the position is as it was. */
  async setPosition(position: Position = {}): Promise<void> {
    if (this.#closed) throw closedError();
    checkFields(position, "setPosition", { fen: "text", moves: "any" });
    const checked = { fen: position.fen, moves: checkMoves(position.moves) };
    this.#wasm?.check_position(checked);
    this.#position = checked;
    this.stop();
    await this.#settled;
  }

  /** Settles any pending `go` and searches the position. With no limit, it thinks as level 10 does. */
  go(limits: Limits = {}, options: GoOptions = {}): Promise<SearchResult> {
    let search: Promise<SearchReport>;
    try {
      search = this.#search(limits, options);
    } catch (error) {
      return Promise.reject(error);
    }
    const result = search.then(publicResult);
    // Closing or aborting is the caller's own doing, and must not surface as an unhandled rejection.
    this.#settled = Promise.allSettled([this.#settled, result]).then(() => {});
    return result;
  }

  /** Makes the pending `go` resolve with its best move so far. */
  stop(): void {
    this.#client.stop();
  }

  /** Frees the worker. A pending `go`, and every later call, rejects with the code `closed`. */
  close(): void {
    this.#closed = true;
    this.#client.close();
  }

  #search(limits: Limits, options: GoOptions): Promise<SearchReport> {
    checkLimits(limits);
    checkFields(options, "go", { onInfo: "callback", signal: "any" });
    const { onInfo, signal } = options;
    const { moveLimit, ownBook, useNetwork, useTablebase } = this.#options;
    return this.#client.search({ ...this.#position, moveLimit }, withDefaultLimit(structuredClone(limits)), {
      ownBook,
      useNetwork,
      useTablebase,
      signal,
      onInfo: onInfo && ((report) => onInfo(publicResult(report))),
    });
  }
}

function publicResult({ move, score, pv, lines, depth, nodes, time }: SearchReport): SearchResult {
  return { move, score, pv, lines, depth, nodes, time };
}

function withDefaultLimit(limits: Limits): Limits {
  const { depth, nodes, movetime, clock, level, infinite } = limits;
  return (depth ?? nodes ?? movetime ?? clock ?? level) === undefined && !infinite ? { ...limits, level: 10 } : limits;
}

function checkOptions(options: EngineOptions): void {
  checkFields(options, "Engine.start", {
    hash: "megabytes",
    seed: "count",
    moveLimit: "count",
    ownBook: "flag",
    useNetwork: "flag",
    useTablebase: "flag",
    onWarning: "callback",
    assetBase: "any",
  });
}

function checkLimits(limits: Limits): void {
  checkFields(limits, "go", {
    depth: "positive",
    nodes: "positive",
    movetime: "time",
    clock: "any",
    level: "level",
    infinite: "flag",
    multipv: "positive",
  });
  if (limits.clock === undefined) return;
  checkFields(limits.clock, "clock", { time: "time", increment: "time", movesToGo: "positive" });
  if (limits.clock.time === undefined) throw badArgument("clock needs a time, in milliseconds");
}
