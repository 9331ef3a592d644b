import { ok, type Random, type Refusal, refuse, type Result, seededRandom, shuffled } from '@wordmill/kernel';
import { isEnglish } from '../analyses/readability';
import { wordList } from '../analyses/word-list';
import type { Book, Corpus } from '../corpus/corpus';
import type { WordFilter } from '../stop-words/word-filter';
import { collect } from './sheet-sections';
import { type Cryptogram, type Ladder, makeCryptogram, makeLadders, makeShuffles, type Shuffle } from './sheet-puzzles';
import { type Example, examplesOf, sentenceOf } from './sheet-sentences';
import { characteristicWords } from './sheet-words';

/** The puzzles of a sheet, with their answers. A kind that the book has no material for is empty. */
export type Sheet = Readonly<{
  gaps: readonly Example[];
  shuffles: readonly Shuffle[];
  ladders: readonly Ladder[];
  cryptogram: Cryptogram | undefined;
}>;

export type SheetOptions = Readonly<{
  seed: string;
  /** How many words get a sentence. */
  words: number;
  against: Corpus;
  /** Words that may not be asked for: stop words, and the teacher's own. */
  keep: WordFilter;
}>;

const SHUFFLES = 6;
const NEXT_BEST = 5;
const VOCABULARY = { offset: 0, limit: 50_000 };

/** A different sentence for each of the first words that have one. */
function chooseGaps(words: readonly string[], examples: Map<string, Example[]>, count: number): Example[] {
  const gaps: Example[] = [];
  for (const word of words) {
    if (gaps.length === count) break;
    // "Whale" and "whales" would fit each other's gaps.
    if (gaps.some((gap) => gap.word.startsWith(word) || word.startsWith(gap.word))) continue;
    const gap = examples.get(word)!.find((example) => !gaps.map(sentenceOf).includes(sentenceOf(example)));
    if (gap) gaps.push(gap);
  }
  return gaps;
}

/** Swaps a sentence that shows another's answer for one of the next best that does not, where there is one. */
function withoutGiveaways(gaps: readonly Example[], examples: Map<string, Example[]>): Example[] {
  const isDiscreet = ({ before, after }: Example): boolean =>
    !gaps.some(({ word }) => `${before} ${after}`.toLowerCase().includes(word));
  return gaps.map((gap) => examples.get(gap.word)!.slice(0, NEXT_BEST).find(isDiscreet) ?? gap);
}

/** Makes the puzzles of a sheet from a book. The same book, options and seed always make the same sheet. */
export async function makeSheet(book: Book, options: SheetOptions): Promise<Result<Sheet, Refusal<'too-little-text'>>> {
  const { seed, words: wanted, against, keep } = options;
  const chance = (purpose: string): Random => seededRandom(seed, 'sheet', purpose);
  const { rows: vocabulary } = await collect(wordList([book], () => true, 1, VOCABULARY));
  const ranking = await characteristicWords(book, against, vocabulary, keep);

  // The seed chooses among the best, and the rest stand by for words that have no usable sentence.
  const best = 2 * wanted + SHUFFLES;
  const words = [...shuffled(ranking.slice(0, best), chance('words')), ...ranking.slice(best)];
  const examples = await examplesOf(book, words, chance('sentences'));
  const gaps = withoutGiveaways(chooseGaps(words, examples, wanted), examples);

  const english = isEnglish(book.language);
  const unused = words.filter((word) => !gaps.some((gap) => gap.word === word));
  const shuffles = makeShuffles(unused, vocabulary, english, SHUFFLES, chance('shuffles'));
  if (gaps.length === 0 && shuffles.length === 0) {
    return refuse('too-little-text', `"${book.name}" has too few words of its own to make puzzles of.`);
  }
  const printed = new Set(gaps.map(sentenceOf));
  const spare = [0, 1, 2].flatMap((rank) => words.flatMap((word) => examples.get(word)![rank] ?? [])).map(sentenceOf);
  return ok({
    gaps,
    shuffles,
    ladders: makeLadders(vocabulary, english, chance('ladders')),
    cryptogram: makeCryptogram(
      spare.filter((sentence) => !printed.has(sentence)),
      chance('cipher'),
    ),
  });
}
