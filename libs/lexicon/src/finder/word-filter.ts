import { normaliseWord } from '@wordmill/text';
import { lengthOf } from './letters';
import { patternTest } from './pattern';
import { rackTest } from './rack';

/** What a word must be like, as a user typed it. Every condition that is given must hold. */
export type WordFilter = Readonly<{
  /** Uses exactly these letters, and is not this very word. */
  anagram?: string;
  /** Uses some or all of these letters. */
  letters?: string;
  /** `?` is one letter and `*` any number. */
  pattern?: string;
  minLength?: number;
  maxLength?: number;
}>;

// Crossword solvers also write an unknown letter as a dot or an underscore.
const symbolsOf = (typed: string): string => normaliseWord(typed).replace(/\s/g, '').replace(/[._]/g, '?');
const tilesOf = (typed: string): string => symbolsOf(typed).replace(/[-,]/g, '').replaceAll('*', '?');

function anagramTest(typed: string): (word: string) => boolean {
  const tiles = tilesOf(typed);
  const [length, spells] = [lengthOf(tiles), rackTest(tiles)];
  return (word) => word.length >= length && spells(word) && lengthOf(word) === length && word !== tiles;
}

/** The test of normalised words that a filter describes. It takes time linear in the word. */
export function wordTest({ anagram, letters, pattern, minLength, maxLength }: WordFilter): (word: string) => boolean {
  const tests: ((word: string) => boolean)[] = [];
  if (anagram !== undefined) tests.push(anagramTest(anagram));
  if (letters !== undefined) tests.push(rackTest(tilesOf(letters)));
  if (pattern !== undefined) tests.push(patternTest(symbolsOf(pattern)));
  if (minLength !== undefined) tests.push((word) => lengthOf(word) >= minLength);
  if (maxLength !== undefined) tests.push((word) => lengthOf(word) <= maxLength);
  return (word) => tests.every((test) => test(word));
}
