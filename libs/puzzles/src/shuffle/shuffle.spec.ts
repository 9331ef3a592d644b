import { seededRandom } from '@wordmill/kernel';
import { sameLetters } from '../letters';
import { drawScrambled, scramble } from './scramble';
import fc from 'fast-check';

function tally(times: number, draw: () => string | undefined) {
  const counts = new Map<string | undefined, number>();
  for (let i = 0; i < times; i++) {
    const drawn = draw();
    counts.set(drawn, (counts.get(drawn) ?? 0) + 1);
  }
  return counts;
}

describe('a scramble', () => {
  it('has the letters of its word in another order', () => {
    const word = fc.string({ unit: fc.constantFrom('a', 'b', 'ß', '𐐨', 'q\u0301'), minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(word, fc.nat(), (each, seed) => {
        const order = scramble(each, () => false, seededRandom(seed));
        if (order === undefined) expect(each).toMatch(/^(.\p{M}?)\1*$/u);
        else expect([order !== each, sameLetters(order, each)]).toEqual([true, true]);
      }),
      { seed: 1 },
    );
  });

  it('is each allowed order equally often, and never a forbidden one', () => {
    const random = seededRandom(1);
    const counts = tally(4000, () => scramble('cat', (order) => order === 'act', random));
    expect([...counts.keys()].sort()).toEqual(['atc', 'cta', 'tac', 'tca']);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it('is found when only one order of many is allowed', () => {
    expect(scramble('planet', (order) => order !== 'tenalp', seededRandom(1))).toBe('tenalp');
  });
});

describe('drawing a word', () => {
  it('gives each word that can be scrambled the same chance', () => {
    const random = seededRandom(2);
    const counts = tally(
      3000,
      () => drawScrambled(['aaaa', 'on', 'cold', 'noon', 'elephant'], (order) => order === 'no', random)?.word,
    );
    expect([...counts.keys()].sort()).toEqual(['cold', 'elephant', 'noon']);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it('gives nothing when no word can be', () => {
    expect(drawScrambled(['aaaa', 'zz'], () => false, seededRandom(1))).toBeUndefined();
  });
});
