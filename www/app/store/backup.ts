/** The backup file: `{ format, version, exported, parts }`, one part for each kind of data. */

import type { BackupEntry, BackupPart } from "../contracts.js";
import { checkVersion, FormatError, isObject } from "./format.js";
import { gameStore } from "./games.js";
import { asGame, progressOf, type SavedGame } from "./saved-game.js";
import { changedSettings, writeSetting } from "./settings.js";

const FORMAT = "chuhe-backup";
const VERSION = 1;

/** About 100,000 games. */
export const MAX_BACKUP_BYTES = 128 * 1024 * 1024;

/** Settings that describe this device, not the user's taste. */
const LOCAL_SETTINGS = ["lastGame"];

export interface Restored {
  /** Games that were added or brought up to date. */
  games: number;
  /** Games that this release cannot read. They are stored as they are. */
  unreadable: number;
  /** The parts that could not be restored. */
  failed: string[];
}

/** Whether `later` is `earlier` played on, or the same game again. */
function continues(later: SavedGame, earlier: SavedGame): boolean {
  if (earlier.outcome.result !== "*") return progressOf(later) === progressOf(earlier);
  return later.fen === earlier.fen && earlier.moves.every((move, ply) => later.moves[ply] === move);
}

/** What to do with an imported entry whose key holds `stored`. */
function reconcile(entry: unknown, stored: unknown): "write" | "skip" | "clash" {
  if (stored === undefined) return "write";
  const [theirs, ours] = [asGame(entry), asGame(stored)];
  if (!theirs || !ours) return JSON.stringify(entry) === JSON.stringify(stored) ? "skip" : "clash";
  if (continues(ours, theirs)) return "skip";
  return continues(theirs, ours) ? "write" : "clash";
}

/** Adds one game without losing another. The keys tried are fixed, so a second import adds nothing. */
async function mergeGame(key: string, entry: unknown): Promise<boolean> {
  const game = asGame(entry);
  let verdict = "skip" as ReturnType<typeof reconcile>;
  await gameStore.update(key, (stored) => {
    verdict = reconcile(entry, stored);
    if (verdict !== "write") return undefined;
    return game ? { ...game, id: key } : entry;
  });
  return verdict === "clash" ? mergeGame(`${key}+`, entry) : verdict === "write";
}

async function restoreGames(games: Record<string, unknown>): Promise<Omit<Restored, "failed">> {
  const counts = { games: 0, unreadable: 0 };
  for (const [key, entry] of Object.entries(games)) {
    const game = asGame(entry);
    if (entry === null || game?.moves.length === 0) continue;
    const written = await mergeGame(key, entry);
    if (!game) counts.unreadable += 1;
    else if (written) counts.games += 1;
  }
  return counts;
}

function portable(settings: Record<string, unknown>): [string, unknown][] {
  return Object.entries(settings).filter(([key]) => !LOCAL_SETTINGS.includes(key));
}

async function loadPart(entry: BackupEntry): Promise<BackupPart> {
  return (await entry.load()).backup;
}

/** The text of a backup of the games, the settings and each of `extras`. */
export async function writeBackup(extras: readonly BackupEntry[]): Promise<string> {
  const parts: Record<string, unknown> = {
    games: Object.fromEntries(await gameStore.entries()),
    settings: Object.fromEntries(portable(changedSettings())),
  };
  for (const entry of extras) parts[entry.name] = await (await loadPart(entry)).save();
  const exported = new Date().toISOString();
  return JSON.stringify({ format: FORMAT, version: VERSION, exported, parts });
}

function readParts(text: string): Record<string, unknown> {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new FormatError("damaged", "The backup is not JSON");
  }
  if (!isObject(file) || file.format !== FORMAT) throw new FormatError("damaged", "Not a backup");
  checkVersion("backup", file.version, VERSION);
  if (!isObject(file.parts)) throw new FormatError("damaged", "The backup has no parts");
  return file.parts;
}

async function restoreExtra(entry: BackupEntry | undefined, saved: unknown): Promise<boolean> {
  if (!entry) return false;
  try {
    await (await loadPart(entry)).restore(saved);
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
}

/** Merges a backup into what is here. A file that is no readable backup throws and changes nothing. */
export async function restoreBackup(text: string, extras: readonly BackupEntry[]): Promise<Restored> {
  const { games, settings, ...others } = readParts(text);
  if (!isObject(games) || !isObject(settings)) {
    throw new FormatError("damaged", "The backup lacks its games or settings");
  }
  const counts = await restoreGames(games);
  await Promise.all(portable(settings).map(([key, value]) => writeSetting(key, value)));
  const failed: string[] = [];
  for (const [name, saved] of Object.entries(others)) {
    const entry = extras.find((extra) => extra.name === name);
    if (!(await restoreExtra(entry, saved))) failed.push(name);
  }
  return { ...counts, failed };
}
