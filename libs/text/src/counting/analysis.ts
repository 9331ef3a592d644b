import { topWords, type WordCount, type WordCounts } from '../vocabulary/word-counts';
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

export function analysisOf(totals: Totals, counts: WordCounts): Analysis {
  const stats = {
    words: totals.words,
    tokens: counts.counts.reduce((sum, count) => sum + count, 0),
    distinct: counts.size,
    sentences: totals.sentences.count,
    sentencesByPunctuation: totals.byPunctuation.count,
    top: topWords(counts, TOP_WORDS).map(shortened),
  };
  return { stats, counts };
}
