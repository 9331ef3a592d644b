import { secureRandom, seededRandom, shuffled } from './random';

const draws = (random, count = 8) => Array.from({ length: count }, () => random.below(1000));

describe('chance', () => {
  it('repeats for the same seed, whether written as a number or as text', () => {
    expect(draws(seededRandom(7, 'move'))).toEqual(draws(seededRandom('7', 'move')));
  });

  it('differs between the streams of one seed', () => {
    expect(draws(seededRandom('a', 1))).not.toEqual(draws(seededRandom('a', 2)));
    expect(draws(seededRandom('a1'))).not.toEqual(draws(seededRandom('a', 1)));
  });

  it('does not repeat when unseeded', () => {
    expect(draws(secureRandom())).not.toEqual(draws(secureRandom()));
  });

  it('shuffles into every order about equally often, even from neighbouring seeds', () => {
    const seen = new Map<string, number>();
    for (let seed = 0; seed < 24_000; seed++) {
      const order = shuffled('abcd', seededRandom(seed)).join('');
      seen.set(order, (seen.get(order) ?? 0) + 1);
    }
    const chiSquared = [...seen.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    expect(seen.size).toBe(24);
    // The 99.9th percentile for 23 degrees of freedom.
    expect(chiSquared).toBeLessThan(49.7);
  });

  it('refuses to choose from nothing', () => {
    expect(() => seededRandom(1).below(0)).toThrow(RangeError);
  });
});
