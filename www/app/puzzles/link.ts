/** Puzzle links. The side to move after the moves, or after `ply` of them, solves; the rest are the solution. */

import { gameHref, type LinkedGame } from "../routes.js";

/** The full address of a puzzle. With a bare position, the engine decides whether to win or to hold a draw. */
export function puzzleUrl(game: LinkedGame): string {
  return new URL(gameHref("puzzles", game), location.origin + location.pathname).href;
}
