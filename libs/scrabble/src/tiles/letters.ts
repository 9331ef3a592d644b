import { withoutAccents } from '@wordmill/puzzles';
import { LONG_TILES, longTileOf, readTiles, tileLabel } from './faces';

/*
 * A board tells a tile from a blank by case, so each letter needs exactly one upper-case and one lower-case character.
 * Unicode's own mapping falls short three times: ß becomes SS (its tile is ẞ), σ and ς share Σ, and Turkish pairs I with
 * ı and İ with i. A tile set that has İ is taken to be Turkish in this respect.
 */

/** The letters in play, as the keys of a tile set. */
type Letters = Readonly<Record<string, unknown>>;

/** A blank on a rack. */
export const BLANK = '?';

/** Whether a character can be printed on a tile: an upper-case letter with a lower case of its own. */
export function isTileLetter(character: string): boolean {
  if (character.length !== 1 || !/\p{Lu}/u.test(character)) return false;
  const lower = blankFor(character, {});
  return lower !== character && (character === 'İ' || faceOf(lower, {}) === character);
}

/** Whether a character on a board, or in a written play, is a blank. */
export function isBlank(tile: string): boolean {
  return tile !== tile.toUpperCase() || tile === longTileOf(tile)?.blank;
}

/** The upper-case letter that a tile, a blank or a letter of a word shows. */
export function faceOf(letter: string, tiles: Letters): string {
  if (letter === 'ß') return 'ẞ';
  if (letter === 'i' && 'İ' in tiles) return 'İ';
  const upper = longTileOf(letter)?.tile ?? letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** How a blank that stands for this letter is written. */
export function blankFor(face: string, tiles: Letters): string {
  if (face === 'İ') return 'i';
  return face === 'I' && 'İ' in tiles ? 'ı' : (longTileOf(face)?.blank ?? face.toLowerCase());
}

/** The letters that tiles show, blanks included, in upper case. */
export function facesOf(letters: string, tiles: Letters): string {
  let faces = '';
  for (const letter of letters) faces += faceOf(letter, tiles);
  return faces;
}

/** The word that a run of tiles spells, as a book's vocabulary holds it: in lower case, with a final σ as ς. */
export function wordOfTiles(run: string, tiles: Letters): string {
  let word = '';
  for (const face of facesOf(run, tiles)) word += blankFor(face, tiles);
  return tileLabel(word).replace(/(?<=.)σ$/, 'ς');
}

/** The tiles that a player names, as of a rack or an exchange: in either case, and with any spaces. */
export function typedTiles(typed: string, tiles: Letters): string {
  return facesOf(readTiles(typed.replace(/\s/g, '')), tiles);
}

/** A word as a language's own tiles spell it: a letter that has no tile loses its accent, and CH is one tile. */
function clubSpelling(word: string, tiles: Letters): string {
  const plain = word.replace(/[^a-z]/g, (letter) => (faceOf(letter, tiles) in tiles ? letter : withoutAccents(letter)));
  const join = (faces: string, { face, tile }: (typeof LONG_TILES)[number]): string =>
    tile in tiles ? faces.replaceAll(face, tile) : faces;
  return LONG_TILES.reduce(join, facesOf(plain, tiles));
}

/**
 * The tiles that spell a word of a book, or `undefined` if this tile set cannot. It is the reverse of `wordOfTiles`,
 * except that with a `language`'s official tiles several words may be spelt alike.
 */
export function tilesOfWord(word: string, tiles: Letters, language?: string): string | undefined {
  const faces = language ? clubSpelling(word, tiles) : facesOf(word, tiles);
  for (const face of faces) if (face === BLANK || !(face in tiles)) return undefined;
  return language || wordOfTiles(faces, tiles) === word ? faces : undefined;
}
