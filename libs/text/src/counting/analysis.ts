import { type UnsortedWords, wordAt, type WordCount, type WordCounts } from '../vocabulary/word-counts';
import type { WordTable } from '../vocabulary/word-table';
import type { Totals } from './part';

/** A text's figures; docs/counting.md defines each. */
export interface Stats {
  words: number;
  tokens: number;
  distinct: number;
  sentences: number;
  sentencesByPunctuation: number;
  /** Only for a text that is mostly Chinese or Japanese. */
  characters?: number | undefined;
  top: WordCount[];
}

export type Analysis = Readonly<{ stats: Stats; counts: WordCounts }>;

const TOP_WORDS = 10;
/** Keeps `stats` small enough to store and send, whatever the text. */
const LONGEST_TOP_WORD = 65_536;

function shortened({ word, count }: WordCount): WordCount {
  const letters = word.length > LONGEST_TOP_WORD ? [...word] : [];
  return { word: letters.length > LONGEST_TOP_WORD ? `${letters.slice(0, LONGEST_TOP_WORD).join('')}…` : word, count };
}

function precedes(bytes: Uint8Array, offsets: Uint32Array, a: number, b: number): boolean {
  for (let i = offsets[a]!, j = offsets[b]!; j < offsets[b + 1]!; i++, j++) {
    if (i === offsets[a + 1]) return true;
    if (bytes[i] !== bytes[j]) return bytes[i]! < bytes[j]!;
  }
  return false;
}

/** The numbers of the top words of a vocabulary in any order, so that `stats` alone needs no sort. */
function leadersOf({ size, bytes, offsets, counts }: UnsortedWords, top: number, among?: Uint32Array): number[] {
  const byRank = (a: number, b: number): number => counts[b]! - counts[a]! || (precedes(bytes, offsets, a, b) ? -1 : 1);
  let leaders: number[] = [];
  let [last, least] = [-1, 1];
  for (let i = 0, end = among?.length ?? size; i < end; i++) {
    const word = among ? among[i]! : i;
    if (counts[word]! < least) continue;
    if (counts[word] === least && last >= 0 && precedes(bytes, offsets, last, word)) continue;
    if (leaders.push(word) < 2 * top) continue;
    leaders = leaders.sort(byRank).slice(0, top);
    last = leaders.at(-1)!;
    least = counts[last]!;
  }
  return leaders.sort(byRank).slice(0, top);
}

/** Whether the UTF-8 at a position is a Chinese character or kana. */
const isCharacter = (bytes: Uint8Array, at: number): boolean =>
  (bytes[at]! >= 0xe3 && bytes[at]! <= 0xe9) || (bytes[at] === 0xf0 && bytes[at + 1]! >= 0xa0);

/** The figures of a text. `among` lists its words, if the vocabulary holds others too. */
export function statsOf(totals: Totals, words: UnsortedWords, top = TOP_WORDS, among?: Uint32Array): Stats {
  const { bytes, offsets, counts } = words;
  const distinct = among?.length ?? words.size;
  let [tokens, inCharacters, characters] = [0, 0, 0];
  for (let i = 0; i < distinct; i++) {
    const word = among ? among[i]! : i;
    tokens += counts[word]!;
    if (!isCharacter(bytes, offsets[word]!)) continue;
    inCharacters += counts[word]!;
    for (let at = offsets[word]!; at < offsets[word + 1]!; at++)
      if (isCharacter(bytes, at)) characters += counts[word]!;
  }
  return {
    words: totals.words,
    tokens,
    distinct,
    sentences: totals.sentences.count,
    sentencesByPunctuation: totals.byPunctuation.count,
    ...(inCharacters > tokens / 2 && { characters }),
    top: leadersOf(words, top, among).map((word) => shortened({ word: wordAt(words, word), count: counts[word]! })),
  };
}

export function analysisOf(totals: Totals, table: WordTable): Analysis {
  return { stats: statsOf(totals, table.unsorted()), counts: table.sorted() };
}
