import fc from 'fast-check';
import { countOf, topWords, wordAt, wordCountsOf, WordTable } from '../index';

const RUNS = { seed: 6, numRuns: 100 };
const word = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '\uff21', '𐐨'), maxLength: 6 });
const entries = fc.array(fc.tuple(word, fc.integer({ min: 1, max: 4 })), { maxLength: 1500, size: 'max' });

function slowly(given: [string, number][]) {
  const counts = new Map<string, number>();
  for (const [word, count] of given) counts.set(word, (counts.get(word) ?? 0) + count);
  const byCodePoint = [...counts].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return byCodePoint.map(([word, count]) => ({ word, count }));
}

describe('a vocabulary', () => {
  it('holds each word once with its total, in code point order', () => {
    const property = fc.property(entries, (given) => {
      const vocabulary = wordCountsOf(given);
      expect(Array.from(vocabulary.counts, (count, i) => ({ word: wordAt(vocabulary, i), count }))).toEqual(
        slowly(given),
      );
    });
    fc.assert(property, RUNS);
  });

  it('takes in another, whichever is the larger', () => {
    const property = fc.property(entries, entries, entries, (...parts) => {
      const table = new WordTable();
      for (const part of parts) table.addAll(wordCountsOf(part));
      const vocabulary = table.sorted();
      expect(Array.from(vocabulary.counts, (count, i) => ({ word: wordAt(vocabulary, i), count }))).toEqual(
        slowly(parts.flat()),
      );
    });
    fc.assert(property, { ...RUNS, numRuns: 30 });
  });

  it('knows the count of any word', () => {
    const property = fc.property(entries, word, (given, wanted) => {
      expect(countOf(wordCountsOf(given), wanted)).toBe(slowly(given).find(({ word }) => word === wanted)?.count ?? 0);
    });
    fc.assert(property, RUNS);
  });

  it('ranks the words that are kept by count, and ties by code point', () => {
    const keep = (word: string) => !word.startsWith('a');
    const property = fc.property(entries, fc.nat(40), (given, limit) => {
      const ranked = slowly(given).sort((a, b) => b.count - a.count);
      expect(topWords(wordCountsOf(given), limit, keep)).toEqual(
        ranked.filter(({ word }) => keep(word)).slice(0, limit),
      );
    });
    fc.assert(property, RUNS);
  });

  it('numbers words in the order they first come', () => {
    const [table, bytes] = [new WordTable(), Buffer.from('tobeto')];
    expect([0, 2, 4].map((start) => table.add(bytes, start, start + 2, 1))).toEqual([0, 1, 0]);
    expect([table.find(bytes, 2, 4), table.find(bytes, 1, 3), table.size]).toEqual([1, -1, 2]);
  });

  it('refuses more spelling than its limit', () => {
    const huge = new Uint8Array(2 ** 28 + 1);
    expect(() => new WordTable().add(huge, 0, huge.length, 1)).toThrow('distinct words');
  });
});
