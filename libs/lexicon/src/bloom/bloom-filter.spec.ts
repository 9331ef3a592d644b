import fc from 'fast-check';
import { anyWord, corruptionsOf, onceEach, valueOf } from '../testing/vocabularies';
import { BloomFilter, writeBloomFilter } from './bloom-filter';

const filterOf = (words, errorRate?) => valueOf(BloomFilter.read(writeBloomFilter(onceEach(words), errorRate)));
const numbered = (prefix: string, count) => Array.from({ length: count }, (_, i) => prefix + i.toString(36));

describe('a Bloom filter', () => {
  it('never denies a word that it holds, in any script', () => {
    const property = fc.property(fc.array(anyWord, { maxLength: 200, size: 'max' }), (words) => {
      const filter = filterOf(words);
      return words.every((word) => filter.mightHave(word));
    });
    fc.assert(property, { seed: 3, numRuns: 30 });
  });

  it('of no words denies all', () => {
    expect(filterOf([]).mightHave('a')).toBe(false);
  });

  it.each([
    [2000, 0.01],
    [60_000, 0.01],
    [20_000, 0.1],
    [20_000, 0.001],
  ])('of %d words lets through about the set share of absent ones, %d', (size, errorRate) => {
    const filter = filterOf(numbered('in', size), errorRate);
    const absent = numbered('out', 300 / errorRate);
    const measured = absent.filter((word) => filter.mightHave(word)).length / absent.length;
    expect(measured).toBeLessThan(1.2 * errorRate);
    expect(measured).toBeGreaterThan(0.6 * errorRate);
  });

  it('refuses an error rate that it cannot keep', () => {
    expect(() => filterOf(['a'], 0)).toThrow(/error rate/);
  });

  it('sets the same bits in every release, since stored filters depend on them', () => {
    expect(Buffer.from(writeBloomFilter(onceEach(['whale', 'żółw']))).toString('base64')).toMatchInlineSnapshot(
      `"V01CRgEAAAABAAAABgAAAAAAAAAAAAAAAgAAAAAAAAAAAAggSAAAAAAAAAACAAAIAAABAAAAAAAAAAAAAAAAAEABAAAAAABAAAABAAAAAAA="`,
    );
  });

  it('gives an answer or a coded refusal, whatever its bytes', () => {
    const outcomes = new Set();
    const property = fc.property(
      fc.oneof(fc.uint8Array(), corruptionsOf(writeBloomFilter(onceEach(['a'])))),
      (file) => {
        const filter = BloomFilter.read(file);
        outcomes.add(filter.ok ? filter.value.mightHave('b') : filter.error.code);
      },
    );
    fc.assert(property, { seed: 3, numRuns: 500 });
    expect(outcomes).toEqual(new Set([false, 'damaged-data', 'newer-format']));
  });
});
