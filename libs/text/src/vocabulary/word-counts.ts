import { decode, encode } from '../utf8';

/** A vocabulary sorted by code point. Word `i` is the UTF-8 in `bytes[offsets[i], offsets[i + 1])`. */
export type WordCounts = Readonly<{ size: number; bytes: Uint8Array; offsets: Uint32Array; counts: Float64Array }>;

/** The same in any order. Its arrays may be longer than `size` needs. */
export type UnsortedWords = Omit<WordCounts, 'counts'> & Readonly<{ counts: Uint32Array | Float64Array }>;

export type WordCount = Readonly<{ word: string; count: number }>;

/** The word at a place in the order. */
export function wordAt({ bytes, offsets }: Pick<WordCounts, 'bytes' | 'offsets'>, index: number): string {
  return decode(bytes, offsets[index]!, offsets[index + 1]!);
}

/** Negative if the word at `index` comes before `word` by code point, zero if it is that word. */
function compareWith({ bytes, offsets }: WordCounts, index: number, word: Uint8Array): number {
  const start = offsets[index]!;
  const length = offsets[index + 1]! - start;
  for (let i = 0; i < length && i < word.length; i++) {
    if (bytes[start + i] !== word[i]) return bytes[start + i]! - word[i]!;
  }
  return length - word.length;
}

/** How often a word, in its normal spelling, occurs. */
export function countOf(vocabulary: WordCounts, word: string): number {
  const wanted = encode(word);
  for (let low = 0, high = vocabulary.size; low < high;) {
    const middle = (low + high) >>> 1;
    const order = compareWith(vocabulary, middle, wanted);
    if (order === 0) return vocabulary.counts[middle]!;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** The commonest words that `keep` accepts, by count, ties by code point. */
export function topWords(vocabulary: WordCounts, limit: number, keep?: (word: string) => boolean): WordCount[] {
  const { size, counts } = vocabulary;
  const ranked = (indexes: number[]): number[] =>
    indexes.sort((a, b) => counts[b]! - counts[a]! || a - b).slice(0, limit);
  let best: number[] = [];
  let toBeat = -1;
  for (let i = 0; i < size && limit > 0; i++) {
    if (counts[i]! <= toBeat || keep?.(wordAt(vocabulary, i)) === false) continue;
    if (best.push(i) < 2 * limit) continue;
    best = ranked(best);
    toBeat = counts[best.at(-1)!]!;
  }
  return ranked(best).map((i) => ({ word: wordAt(vocabulary, i), count: counts[i]! }));
}
