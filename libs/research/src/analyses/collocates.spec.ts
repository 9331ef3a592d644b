import fc from 'fast-check';
import { ALL, bookOf, everyWord, prose, search, sectionSizes, collect } from '../testing/books';
import { collocates } from './collocates';

async function near(q, book, span) {
  return (await collect(collocates([book], search(q, [book]), everyWord, { span, minCount: 1 }, ALL))).rows;
}

describe('collocates', () => {
  it('are the words that keep a word company, counted on each side of it', async () => {
    const book = bookOf('white whale dives, and a ship and a gull and white whale and white sails and a mast');
    expect(await near('whale', book, 1)).toMatchObject([
      { word: 'dives', count: 1, left: 0, right: 1, overall: 1 },
      { word: 'white', count: 2, left: 2, right: 0, overall: 3 },
    ]);
  });

  it('count a token between two hits once', async () => {
    expect(await near('whale', bookOf('whale on whale'.padEnd(40, ' x y z')), 1)).toContainEqual(
      expect.objectContaining({ word: 'on', count: 1, left: 1, right: 1 }),
    );
  });

  it('do not depend on where sections are cut', () =>
    fc.assert(
      fc.asyncProperty(prose, sectionSizes, async (text, sectionBytes) => {
        expect(await near('sea', bookOf(text, { sectionBytes }), 2)).toEqual(await near('sea', bookOf(text), 2));
      }),
      { seed: 1, numRuns: 30 },
    ));
});
