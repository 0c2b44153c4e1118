/** Which game a tab comes back to: its own after a reload, and otherwise the latest one. */

import { isObject } from "../store/format.js";
import { storedGame } from "../store/games.js";
import { isTimeLeft, readGame, type SavedGame } from "../store/saved-game.js";
import { setting } from "../store/settings.js";

const TAB_KEY = "chuhe-tab";
const TAB_VERSION = 1;

const lastGame = setting("lastGame", "", (value) => typeof value === "string");

function readTab(): Record<string, unknown> {
  try {
    const tab: unknown = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "null");
    return isObject(tab) && tab.version === TAB_VERSION ? tab : {};
  } catch {
    return {};
  }
}

/**
 * Notes the game as this tab's. The clock is noted too, because a closing page can still write to
 * `sessionStorage` when it can no longer finish a database transaction.
 */
export function rememberGame({ id, moves, timeLeft }: SavedGame): void {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify({ version: TAB_VERSION, id, plies: moves.length, timeLeft }));
  } catch {
    // The tab then comes back to the latest game, with the clock as the database has it.
  }
  if (lastGame.value !== id) lastGame.set(id);
}

/** The game with this id, or by default the tab's. Throws a `FormatError` if it is unreadable. */
export async function findGame(id?: string): Promise<SavedGame | undefined> {
  const tab = readTab();
  const stored = await storedGame(id ?? (typeof tab.id === "string" ? tab.id : lastGame.value));
  if (stored === undefined) return undefined;
  const game = readGame(stored);
  const noted = tab.id === game.id && tab.plies === game.moves.length;
  return noted && isTimeLeft(tab.timeLeft) ? { ...game, timeLeft: tab.timeLeft } : game;
}
