import { wordCountsOf } from '@wordmill/text';
import fc from 'fast-check';
import { anyWord, byCodePoint, corruptionsOf, onceEach, openFile, valueOf } from '../testing/vocabularies';
import { wordsOfRun } from './block-run';
import { readVocabulary } from './read-vocabulary';
import { VocabularyReader } from './vocabulary-reader';
import { writeVocabulary } from './write-vocabulary';

const options = { seed: 3, numRuns: 25 };
const anyCount = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 2 ** 40 }));
const anyEntries = fc.uniqueArray(fc.tuple(anyWord, anyCount), {
  selector: ([word]) => word,
  maxLength: 500,
  size: 'max',
});
const numbered = (count) => Array.from({ length: count }, (_, i) => `word${i}`);

describe('a vocabulary file', () => {
  it('gives back every word and count, in code point order', () => {
    const property = fc.property(anyEntries, (entries) => {
      const { words, counts } = valueOf(readVocabulary(writeVocabulary(wordCountsOf(entries))));
      expect(words.map((word, i) => [word, counts[i]])).toEqual(entries.toSorted(([a], [b]) => byCodePoint(a, b)));
    });
    fc.assert(property, { ...options, examples: [[[]]] });
  });

  it('counts any word as a map does', async () => {
    const property = fc.asyncProperty(anyEntries, fc.array(anyWord), async (entries, others) => {
      const [map, reader] = [new Map(entries), valueOf(await openFile(writeVocabulary(wordCountsOf(entries))))];
      const asked = [...others, '', ...map.keys(), ...others];
      expect(valueOf(await reader.countsOf(asked))).toEqual(asked.map((word) => map.get(word) ?? 0));
    });
    await fc.assert(property, { ...options, examples: [[[], ['a']]] });
  });

  it('ranks by falling count and then by code point, from any rank', async () => {
    const property = fc.asyncProperty(anyEntries, fc.nat(300), fc.nat(400), async (entries, start, limit) => {
      const reader = valueOf(await openFile(writeVocabulary(wordCountsOf(entries))));
      const ranked = entries.toSorted((a, b) => b[1] - a[1] || byCodePoint(a[0], b[0]));
      const expected = ranked.slice(start, start + limit).map(([word, count]) => ({ word, count }));
      expect(valueOf(await reader.ranked(start, limit))).toEqual(expected);
    });
    await fc.assert(property, options);
  });

  it('is opened and asked by reading a small part of it, and scanned in pieces', async () => {
    const words = numbered(70_000).sort();
    const file = writeVocabulary(onceEach(words));
    let bytesRead = 0;
    const reader = valueOf(
      await VocabularyReader.open((start, end) => {
        bytesRead += end - start;
        return Promise.resolve(file.subarray(start, end));
      }),
    );
    expect(valueOf(await reader.countsOf(['word9999', 'word0', 'word']))).toEqual([1, 1, 0]);
    expect(bytesRead).toBeLessThan(file.length / 50);

    const pieces: string[][] = [];
    for await (const run of reader.runs()) pieces.push(valueOf(wordsOfRun(run)).words);
    expect(pieces).toHaveLength(2);
    expect(pieces.flat().join()).toBe(words.join());
  });

  it('of the first format stays readable', () => {
    const [header, index] = ['574d564601000000020000000000000007000000', '0700000000000000'];
    const [block, ranking] = ['0101020261c3a9', '0100000000000000'];
    const stored = Buffer.from(header + index + block + ranking, 'hex');
    expect(valueOf(readVocabulary(stored))).toEqual({ words: ['a', 'é'], counts: [1, 2] });
  });

  it('of a newer format is refused as such', () => {
    const file = writeVocabulary(onceEach(['a']));
    file[4] = 2;
    expect(readVocabulary(file)).toMatchObject({
      error: { code: 'newer-format', detail: expect.stringContaining('format 2') },
    });
  });

  it('gives an answer or a coded refusal, whatever its bytes', async () => {
    const files = [['a', 'b'], numbered(130)].map((words) => corruptionsOf(writeVocabulary(onceEach(words))));
    const outcomes = new Set();
    const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), ...files), async (file) => {
      const reader = await openFile(file);
      const asked = reader.ok ? [await reader.value.countsOf(['a', 'word99']), await reader.value.ranked(0, 200)] : [];
      for (const result of [readVocabulary(file), reader, ...asked]) outcomes.add(result.ok || result.error.code);
    });
    await fc.assert(property, { ...options, numRuns: 1000 });
    expect(outcomes).toEqual(new Set([true, 'damaged-data', 'newer-format']));
  });
});
