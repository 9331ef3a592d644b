import fc from 'fast-check';
import { tallyWords } from './tally';

describe('tallying in bounded memory', () => {
  it('counts every word exactly once over, and never holds more than its capacity', () => {
    const words = fc.array(fc.string({ unit: fc.constantFrom(...Array.from('abｚ𐌰')), minLength: 1, maxLength: 3 }), {
      maxLength: 80,
      size: 'max',
    });
    return fc.assert(
      fc.asyncProperty(words, fc.integer({ min: 2, max: 20 }), async (all, capacity) => {
        const counted: [string, number][] = [];
        const fill = (tally) => {
          for (const word of all) tally.of(word)?.push(word);
          expect(tally.figures.size).toBeLessThanOrEqual(capacity);
          return Promise.resolve();
        };
        await tallyWords<string[]>(
          () => [],
          fill,
          (word, seen) => counted.push([word, seen.length]),
          capacity,
        );
        const expected = [...new Set(all)].map((word) => [word, all.filter((other) => other === word).length]);
        expect(counted.sort()).toEqual(expected.sort());
      }),
      { seed: 1 },
    );
  });
});
