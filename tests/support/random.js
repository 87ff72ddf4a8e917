/** Park and Miller's generator: numbers in [0, 1) that repeat from a seed. */
export function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
