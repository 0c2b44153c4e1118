/** Where the points lie. All drawing is in cells: one unit from a line to the next. */

import type { BoardState, Piece, Placement, Side, Square } from "./types.js";

export interface Point {
  x: number;
  y: number;
}

/** The board's height over its width. */
export const ASPECT = 27 / 23;
export const PIECE_RADIUS = 0.455;
export const FILES = "abcdefghi";

/** The board's size in cells, and the margins to its top left point. */
export function layout(labels: BoardState["labels"]) {
  // Rank numbers need room at the sides.
  const width = labels === "letters" ? 9.7 : 9.2;
  const height = width * ASPECT;
  return { width, height, left: (width - 8) / 2, top: (height - 9) / 2 };
}

/** A point's column and row on screen, from the top left. */
export function pointOf(square: Square, orientation: Side): Point {
  const file = FILES.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1));
  return orientation === "red" ? { x: file, y: 9 - rank } : { x: 8 - file, y: rank };
}

/** The point nearest to a place on screen, or null beyond the board. */
export function squareAt(point: Point, orientation: Side): Square | null {
  const x = Math.round(point.x);
  const y = Math.round(point.y);
  if (!(x >= 0 && x <= 8 && y >= 0 && y <= 9)) return null;
  return orientation === "red" ? `${FILES[x]}${9 - y}` : `${FILES[8 - x]}${Math.abs(y)}`;
}

/** The two ends of an ICCS move. */
export function ends(move: string): [from: Square, to: Square] {
  return [move.slice(0, 2), move.slice(2, 4)];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function sideOf(piece: Piece): Side {
  return piece < "a" ? "red" : "black";
}

export function opposite(side: Side): Side {
  return side === "red" ? "black" : "red";
}

/** A placement from the list that the rules give. */
export function placementOf(pieces: readonly { square: string; piece: string }[]): Placement {
  return new Map(pieces.map(({ square, piece }) => [square, piece as Piece]));
}
