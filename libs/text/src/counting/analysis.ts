import { compareWith, wordAt, type WordCount, type WordCounts } from '../vocabulary/word-counts';
import type { WordTable } from '../vocabulary/word-table';
import type { Totals } from './part';

/** A text's figures; docs/counting.md defines each. */
export interface Stats {
  words: number;
  tokens: number;
  distinct: number;
  sentences: number;
  sentencesByPunctuation: number;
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

/** The top words of a vocabulary in any order, so that `stats` alone needs no sort. */
function leadersOf(words: WordCounts): WordCount[] {
  const { size, bytes, offsets, counts } = words;
  const outranks = (a: number, b: number): boolean =>
    counts[a] === counts[b]
      ? compareWith(words, a, bytes.subarray(offsets[b], offsets[b + 1])) < 0
      : counts[a]! > counts[b]!;
  const leaders: number[] = [];
  for (let word = 0; word < size; word++) {
    let place = leaders.length;
    while (place > 0 && outranks(word, leaders[place - 1]!)) place--;
    if (place === TOP_WORDS) continue;
    leaders.splice(place, 0, word);
    if (leaders.length > TOP_WORDS) leaders.pop();
  }
  return leaders.map((word) => shortened({ word: wordAt(words, word), count: counts[word]! }));
}

export function statsOf(totals: Totals, table: WordTable): Stats {
  const words = table.unsorted();
  let tokens = 0;
  for (let word = 0; word < words.size; word++) tokens += words.counts[word]!;
  return {
    words: totals.words,
    tokens,
    distinct: words.size,
    sentences: totals.sentences.count,
    sentencesByPunctuation: totals.byPunctuation.count,
    top: leadersOf(words),
  };
}

export function analysisOf(totals: Totals, table: WordTable): Analysis {
  return { stats: statsOf(totals, table), counts: table.sorted() };
}
