import { seededRandom } from '@wordmill/kernel';
import { STANDARD_LAYOUT } from './board/layout';
import { newGame } from './game/game';
import { type RuleOptions, rulesFrom, STANDARD_RULES } from './rules';
import { must, refusalOf } from './testing/games';
import { allTiles, tileSetOf, valueOf } from './tiles/tile-set';

const count = (layout: readonly string[], symbol: string) => layout.join('').split(symbol).length - 1;
const rows = (first: string) => [first, '.....', '.....', '.....', '.....'];

describe('the standard game', () => {
  it('has 8 triple words, 16 double words and the star, 12 triple letters and 24 double letters', () => {
    expect(Array.from('TD*td').map((symbol) => count(STANDARD_LAYOUT, symbol))).toEqual([8, 16, 1, 12, 24]);
  });

  it('has 100 tiles worth 187, two of them blank', () => {
    const bag = allTiles(STANDARD_RULES.tiles);
    expect([bag.length, valueOf(bag, STANDARD_RULES.tiles), bag.lastIndexOf('?') + 1]).toEqual([100, 187, 2]);
  });

  it('is what no options give', () => {
    expect(must(rulesFrom({}))).toEqual(STANDARD_RULES);
  });
});

describe('house rules', () => {
  it('take the blanks out of a classroom game, whose other rules can still be changed', () => {
    const rules = must(rulesFrom({ rules: 'classroom', bonus: 10 }));
    expect(allTiles(rules.tiles)).toMatch(/^[A-Z]{98}$/);
    expect(rules).toMatchObject({ bonus: 10, premiums: 'always' });
  });

  it('lay out any odd size symmetrically around one star, and 15 as the standard board', () => {
    expect(must(rulesFrom({ size: 15 })).layout).toEqual(STANDARD_LAYOUT);
    for (let size = 5; size <= 25; size += 2) {
      const { layout } = must(rulesFrom({ size }));
      expect([layout.length, count(layout, '*'), count(layout, 'T')]).toEqual([size, 1, 8]);
      expect(layout.map((_, column) => layout.map((row) => row[column]).join(''))).toEqual(layout.toReversed());
    }
  });

  it.each<[RuleOptions, string]>([
    [{ size: 14 }, 'odd'],
    [{ size: 27 }, '5 to 25'],
    [{ size: 7, layout: rows('..*..') }, 'not 7 by 7'],
    [{ layout: [] }, '5 to 26'],
    [{ layout: rows('.....') }, 'has 0'],
    [{ layout: rows('*...*') }, 'has 2'],
    [{ layout: rows('..*...') }, 'Row 2'],
    [{ layout: rows('..*.x') }, '"x"'],
    [{ rackSize: 1 }, 'rackSize'],
    [{ bonus: -1 }, 'bonus'],
    [{ tiles: { a: { count: 9, value: 1 } } }, '"a"'],
    [{ tiles: { CH: { count: 9, value: 1 } } }, '"CH"'],
    [{ tiles: { 字: { count: 9, value: 1 } } }, '"字"'],
    [{ tiles: { A: { count: -1, value: 1 } } }, 'Tile A'],
    [{ tiles: tileSetOf('A20=1 ?2=3') }, 'blank'],
    [{ tiles: tileSetOf('?20=0') }, '0 letters'],
    [{ tiles: tileSetOf('A401=1') }, '400'],
  ])('refuse %j and say why', (options, words) => {
    expect(refusalOf(rulesFrom(options))).toMatchObject({
      code: 'bad-options',
      detail: expect.stringContaining(words),
    });
  });

  it('refuse a bag that cannot fill the racks', () => {
    const rules = must(rulesFrom({ tiles: tileSetOf('A20=1') }));
    expect(refusalOf(newGame(rules, 3, seededRandom(1)))?.detail).toBe('20 tiles cannot fill 3 racks of 7.');
  });
});
