/** A source of chance. Rules take one as an argument, so that a seed can repeat them. */
export interface Random {
  /** A whole number from 0 up to but not including `bound` (at most 2^32), each equally likely. */
  below(bound: number): number;
}

const TWO_TO_32 = 2 ** 32;

function unbiased(next: () => number): Random {
  return {
    below(bound) {
      if (!Number.isInteger(bound) || bound < 1 || bound > TWO_TO_32) throw new RangeError(`Bad bound: ${bound}`);
      // Values past the last whole multiple of `bound` would favour the small answers.
      const limit = TWO_TO_32 - (TWO_TO_32 % bound);
      for (;;) {
        const value = next();
        if (value < limit) return value % bound;
      }
    },
  };
}

function hashSeed(seed: string, lane: number): number {
  let hash = Math.imul(lane + 1, 0x9e3779b9);
  for (let i = 0; i < seed.length; i++) {
    hash = Math.imul(hash ^ seed.charCodeAt(i), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * A repeatable generator (Doty-Humphrey's SFC32). Further parts give independent streams of one seed, such as
 * `seededRandom(seed, moveNumber)`, so no generator state has to be stored. Stored games depend on the exact sequence.
 */
export function seededRandom(...parts: readonly (string | number)[]): Random {
  const seed = JSON.stringify(parts.map(String));
  let [a, b, c, counter] = [hashSeed(seed, 0), hashSeed(seed, 1), hashSeed(seed, 2), 1];
  const next = (): number => {
    const value = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + value) | 0;
    return value >>> 0;
  };
  for (let i = 0; i < 16; i++) next();
  return unbiased(next);
}

/** A cryptographic generator: what it has drawn says nothing about what it will draw. */
export function secureRandom(): Random {
  const word = new Uint32Array(1);
  return unbiased(() => crypto.getRandomValues(word)[0]!);
}

/** A number from 0 up to but not including 1. */
export function fraction(random: Random): number {
  return random.below(TWO_TO_32) / TWO_TO_32;
}

/** One item of a list that is not empty, each equally likely. */
export function pick<T>(items: ArrayLike<T>, random: Random): T {
  return items[random.below(items.length)]!;
}

/** The items in a new order, every order equally likely (Fisher–Yates). */
export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [result[i], result[j]] = [result[j]!, result[i]!];
  }
  return result;
}
