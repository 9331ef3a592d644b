import fc from 'fast-check';
import { byCodePoint } from '../tables/table';
import { ALL, bookOf, everyWord, plainTokens, prose, search, sectionSizes, collect } from '../testing/books';
import { phrases } from './phrases';

const list = (corpus, options = {}, capacity?) =>
  collect(phrases(corpus, { size: 2, minCount: 1, within: 'sentence', keep: everyWord, ...options }, ALL, capacity));
const texts = async (corpus, options?) => (await list(corpus, options)).rows.map(({ phrase }) => phrase);

function plainPhrases(text, size: number) {
  const tokens = plainTokens(text);
  const counts = new Map<string, number>();
  tokens.forEach(({ sentence }, at) => {
    const phrase = tokens
      .slice(at, at + size)
      .map(({ word }) => word)
      .join(' ');
    if (tokens[at + size - 1]?.sentence === sentence) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  });
  return [...counts]
    .map(([phrase, count]) => ({ phrase, count }))
    .sort((a, b) => b.count - a.count || byCodePoint(a.phrase, b.phrase));
}

describe('the commonest phrases', () => {
  it('stay within a sentence unless told otherwise', async () => {
    const corpus = [bookOf('Row hard. Row hard.')];
    expect(await texts(corpus)).toEqual(['row hard']);
    expect(await texts(corpus, { within: 'text' })).toEqual(['row hard', 'hard row']);
  });

  it('may hold a stop word in the middle, but at neither end', async () => {
    const keep = (word) => !['the', 'of'].includes(word);
    expect(await texts([bookOf('The queen of hearts')], { size: 3, keep })).toEqual(['queen of hearts']);
  });

  it('can be limited to those that hold a word', async () => {
    const corpus = [bookOf('a big white whale swam')];
    expect(await texts(corpus, { holding: search('whale', corpus) })).toEqual(['whale swam', 'white whale']);
  });

  it('say in how many books they are', async () => {
    const { rows } = await list([bookOf('old man, old man'), bookOf('old man')]);
    expect(rows).toMatchObject([
      { phrase: 'old man', count: 3, books: 2 },
      { phrase: 'man old', books: 1 },
    ]);
  });

  it('raise the least count, and say so, when there are too many to hold', async () => {
    const rare = Array.from({ length: 300 }, (_, i) => `w${i}`).join(' ');
    const { rows, minCount } = await list([bookOf(`${'old man '.repeat(50)}${rare}`)], {}, 20);
    expect(minCount).toBeGreaterThan(1);
    expect(rows).toMatchObject([
      { phrase: 'old man', count: 50 },
      { phrase: 'man old', count: 49 },
    ]);
  });

  it('are exact and complete down to the least count, in any memory and wherever sections are cut', () =>
    fc.assert(
      fc.asyncProperty(
        prose,
        sectionSizes,
        fc.integer({ min: 2, max: 3 }),
        fc.integer({ min: 2, max: 60 }),
        async (text, sectionBytes, size, capacity) => {
          const { rows, minCount } = await list([bookOf(text, { sectionBytes })], { size }, capacity);
          const expected = plainPhrases(text, size);
          expect(rows).toMatchObject(expected.filter(({ count }) => count >= minCount));
          if (expected.length <= capacity) expect(minCount).toBe(1);
        },
      ),
      { seed: 1 },
    ));
});
