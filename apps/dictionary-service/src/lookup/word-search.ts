import { randomUUID } from 'node:crypto';
import { type dictionaryCalls, Problem, type RequestOf } from '@wordmill/contracts';
import type { WordSearch } from '@wordmill/lexicon';

const DEFAULT_LIMIT = 10_000;
const DEFAULT_RANDOM_LIMIT = 10;

export type WordQuery = RequestOf<typeof dictionaryCalls.findWords>;

// A cursor holds the seed and the last word, and a version of its own.
const CURSOR_FORMAT = 1;

/** The cursor of the page that follows `after`. */
export function cursorAfter({ seed }: WordSearch, after: string): string {
  return Buffer.from(JSON.stringify([CURSOR_FORMAT, seed, after])).toString('base64url');
}

function readCursor(cursor: string): Pick<WordSearch, 'seed' | 'after'> {
  try {
    const [format, seed, after] = JSON.parse(Buffer.from(cursor, 'base64url').toString()) as unknown[];
    if (format === CURSOR_FORMAT && typeof seed === 'string' && typeof after === 'string') return { seed, after };
  } catch {
    // Refused below, as a cursor of the wrong shape is.
  }
  throw new Problem('malformed-request', 'cursor: must be the `next` of an earlier page');
}

/** The search that a query means, with its defaults filled in. */
export function searchOf(query: WordQuery): WordSearch {
  const { anagram, letters, pattern, length, minLength = length, maxLength = length, seed, cursor } = query;
  const order = query.order ?? (seed !== undefined ? 'random' : letters !== undefined ? 'longest' : 'alphabetical');
  return {
    anagram,
    letters,
    pattern,
    minLength: minLength && Math.max(minLength, length ?? 0),
    maxLength: maxLength && Math.min(maxLength, length ?? Infinity),
    order,
    limit: query.limit ?? (order === 'random' ? DEFAULT_RANDOM_LIMIT : DEFAULT_LIMIT),
    seed: order === 'random' ? String(seed ?? randomUUID().slice(0, 8)) : '',
    ...(cursor && readCursor(cursor)),
  };
}

const HYPHENS_SEPARATE = 'Hyphens separate words, so no word holds one: "well-known" is "well" and "known".';

/** Hints for a search that cannot find what its user seems to want. */
export function noticesOf({ anagram, letters, pattern }: WordQuery): { notices?: string[] } {
  const isHyphenated =
    /[-‐‑]/.test(pattern ?? '') || [anagram, letters].some((tiles) => /\p{L}[-‐‑]\p{L}/u.test(tiles ?? ''));
  return isHyphenated ? { notices: [HYPHENS_SEPARATE] } : {};
}
