import type { Random } from '@wordmill/kernel';
import { scramble } from './scramble';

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
