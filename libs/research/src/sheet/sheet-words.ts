import { type Commonness, commonness, isSlur } from '@wordmill/lexicon';
import { isAllLetters, lettersOf } from '@wordmill/puzzles';
import { isCommoner, logLikelihood } from '../analyses/keyness';
import { keywords } from '../analyses/keywords';
import { isEnglish } from '../analyses/readability';
import type { ListedWord } from '../analyses/word-list';
import type { Book, Corpus } from '../corpus/corpus';
import type { WordFilter } from '../stop-words/word-filter';
import { collect } from '../tables/collect';

const MOST_WORDS = 80;
const LONGEST_WORD = 16;
const IDEOGRAPHIC = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;

/**
 * A rough guess at how often a word of each tier comes in a million words of English. The first tier spans "time" to
 * "wrist", so its guess is high, to keep everyday words off the sheet.
 */
const PER_MILLION: Record<Commonness, number> = { 10: 900, 20: 40, 35: 8, 40: 4, 50: 2, 55: 2, 60: 2, 70: 2 };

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

/**
 * The words that mark a book out and suit a class, the most characteristic first: against other books if some are
 * given, else against general English, else (in other languages) the commonest that are no stop words.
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
  const english = isEnglish(book.language);
  return vocabulary
    .filter(({ word }) => keep(word))
    .map((row) => ({ word: row.word, score: english ? keynessInEnglish(row, book.stats.tokens) : row.count }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_WORDS)
    .map(({ word }) => word);
}
