import type { Side } from "../../board/types.js";
import type { Outcome } from "../../element/sessions.js";
import { checkVersion, FormatError, isCount, isObject, oneOf } from "./format.js";

export const GAME_VERSION = 1;

/** Each side's starting time and what it gains with every move, in milliseconds. */
export interface TimeControl {
  time: number;
  increment: number;
}

export type TimeLeft = Record<Side, number>;

/** A game as it is kept in the database and in backups. */
export interface SavedGame {
  version: typeof GAME_VERSION;
  rules: "wxf";
  id: string;
  /** Milliseconds since 1970. */
  started: number;
  updated: number;
  /** The starting position, and the moves from it in ICCS. */
  fen: string;
  moves: string[];
  /** The side that the person plays; the engine has the other. */
  player: Side | "both";
  level: number;
  /** Plies without a capture that draw; 0 for no limit. */
  moveLimit: number;
  clock: TimeControl | null;
  timeLeft: TimeLeft | null;
  outcome: Outcome;
  /** Whether the game has ever ended. Undoing an ending does not clear it. */
  reported: boolean;
}

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const isLevel = oneOf(LEVELS);
export const isPlayer = oneOf(["red", "black", "both"]);
const isResult = oneOf(["1-0", "0-1", "1/2-1/2", "*"]);
const isText = (value: unknown) => typeof value === "string";
const isDate = (value: unknown) => isCount(value) && !Number.isNaN(new Date(value).getTime());

export function isTimeControl(value: unknown): value is TimeControl {
  return isObject(value) && isCount(value.time) && isCount(value.increment);
}

export function isTimeLeft(value: unknown): value is TimeLeft {
  return isObject(value) && isCount(value.red) && isCount(value.black);
}

const FIELDS: Record<Exclude<keyof SavedGame, "version">, (value: unknown) => boolean> = {
  rules: (value) => value === "wxf",
  id: (value) => isText(value) && value !== "",
  started: isDate,
  updated: isDate,
  fen: isText,
  moves: (value) => Array.isArray(value) && value.every(isText),
  player: isPlayer,
  level: isLevel,
  moveLimit: isCount,
  clock: (value) => value === null || isTimeControl(value),
  timeLeft: (value) => value === null || isTimeLeft(value),
  outcome: (value) => isObject(value) && isResult(value.result) && isText(value.reason ?? ""),
  reported: (value) => typeof value === "boolean",
};

/** Checks the shape of a stored game; the rules check its moves when it is opened. */
export function readGame(value: unknown): SavedGame {
  if (!isObject(value)) throw new FormatError("damaged", "The game is not an object");
  checkVersion("game", value.version, GAME_VERSION);
  for (const [field, accepts] of Object.entries(FIELDS)) {
    if (!accepts(value[field])) throw new FormatError("damaged", `The game has a bad ${field}`);
  }
  return value as unknown as SavedGame;
}

/** As `readGame`, but an unreadable value gives nothing. */
export function asGame(value: unknown): SavedGame | undefined {
  try {
    return readGame(value);
  } catch {
    return undefined;
  }
}

/** Equal for two copies of a game exactly when they have the same moves and result. */
export function progressOf(game: SavedGame): string {
  return `${game.fen}|${game.moves.join(" ")}|${game.outcome.result}`;
}

export function newGameId(): string {
  // `crypto.randomUUID` is missing on plain http.
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return [Date.now(), high, low].map((part) => part.toString(36)).join("-");
}
