/** The app's way into an element. The package does not export it. */

import type { Internals } from "./sessions.js";

export type * from "./sessions.js";

const registry = new WeakMap<Element, Internals>();

/** Called by each element as it is constructed. */
export function registerInternals(element: Element, inside: Internals): void {
  registry.set(element, inside);
}

/** The internal interface of an upgraded `<chuhe-board>`. */
export function internals(element: Element): Internals {
  const inside = registry.get(element);
  if (!inside) throw new TypeError("The element is not an upgraded <chuhe-board>");
  return inside;
}
