/** Links from a played game to the study screens. The play screen loads this, so it imports none of them. */

import { gameHref, type Params } from "../routes.js";
import type { SavedGame } from "../store/saved-game.js";

export function analysisHref({ fen, moves, player, outcome }: SavedGame, extra: Params = {}): string {
  const side = player === "both" ? undefined : player;
  const result = outcome.result === "*" ? undefined : outcome.result;
  return gameHref("analysis", { fen, moves, orientation: side }, { player: side, result, ...extra });
}
