import type { Vocabulary } from '../vocabulary/block-run';
import { wordsOfTier } from './commonness';

// Model-labelled: the commonest words of English prose, roughly in order.
const COMMONEST = `the and of to a i in was that he it you his is for with as had her not she be on at but my have him
  by they me from this which all so said were we or one are there no an if would when what been their them will up out
  do could who then more your into very now some than like about time can has any little did our know upon only should
  see other must over before how such much well man these down after made never think good its us am go great may
  don't it's i'm didn't can't that's`.split(/\s+/);

/** About how often in a million words each word of a tier occurs, once the commonest are set apart. */
const PER_MILLION = [
  [10, 70],
  [20, 8],
  [35, 1],
] as const;

/** Everyday English words with rough counts in a million words: Zipf's law for the commonest, and then by tier. */
export function englishFrequencies(): Vocabulary {
  const words = [...COMMONEST];
  const counts = words.map((_, rank) => Math.round(110_000 / (rank + 2)));
  for (const [tier, perMillion] of PER_MILLION) {
    for (const word of wordsOfTier(tier)) {
      words.push(word);
      // Within a tier the short words are the common ones.
      counts.push((perMillion * 36) / Math.max(word.length, 4) ** 2);
    }
  }
  return { words, counts };
}
