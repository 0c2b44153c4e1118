/** Animation: which pieces slide or fade when one placement becomes another. */

import { distance, type Point, pointOf } from "./geometry.js";
import type { Piece, Placement, Side, Square } from "./types.js";

export interface Motion {
  /** Where the piece that belongs on each point sets out from. */
  slides: Map<Square, Point>;
  /** Pieces that leave the board. */
  fades: Map<Square, Piece>;
  start: number;
}

export const SLIDE_MS = 220;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Pairs each piece that appears with the nearest like piece that vanished. */
export function planMotion(before: Placement, after: Placement, orientation: Side): Motion {
  const fades = new Map([...before].filter(([square, piece]) => after.get(square) !== piece));
  const slides = new Map<Square, Point>();
  for (const [square, piece] of after) {
    if (before.get(square) === piece) continue;
    const gap = (from: Square) => distance(pointOf(from, "red"), pointOf(square, "red"));
    const [source] = [...fades.keys()].filter((from) => fades.get(from) === piece).sort((a, b) => gap(a) - gap(b));
    if (!source) continue;
    fades.delete(source);
    slides.set(square, pointOf(source, orientation));
  }
  return { slides, fades, start: performance.now() };
}

/** How far an animation has come, from 0 to 1. */
export function progress(start: number, duration: number, now: number): number {
  return Math.min(1, Math.max(0, (now - start) / duration));
}

export function easeOut(t: number): number {
  return 1 - (1 - t) ** 3;
}
