/** The Glicko-2 ratings for play and for puzzles. They are never stored, but worked out from the attempts. */

import rate from "glicko2-lite";
import type { Attempt } from "../store/database.js";

/** Of levels 1 to 10. The gaps up to 9 are those of the matches in `docs/figures.md`; level 1's is a convention. */
export const LEVEL_RATINGS = [500, 920, 1340, 1670, 2050, 2450, 2790, 3090, 3420, 3610];

export interface Rating {
  rating: number;
  /** Glicko's rating deviation. */
  rd: number;
  /** Glicko-2's volatility. */
  vol: number;
}

/** The rating after an attempt. */
export interface RatingPoint extends Rating {
  item: string;
  time: number;
  /** What the attempt did to the rating, in whole points. */
  change: number;
}

export const UNRATED: Rating = { rating: 900, rd: 350, vol: 0.06 };
/** A level's rating is measured, and a puzzle's only estimated. */
const OPPONENT_RD = { level: 50, puzzle: 120 };
/** A rating with a greater deviation is provisional. */
const SETTLED_RD = 110;
/** Each idle time of this length adds the doubt of one rating period. */
const PERIOD_MS = 5 * 86_400_000;
/** Rating points in one unit of Glicko-2's own scale. */
const SCALE = 173.7178;
const LOWEST = 100;

/** The opponent's rating and deviation, and the score against it; nothing for an attempt that is not rated. */
function contestOf({ level, rating, solved, drawn, clean }: Attempt): rate.Opponent | undefined {
  if (level) return [LEVEL_RATINGS[level - 1], OPPONENT_RD.level, drawn ? 0.5 : Number(solved)];
  return rating ? [rating, OPPONENT_RD.puzzle, Number(solved && clean !== false)] : undefined;
}

/** Takes the attempts of one kind, the oldest first. Only the first at each puzzle or game counts. */
export function ratingHistory(attempts: readonly Attempt[]): RatingPoint[] {
  const history: RatingPoint[] = [];
  const seen = new Set<string>();
  for (const attempt of attempts) {
    const { item, time } = attempt;
    const contest = !seen.has(item) && contestOf(attempt);
    seen.add(item);
    if (!contest) continue;
    const before = history.at(-1) ?? { ...UNRATED, time };
    const idle = Math.max(0, time - before.time) / PERIOD_MS;
    const doubt = Math.min(UNRATED.rd, Math.sqrt(before.rd ** 2 + idle * (SCALE * before.vol) ** 2));
    const after = rate(before.rating, doubt, before.vol, [contest]);
    const rating = Math.max(LOWEST, after.rating);
    history.push({
      rating,
      rd: after.rd,
      vol: after.vol,
      item,
      time,
      change: Math.round(rating) - Math.round(before.rating),
    });
  }
  return history;
}

export function currentRating(attempts: readonly Attempt[]): Rating {
  return ratingHistory(attempts).at(-1) ?? UNRATED;
}

export function isProvisional({ rd }: Rating): boolean {
  return rd > SETTLED_RD;
}

/** The level that gives the most even game. */
export function suggestedLevel({ rating }: Rating): number {
  const gaps = LEVEL_RATINGS.map((level) => Math.abs(level - rating));
  return gaps.indexOf(Math.min(...gaps)) + 1;
}

/** Such as `1240`, or `1240?` while it is provisional. */
export function ratingText(rating: Rating): string {
  return `${Math.round(rating.rating)}${isProvisional(rating) ? "?" : ""}`;
}

/** Such as `+12` or `−7`. */
export function changeText(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}
