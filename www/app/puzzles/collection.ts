/** The shipped puzzles, and which of them the person has solved. */

import pack from "../../../assets/puzzles.json";
import { oneOf } from "../store/format.js";
import { flag, type Setting, setting } from "../store/settings.js";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Puzzle {
  /** The position before the opponent's last move. */
  fen: string;
  /** That move, and then the solution with its replies. */
  moves: string;
  difficulty: string;
  theme: string;
}

export const difficulty = setting("puzzleDifficulty", "easy", oneOf(DIFFICULTIES));

/** A setting for each puzzle, named by its position, so that tabs, backups and later packs all merge. */
export function solved({ fen }: Puzzle): Setting<boolean> {
  return flag(`puzzle:${fen.split(" ", 2).join(" ")}`, false);
}

export function puzzlesOf(wanted: Difficulty): Puzzle[] {
  return pack.puzzles.filter((puzzle) => puzzle.difficulty === wanted);
}

export function findPuzzle(fen?: string, moves: readonly string[] = []): Puzzle | undefined {
  return pack.puzzles.find((puzzle) => puzzle.fen === fen && puzzle.moves === moves.join(" "));
}

/** The first unsolved puzzle after `current`; once all are solved, simply the next. */
export function nextPuzzle(wanted: Difficulty, current?: Puzzle): Puzzle {
  const puzzles = puzzlesOf(wanted);
  const from = current ? puzzles.indexOf(current) + 1 : 0;
  const order = [...puzzles.slice(from), ...puzzles.slice(0, from)];
  return order.find((puzzle) => puzzle !== current && !solved(puzzle).value) ?? order[0];
}
