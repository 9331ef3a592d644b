import { rulesFrom, STANDARD_RULES } from '@wordmill/scrabble';
import { valueIn } from '../testing/positions';
import { featuresOf } from './features';
import { leaveValuesFor } from './leave-values';

describe('the value of a leave', () => {
  it('rests on tiles, repeats, pairs, the mix of vowels and the company of a blank', () => {
    expect(featuresOf('?EEQ').sort()).toEqual(['2v1c', '?', '?+3', '?E', '?Q', 'E', 'EE', 'EQ', 'Q']);
  });

  it('counts for less in a small book, and no more in a huge one than in a large one', () => {
    const blankIn = (words: number) => leaveValuesFor(STANDARD_RULES, words)('?');
    expect(blankIn(1000)).toBeLessThan(blankIn(100_000) / 2);
    expect(blankIn(1_000_000)).toBe(blankIn(100_000));
  });

  it.each([
    ['?', 'S'],
    ['S', ''],
    ['', 'Q'],
    ['QU', 'IQ'],
    ['AERST', 'AEIOU'],
    ['EI', 'II'],
  ])('is, as trained, greater for "%s" than for "%s"', (better, worse) => {
    const valueOf = leaveValuesFor(STANDARD_RULES, 100_000);
    expect(valueOf(better)).toBeGreaterThan(valueOf(worse));
  });

  it.each([
    ['?', 'О'],
    ['НО', 'ОО'],
    ['НОТ', 'НСТ'],
    ['Н', 'Щ'],
  ])('is, as estimated for Russian tiles, greater for "%s" than for "%s"', (better, worse) => {
    const common = Object.fromEntries(Array.from('АОНСТ').map((tile) => [tile, { count: 8, value: 1 }]));
    const tiles = { ...common, Щ: { count: 1, value: 10 }, '?': { count: 2, value: 0 } };
    const valueOf = leaveValuesFor(valueIn(rulesFrom({ tiles })), 100_000);
    expect(valueOf(better)).toBeGreaterThan(valueOf(worse));
  });
});
