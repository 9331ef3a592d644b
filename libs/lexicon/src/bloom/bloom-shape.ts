export const BLOCK_BYTES = 64;
export const MAX_PROBES = 16;
const BLOCK_BITS = BLOCK_BYTES * 8;

// The formula takes every block of one load to be equally full, which flatters it by a few percent.
const MARGIN = 0.92;

/** The error rate when blocks hold `load` words on average: each block's own rate, weighted by a Poisson law. */
function errorRateAt(load: number, probes: number): number {
  let rate = 0;
  let share = Math.exp(-load);
  for (let words = 1; words < 2 * load + 40; words++) {
    share *= load / words;
    rate += share * (1 - (1 - 1 / BLOCK_BITS) ** (probes * words)) ** probes;
  }
  return rate;
}

/** The fewest blocks, and the bits to set for each word, that keep a filter of `words` words within `errorRate`. */
export function bloomShape(words: number, errorRate: number): { blocks: number; probes: number } {
  if (!(errorRate >= 1e-6 && errorRate <= 0.5)) {
    throw new RangeError(`A Bloom filter's error rate must be from 0.000001 to 0.5, not ${errorRate}.`);
  }
  const probes = Math.min(MAX_PROBES, Math.max(1, Math.floor(-Math.log2(errorRate))));
  let [fits, tooMany] = [1, BLOCK_BITS];
  while (tooMany - fits > 0.125) {
    const load = (fits + tooMany) / 2;
    if (errorRateAt(load, probes) <= errorRate * MARGIN) fits = load;
    else tooMany = load;
  }
  return { blocks: Math.max(1, Math.ceil(words / fits)), probes };
}
