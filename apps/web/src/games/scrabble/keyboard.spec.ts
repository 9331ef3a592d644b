import {
  alphabetOf,
  officialTiles,
  readTiles,
  STANDARD_RULES,
  TILE_LANGUAGES,
  tileLabel,
  type TileLanguage,
  tilesOfWord,
  withTiles,
  writeTiles,
} from '@wordmill/scrabble';
import fc from 'fast-check';
import { tilesIn } from '../analysis/position';
import { deal, NO_DRAFT } from './draft';
import { type Typed, typeKey } from './keyboard';

const rulesIn = (language?: TileLanguage) =>
  language ? { ...STANDARD_RULES, language, tiles: officialTiles(language) } : STANDARD_RULES;

function type(keys: string, rack: string, language?: TileLanguage, row = '........') {
  const draft = deal(NO_DRAFT, [readTiles(row)], readTiles(rack));
  const start: Typed = { draft: { ...draft, cursor: { row: 0, column: 0, direction: 'across' } } };
  const typed = [...keys].reduce((now, key) => typeKey(now, key, false, rulesIn(language)), start);
  return [writeTiles(withTiles(draft.board, typed.draft.laid)[0]!), typed.missing];
}

describe('typing a word', () => {
  it.each([
    ['through a tile on the board', 'farm', '?AFM', undefined, '..R.', 'FARM'],
    ['past a tile on the board', 'fam', '?AFM', undefined, '..R.', 'FARM'],
    ['from a tile on the board', 'ram', '?AMR', undefined, 'R...', 'RAM.'],
    ['with a letter doubled after the board’s', 'ball', 'ABL', undefined, '..L.', 'BALL'],
    ['with French accents', 'été', 'EET', 'french', '....', 'ETE.'],
    ['with ß', 'maß', 'AMSS', 'german', '....', 'MASS'],
    ['with CH, though the rack has no C', 'ocho', '[CH]OO', 'spanish', '....', 'O[CH]O.'],
    ['with CH, and spends no blank on its C', 'ocho', '?[CH]O', 'spanish', '....', 'O[CH]o.'],
    ['with a blank for LL', 'ella', '?AEL', 'spanish', '....', 'E[ll]A.'],
    ['through a CH on the board', 'ocho', 'COO', 'spanish', '.[CH]..', 'O[CH]O.'],
    ['with L·L, by a full stop', 'il.la', 'AIL[L·L]', 'catalan', '....', 'I[L·L]A.'],
    ['with two Ls and a QU', 'quell', '[QU]ELL', 'catalan', '....', '[QU]ELL'],
  ] as const)('%s', (_, keys, rack, language, row, expected) => {
    expect(type(keys, rack, language, row)).toEqual([expected, undefined]);
  });

  it('names the whole tile that the rack lacks', () => {
    expect(type('och', 'CHO', 'spanish', '...')).toEqual(['O..', 'CH']);
  });

  it('lays the tiles that the rules spell the word with', () => {
    const words = fc.constantFrom(...TILE_LANGUAGES).chain((language) => {
      const faces = alphabetOf(officialTiles(language)).map((tile) => tileLabel(tile).toLowerCase());
      return fc.tuple(fc.constant(language), fc.array(fc.constantFrom(...faces), { minLength: 1, maxLength: 7 }));
    });
    const property = fc.property(words, ([language, faces]) => {
      const word = faces.join('');
      const tiles = writeTiles(tilesOfWord(word, officialTiles(language), language)!);
      expect(type(word, tiles, language)[0]!.replaceAll('.', '')).toBe(tiles);
    });
    fc.assert(property, { seed: 18, numRuns: 300 });
  });
});

describe('typing on the analysis board', () => {
  it.each([
    ['chico', 'word', '[CH]ICO'],
    ['chICo', 'word', '[ch]ICo'],
    ['[CH]ñ c h?', 'rack', '[CH]ÑCH?'],
    ['kilo', 'word', undefined],
    ['a?', 'word', undefined],
  ] as const)('reads “%s” as a %s', (text, as, expected) => {
    const tiles = tilesIn(text, rulesIn('spanish'), as);
    expect(tiles && writeTiles(tiles)).toBe(expected);
  });
});
