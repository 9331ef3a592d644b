import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { refuseFor } from '../faults';
import { BLANK, faceOf, isTileLetter } from './letters';
import { TILE_LIMITS, type TileSet } from './tile-set';

const LETTER_TILES = 98;
const BLANKS = 2;
const TOP_VALUE = 10;

/** A letter rarer than this share would sit on a rack all game. It gets no tile, and a blank can stand for it. */
const RAREST_TILE = 0.001;

/** Value grows with rarity to this power, which gives English words about the values of the English set. */
const RARITY_POWER = 0.55;

const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Armenian', 'Georgian'].map(
  (name) => new RegExp(`\\p{sc=${name}}`, 'u'),
);

type Tally = readonly (readonly [face: string, count: number])[];

const sumOf = (tally: Tally): number => tally.reduce((sum, [, count]) => sum + count, 0);

/** The letters of the words that could be played, by their faces, commonest first. */
function tallyLetters(words: Iterable<string>): Tally {
  const letters = new Map<string, number>();
  for (const word of words) {
    if (!/^[\p{L}\p{M}]{2,}$/u.test(word)) continue;
    for (const letter of word) letters.set(letter, (letters.get(letter) ?? 0) + 1);
  }
  // A few Turkish names in another language's book do not make its I dotless.
  const dotless = (letters.get('ı') ?? 0) > (letters.get('i') ?? 0) / 20;
  if (!dotless) letters.delete('ı');
  const faces = new Map<string, number>();
  for (const [letter, count] of letters) {
    const face = faceOf(letter, dotless ? { İ: true } : {});
    faces.set(face, (faces.get(face) ?? 0) + count);
  }
  return [...faces].sort(([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1));
}

/** The letters of the commonest script: the French in a Russian novel gets no tiles. */
function mainScript(tally: Tally): Tally {
  const scriptOf = (face: string): number => SCRIPTS.findIndex((script) => script.test(face));
  const groups = [-1, ...SCRIPTS.keys()].map((script) => tally.filter(([face]) => scriptOf(face) === script));
  return groups.reduce((best, group) => (sumOf(group) > sumOf(best) ? group : best));
}

/** One tile for each letter, then each further tile to the letter that is most short of its share (Sainte-Laguë). */
function apportion(tally: Tally): number[] {
  const counts = tally.map(() => 1);
  for (let given = counts.length; given < LETTER_TILES; given++) {
    const claims = tally.map(([, count], index) => count / (counts[index]! + 0.5));
    counts[claims.indexOf(Math.max(...claims))]!++;
  }
  return counts;
}

/**
 * A bag of 100 tiles for a vocabulary: letters in the proportions that its distinct words have them, rarer ones worth
 * more. An accented letter is a tile of its own, so a word on the board is spelt as the book spells it.
 */
export function tilesFromWords(words: Iterable<string>): Result<TileSet, Refusal<'unplayable-book'>> {
  const all = tallyLetters(words);
  if (all.length === 0) {
    const detail = 'The books have no word of two letters or more to make tiles from. Add "english".';
    return refuseFor('unplayable-book', detail, { reason: 'no-words' });
  }
  const cased = all.filter(([face]) => isTileLetter(face));
  if (sumOf(cased) < sumOf(all) / 2) {
    const sample = all
      .filter(([face]) => !isTileLetter(face))
      .slice(0, 3)
      .map(([face]) => face)
      .join(' ');
    return refuse(
      'unplayable-book',
      `The books' script (${sample}) has no upper and lower case, which the board needs to tell a tile from a blank.`,
    );
  }
  const letters = mainScript(cased);
  const total = sumOf(letters);
  const common = letters.filter(([, count]) => count >= total * RAREST_TILE);
  if (common.length > TILE_LIMITS.letters) {
    return refuse(
      'unplayable-book',
      `The books use ${common.length} letters often, and a tile set has ${TILE_LIMITS.letters} at most.`,
    );
  }
  const counts = apportion(common);
  const commonest = letters[0]![1];
  const kinds = letters.slice(0, TILE_LIMITS.letters).map(([face, count], index) => {
    const value = Math.min(TOP_VALUE, Math.round((commonest / count) ** RARITY_POWER));
    return [face, { count: counts[index] ?? 0, value }] as const;
  });
  return ok({
    ...Object.fromEntries(kinds.sort(([a], [b]) => (a < b ? -1 : 1))),
    [BLANK]: { count: BLANKS, value: 0 },
  });
}
