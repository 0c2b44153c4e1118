/**
 * The interface through which the app drives `<chuhe-board>` beyond its public contract.
 * Reach it with `internals(element)`. None of it is exported from the package.
 */

import type { Arrow, Side } from "../board/types.js";

/** Reasons are the rules' own, plus `resignation`, `timeout` and `agreement`. */
export interface Outcome {
  result: "1-0" | "0-1" | "1/2-1/2" | "*";
  reason?: string | null;
}

/** From the side to move. */
export type Score = { cp: number } | { mate: number };

/** How the element presents itself, in every mode. */
export interface Preferences {
  /** Default true. */
  sounds: boolean;
  /** False hides the element's buttons and move list. Default true. */
  controls: boolean;
  /** False hides the line of text under the board; show `notice` yourself. Default true. */
  status: boolean;
}

/** Something to tell the player, already translated. Screen readers hear it from the element. */
export interface Notice {
  kind: "illegal" | "repetition" | "info" | "error";
  text: string;
}

/** What the engine has found so far. */
export interface Thinking {
  /** The side that the score is for. */
  side: Side;
  score: Score;
  depth: number;
  nodes: number;
  /** The expected line in ICCS, and in the element's notation. */
  pv: string[];
  pvText: string[];
}

/** A game to start or restore. Side and level come from the `player` and `level` properties. */
export interface GameSetup {
  fen?: string;
  moves?: readonly string[];
  /** Plies without a capture that draw. */
  moveLimit?: number;
  /** An ending that the moves do not show: resignation, timeout or agreement. */
  outcome?: Outcome;
}

export interface PlayOptions {
  /** Whether the engine resigns lost games. Default false. */
  engineResigns: boolean;
  /** Asked before each search for the engine's remaining time and increment, in ms. */
  clock: ((side: Side) => { time: number; increment: number } | null) | null;
}

/** The `play` mode. The public `move`, `undo`, `goTo`, `flip` and events work alongside it. */
export interface PlaySession {
  readonly startFen: string;
  /** Every move of the game in ICCS, and in the element's notation. */
  readonly moves: readonly string[];
  readonly moveTexts: readonly string[];
  /** The ply on show. Below `moves.length` after `goTo`, which only looks back. */
  readonly ply: number;
  /** The side to move at the end of the game. */
  readonly turn: Side;
  readonly outcome: Outcome;
  /** Whether the engine is searching for its move. */
  readonly searching: boolean;
  /** The engine's latest thoughts, kept after it moves. */
  readonly thinking: Thinking | null;
  readonly canUndo: boolean;
  /** While paused nobody moves and the engine rests. */
  paused: boolean;
  configure(options: Partial<PlayOptions>): void;
  /** Replaces the game. A bad position or move throws, and the current game stays. */
  start(setup?: GameSetup): void;
  /** Draws an arrow for a good move and resolves with it, or with null if the game went on. */
  hint(): Promise<string | null>;
  /** By default the person resigns; with two people, the side to move. */
  resign(side?: Side): void;
  /** Resolves with whether the engine accepted. Between two people it is agreed at once. */
  offerDraw(): Promise<boolean>;
  /** Ends the game because a side's clock ran out. */
  timeOut(side: Side): void;
}

export interface Internals {
  configure(preferences: Partial<Preferences>): void;
  /** The current message, cleared by the next move. */
  readonly notice: Notice | null;
  /**
   * Calls back after anything changes (moves, thinking, notice, ending, tree), in any mode.
   * Returns the function that unsubscribes.
   */
  subscribe(listener: () => void): () => void;
  /** Arrows drawn beside the mode's own, until the position changes. */
  setArrows(arrows: readonly Arrow[]): void;
  /** A PNG of the board as it stands. */
  picture(width?: number): Promise<Blob>;
  /**
   * The session of `mode="play"`, once the element is connected and ready. It lasts until
   * `mode` changes. Rejects in other modes.
   */
  play(): Promise<PlaySession>;
}
