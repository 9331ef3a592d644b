import { type Commonness, commonness, isSlur } from '@wordmill/lexicon';
import { isAllLetters, lettersOf } from '@wordmill/puzzles';
import { isCommoner, logLikelihood } from '../analyses/keyness';
import { keywords } from '../analyses/keywords';
import { isEnglish } from '../analyses/readability';
import type { ListedWord } from '../analyses/word-list';
import type { Book, Corpus } from '../corpus/corpus';
import type { WordFilter } from '../stop-words/word-filter';
import { collect, indexSections } from './sheet-sections';

const MOST_WORDS = 80;
const LONGEST_WORD = 16;
const MOST_WEIGHED = 2000;
const PARTS = 20;
const IDEOGRAPHIC = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;

/**
 * A rough guess at how often a word of each tier comes in a million words of English. The first tier spans "time" to
 * "wrist", so its guess is high, to keep everyday words off the sheet.
 */
const PER_MILLION: Record<Commonness, number> = { 10: 3000, 20: 60, 35: 8, 40: 4, 50: 2, 55: 2, 60: 2, 70: 2 };

function isFitForClass(word: string): boolean {
  const letters = lettersOf(word).length;
  const shortest = IDEOGRAPHIC.test(word) ? 2 : 4;
  return letters >= shortest && letters <= LONGEST_WORD && isAllLetters(word) && !isSlur(word);
}

/** Names and misprints are in no tier, so they come last. */
function keynessInEnglish({ word, count }: ListedWord, tokens: number): number {
  const tier = commonness(word);
  if (tier === undefined) return -1;
  const [book, english] = [
    { count, tokens },
    { count: 100 * PER_MILLION[tier], tokens: 100e6 },
  ];
  return isCommoner(book, english) ? logLikelihood(book, english) : 0;
}

/** What a book is about comes in bursts, and filler evenly: the log-likelihood of each word against an even spread. */
async function burstinessOf(book: Book, words: readonly ListedWord[]): Promise<number[]> {
  const counts = new Map(words.map(({ word }) => [word, new Float64Array(PARTS)]));
  let tokensBefore = 0;
  for await (const section of indexSections(book.text, book.language)) {
    const countsOf = section.words.map((word) => counts.get(word));
    for (let at = section.from; at < section.to; at++) {
      const parts = countsOf[section.ids[at]!];
      if (parts) parts[Math.floor(((tokensBefore + at - section.from) * PARTS) / book.stats.tokens)]!++;
    }
    tokensBefore += section.to - section.from;
  }
  return words.map(({ word, count }) =>
    counts.get(word)!.reduce((sum, seen) => sum + (seen && seen * Math.log((seen * PARTS) / count)), 0),
  );
}

/**
 * The words that mark a book out and suit a class, the most characteristic first: against other books if some are
 * given, else against general English, else (in other languages) those that come in bursts.
 */
export async function characteristicWords(
  book: Book,
  against: Corpus,
  vocabulary: readonly ListedWord[],
  isContentWord: WordFilter,
): Promise<string[]> {
  const keep = (word: string): boolean => isContentWord(word) && isFitForClass(word);
  if (against.length > 0) {
    const page = { offset: 0, limit: MOST_WORDS };
    const { rows } = await collect(keywords([book], against, keep, { direction: 'more', minCount: 1 }, page));
    return rows.map(({ word }) => word);
  }
  const candidates = vocabulary.filter(({ word }) => keep(word));
  const scores = isEnglish(book.language)
    ? candidates.map((row) => keynessInEnglish(row, book.stats.tokens))
    : await burstinessOf(book, candidates.slice(0, MOST_WEIGHED));
  return [...scores.keys()]
    .sort((a, b) => scores[b]! - scores[a]!)
    .slice(0, MOST_WORDS)
    .map((i) => candidates[i]!.word);
}
