import { englishWords } from '@wordmill/lexicon';
import fc from 'fast-check';
import { must, refusalOf } from '../testing/games';
import { tilesFromWords } from './book-tiles';
import { allTiles, alphabetOf, checkTileSet, ENGLISH_TILES } from './tile-set';

const tilesOf = (text: string) => tilesFromWords(text.split(' '));
const range = (first: number, length: number) =>
  Array.from({ length }, (_, i) => String.fromCharCode(first + i)).join('');

describe('tiles from a book', () => {
  it('come close to the English set for English words', () => {
    const tiles = must(tilesFromWords(englishWords().filter((word, index) => index % 20 === 0 && word.length < 9)));
    expect(alphabetOf(tiles)).toEqual(alphabetOf(ENGLISH_TILES));
    expect([tiles.E!.value, tiles.Q!.count, tiles['?']!.count]).toEqual([1, 1, 2]);
    expect(tiles.Q!.value).toBeGreaterThanOrEqual(8);
    expect(tiles.E!.count).toBeGreaterThanOrEqual(10);
  });

  it('give accented letters tiles of their own', () => {
    expect(alphabetOf(must(tilesOf('été mère ça')))).toEqual(Array.from('AEMRTÇÈÉ'));
  });

  it('leave a very rare letter to the blanks', () => {
    expect(must(tilesOf(`${'banana '.repeat(300)}añ`)).Ñ).toEqual({ count: 0, value: 10 });
  });

  it('leave out the French in a Russian book, numbers, and words that no tiles could spell', () => {
    expect(alphabetOf(must(tilesOf("мир мира мирами oui 1812 d'ж я")))).toEqual(Array.from('АИМР'));
  });

  it('give ß one tile, σ and ς the same, and ı and i one each', () => {
    expect(alphabetOf(must(tilesOf('maß')))).toEqual(Array.from('AMẞ'));
    expect(alphabetOf(must(tilesOf('σας')))).toEqual(Array.from('ΑΣ'));
    expect(alphabetOf(must(tilesOf('kır kir')))).toEqual(Array.from('IKRİ'));
  });

  it.each([
    ['Chinese', '西游 记者 the', 'no upper and lower case'],
    ['Arabic', 'كتاب قلم', 'no upper and lower case'],
    ['Hindi', 'किताब पानी', 'no upper and lower case'],
    ['a script with too many letters', range(0x61, 26) + range(0x1ea1, 90).toLowerCase(), '62 at most'],
    ['a book of numbers', '1 22 333', 'english'],
  ])('are refused for %s, with the reason', (_, text, words) => {
    expect(refusalOf(tilesOf(text))).toMatchObject({ code: 'unplayable-book', detail: expect.stringContaining(words) });
  });

  it('are a valid bag of 100 in which a commoner letter is never worth more, or a refusal, for any words', () => {
    const word = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-zßıςσéжǆµ]{1,9}$/));
    const property = fc.property(fc.array(word, { maxLength: 40 }), (words) => {
      const result = tilesFromWords(words);
      if (!result.ok) {
        expect(result.error.code).toBe('unplayable-book');
        return;
      }
      const tiles = must(checkTileSet(result.value));
      const kinds = alphabetOf(tiles).map((letter) => tiles[letter]!);
      expect(allTiles(tiles)).toHaveLength(100);
      expect(kinds.some((a) => kinds.some((b) => a.count > b.count && a.value > b.value))).toBe(false);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
