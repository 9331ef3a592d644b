import { ok, type Result } from '@wordmill/kernel';
import { isSlur } from '../english/slurs';
import type { FormatRefusal } from '../format';
import { hashText } from '../hash';
import { type BlockRun, wordsOfRun } from '../vocabulary/block-run';
import { lengthOf } from './letters';
import { type WordFilter, wordTest } from './word-filter';

/** One page of a search: which words, in what order, and where the page starts. */
export type WordSearch = WordFilter &
  Readonly<{
    order: 'alphabetical' | 'longest' | 'random';
    /** Fixes the random order. */
    seed: string;
    /** The last word of the page before. */
    after?: string;
    limit: number;
  }>;

type Placed = Readonly<{ word: string; rank: number }>;

// A word's place depends on the word alone, even in random order, so pieces and books can be searched apart.
function placer({ order, seed }: WordSearch): (word: string) => Placed {
  const salt = hashText(seed);
  if (order === 'random') return (word) => ({ word, rank: hashText(word, salt) });
  return (word) => ({ word, rank: order === 'longest' ? -lengthOf(word) : 0 });
}

function byPlace(a: Placed, b: Placed): number {
  if (a.rank !== b.rank) return a.rank - b.rank;
  let at = 0;
  while (at < a.word.length && a.word[at] === b.word[at]) at++;
  return (a.word.codePointAt(at) ?? -1) - (b.word.codePointAt(at) ?? -1);
}

/**
 * The page of a search so far, after looking through one more run of a vocabulary. Start with no words found.
 * Words drawn at random are never slurs. Memory is bounded by the run and the page.
 */
export function findWords(
  run: BlockRun,
  search: WordSearch,
  found: readonly string[],
): Result<string[], FormatRefusal> {
  const vocabulary = wordsOfRun(run);
  if (!vocabulary.ok) return vocabulary;
  const [test, place] = [wordTest(search), placer(search)];
  const page = found.map(place);
  const after = search.after === undefined ? undefined : place(search.after);
  const last = page[search.limit - 1];
  const known = new Set(found);
  for (const word of vocabulary.value.words) {
    if (!test(word)) continue;
    const placed = place(word);
    if ((after && byPlace(placed, after) <= 0) || (last && byPlace(placed, last) > 0) || known.has(word)) continue;
    if (search.order !== 'random' || !isSlur(word)) page.push(placed);
  }
  const best = page.sort(byPlace).slice(0, search.limit);
  return ok(best.map(({ word }) => word));
}
