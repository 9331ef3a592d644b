import { pick, type Random, shuffled } from '@wordmill/kernel';
import { lettersOf } from '../letters';

const TRIES = 64;

function ordersOf(letters: readonly string[]): string[] {
  if (letters.length === 0) return [''];
  return [...new Set(letters)].flatMap((first) =>
    ordersOf(letters.toSpliced(letters.indexOf(first), 1)).map((rest) => first + rest),
  );
}

/**
 * The word's letters in another order, each allowed order equally likely; `undefined` if there is none.
 * `isForbidden` rules out orders that are words themselves, or unfit to show.
 */
export function scramble(word: string, isForbidden: (order: string) => boolean, random: Random): string | undefined {
  const letters = lettersOf(word);
  const isAllowed = (order: string): boolean => order !== word && !isForbidden(order);
  for (let tries = 0; tries < TRIES; tries++) {
    const order = shuffled(letters, random).join('');
    if (isAllowed(order)) return order;
  }
  // So many misses mean that nearly every order is forbidden, so there are hardly more orders than forbidden words.
  const allowed = ordersOf(letters).filter(isAllowed);
  return allowed.length > 0 ? pick(allowed, random) : undefined;
}

/** A word, and what a player is shown of it. */
export type Scrambled = Readonly<{ word: string; scramble: string }>;

/** One of the words that can be scrambled, each equally likely; `undefined` if none can. */
export function drawScrambled(
  words: readonly string[],
  isForbidden: (order: string) => boolean,
  random: Random,
): Scrambled | undefined {
  const left = [...words];
  while (left.length > 0) {
    const index = random.below(left.length);
    const word = left[index]!;
    const order = scramble(word, isForbidden, random);
    if (order !== undefined) return { word, scramble: order };
    left[index] = left.at(-1)!;
    left.pop();
  }
  return undefined;
}
