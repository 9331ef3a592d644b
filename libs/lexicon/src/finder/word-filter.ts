import { normaliseWord } from '@wordmill/text';
import { isLetter, lengthOf, letterAt, widthOf } from './letters';
import { patternTest } from './pattern';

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

/** Tests whether a word can be spelt with these tiles, each used once at most. `?` is a blank for any letter. */
function rackTest(rack: string): (word: string) => boolean {
  const tiles = [...rack.replaceAll('?', '')].map((tile) => letterAt(tile, 0));
  const blanks = [...rack].length - tiles.length;
  const kinds = new Map([...new Set(tiles)].map((tile, kind) => [tile, kind]));
  const held = [...kinds.keys()].map((tile) => tiles.filter((other) => other === tile).length);
  const left = [...held];

  return (word) => {
    for (let kind = 0; kind < held.length; kind++) left[kind] = held[kind]!;
    let blanksLeft = blanks;
    for (let at = 0; at < word.length;) {
      const letter = letterAt(word, at);
      const kind = kinds.get(letter);
      if (kind !== undefined && left[kind]! > 0) left[kind]!--;
      else if (blanksLeft-- === 0 || !isLetter(letter)) return false;
      at += widthOf(letter);
    }
    return true;
  };
}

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
  if (pattern !== undefined) tests.push(patternTest(symbolsOf(pattern), isLetter));
  if (minLength !== undefined) tests.push((word) => lengthOf(word) >= minLength);
  if (maxLength !== undefined) tests.push((word) => lengthOf(word) <= maxLength);
  return (word) => tests.every((test) => test(word));
}
