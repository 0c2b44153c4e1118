/** A small seeded generator for tests that run inside a page. */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return { pick: (items) => items[Math.floor(next() * items.length)] };
}
