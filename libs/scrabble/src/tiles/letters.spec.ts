import { blankFor, faceOf, isBlank, isTileLetter, tilesOfWord, wordOfTiles } from './letters';
import { ENGLISH_TILES, tileSetOf } from './tile-set';

const setOf = (letters: string) => tileSetOf([...letters].map((letter) => `${letter}1=1`).join(' '));

describe('letters on tiles', () => {
  it.each([
    ['straße', 'STRAẞE'],
    ['σοφός', 'ΣΟΦΌΣ'],
    ['ılık', 'ILIK', 'İ'],
    ['kişi', 'KİŞİ'],
    ['été', 'ÉTÉ'],
    ['ёлка', 'ЁЛКА'],
  ])('spell %s with one tile a letter, as %s, and read back the same', (word, faces, more = '') => {
    const tiles = setOf(faces + more);
    expect(tilesOfWord(word, tiles)).toBe(faces);
    expect(wordOfTiles(faces, tiles)).toBe(word);
    expect(wordOfTiles([...faces].map((face) => blankFor(face, tiles)).join(''), tiles)).toBe(word);
  });

  it.each(['café', "don't", 'ılık', 'ſo', 'a?', 'b2'])('cannot spell %s with English tiles', (word) => {
    expect(tilesOfWord(word, ENGLISH_TILES)).toBeUndefined();
  });

  it('tell tile from blank by case for every character that can be a tile', () => {
    const faces = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter(isTileLetter);
    const confused = faces.filter((face) => {
      const blank = blankFor(face, { [face]: 1 });
      return isBlank(face) || !isBlank(blank) || blank.length !== 1 || faceOf(blank, { [face]: 1 }) !== face;
    });
    expect(faces.length).toBeGreaterThan(1000);
    expect(confused).toEqual([]);
  });
});
