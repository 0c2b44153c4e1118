/** Where a game comes from: the attributes, a file, or `load`. */

import { ChuheError } from "../engine/errors.js";
import type { Rules } from "../engine/rules.js";
import { Line } from "./line.js";
import type { Settings } from "./settings.js";

export interface Source {
  fen?: string;
  /** The main line in ICCS. */
  moves: readonly string[];
  /** By ply; the first is on the starting position. */
  comments?: readonly string[];
  title?: string;
  /** Why the moves stop short, if they do. */
  fault?: unknown;
}

export async function readAttributes(rules: Rules, { fen, moves }: Settings, _signal: AbortSignal): Promise<Source> {
  if (!moves) return { fen, moves: [] };
  const line = new Line(rules, fen, moves.split(/[\s,]+/));
  line.release();
  return { fen, moves: line.moves };
}

export async function readContent(_content: unknown): Promise<Source> {
  throw new ChuheError("unsupported", "Records cannot be read yet");
}
