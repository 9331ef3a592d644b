import { bookOf, search, collect } from '../testing/books';
import { dispersion } from './dispersion';

const spread = (queries, corpus, parts) =>
  collect(
    dispersion(
      corpus,
      queries.map((q) => ({ q, search: search(q, corpus) })),
      parts,
    ),
  );

describe('dispersion', () => {
  const book = bookOf('sea ship sea mast sea gull sea gull', { sectionBytes: 6 });

  it('counts each term in equal parts of the book, and says how unevenly it is spread', async () => {
    const { rows, terms } = await spread(['sea', 'ship', 'kraken'], [book], 4);
    expect(rows).toMatchObject([
      { from: 1, to: 2, counts: [1, 1, 0] },
      { from: 3, to: 4, counts: [1, 0, 0] },
      { from: 5, to: 6, counts: [1, 0, 0] },
      { from: 7, to: 8, counts: [1, 0, 0] },
    ]);
    expect(terms).toEqual([
      { q: 'sea', total: 4, perMillion: 500_000, range: 4, deviation: 0 },
      { q: 'ship', total: 1, perMillion: 125_000, range: 1, deviation: 0.75 },
      { q: 'kraken', total: 0, perMillion: 0, range: 0, deviation: null },
    ]);
  });

  it('makes no more parts than there are tokens', async () => {
    expect((await spread(['sea'], [book], 100)).rows).toHaveLength(8);
    expect((await spread(['sea'], [bookOf('')], 100)).rows).toEqual([]);
  });

  it('can take each book of a corpus as a part', async () => {
    const corpus = [book, bookOf('', { name: 'empty' }), bookOf('gull', { name: 'last' })];
    const { rows } = await spread(['gull'], corpus, 'books');
    expect(rows.map(({ book, counts }) => [book, ...counts])).toEqual([
      ['book', 2],
      ['empty', 0],
      ['last', 1],
    ]);
  });
});
