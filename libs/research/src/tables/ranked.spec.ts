import fc from 'fast-check';
import { ranked } from './ranked';

describe('ranking in bounded memory', () => {
  it('gives the page that a whole sort would, in however many passes', () => {
    const limits = fc.oneof(fc.integer({ min: 1, max: 50 }), fc.constant(Infinity));
    const numbers = fc.uniqueArray(fc.integer(), { maxLength: 200, size: 'max' });
    return fc.assert(
      fc.asyncProperty(
        numbers,
        fc.nat(60),
        limits,
        fc.integer({ min: 1, max: 40 }),
        async (rows, offset, limit, rowsAPass) => {
          const offerAll = (offer) => {
            for (const row of rows) offer(row);
            return Promise.resolve();
          };
          const page: number[] = [];
          for await (const batch of ranked<number>(offerAll, (a, b) => a - b, { offset, limit }, rowsAPass))
            page.push(...batch);
          expect(page).toEqual(rows.toSorted((a, b) => a - b).slice(offset, offset + limit));
        },
      ),
      { seed: 1 },
    );
  });
});
