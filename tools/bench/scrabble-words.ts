import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { englishWords } from '@wordmill/lexicon';
import type { BookWords } from '@wordmill/scrabble-bots';
import { analyseText, wordAt } from '@wordmill/text';
import { MOBY_DICK_FOLDER } from './moby-dick';

/** The file that holds all of Moby-Dick. */
export const NOVEL = join(MOBY_DICK_FOLDER, 'data.txt');

/** The vocabulary of a UTF-8 book or word list, or without a file, of `english`. */
export function wordsOf(file?: string): BookWords {
  if (file === undefined) return { words: englishWords() };
  const analysis = analyseText(readFileSync(file));
  if (!analysis.ok) throw new Error(analysis.error.detail);
  const vocabulary = analysis.value.counts;
  return { words: Array.from(vocabulary.counts, (_, index) => wordAt(vocabulary, index)), counts: vocabulary.counts };
}
