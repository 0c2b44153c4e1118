/** Checks shared by everything that reads stored or received data. */

/** Data that this release cannot read: from a `newer` release, or `damaged`. */
export class FormatError extends Error {
  readonly code: "newer" | "damaged";

  constructor(code: "newer" | "damaged", message: string) {
    super(message);
    this.code = code;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** A check for membership of a fixed list. */
export function oneOf<const T>(values: readonly T[]): (value: unknown) => value is T {
  return (value): value is T => values.includes(value as T);
}

/** Throws unless `found` is a version from 1 to `known`. `what` names the format in the message. */
export function checkVersion(what: string, found: unknown, known: number): void {
  if (!isCount(found) || found < 1) throw new FormatError("damaged", `The ${what} has no version`);
  if (found > known) throw new FormatError("newer", `The ${what} has version ${found}`);
}
