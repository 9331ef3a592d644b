import fc from 'fast-check';
import { bytesSource, countRange, PartMerger, wordCountsOf } from '../index';
import { valueOf } from '../testing/analyse';
import { writePart } from './part';

const source = bytesSource(Buffer.from('One fish. Two fish.'));
const partOf = async (start: number, end: number) => valueOf(await countRange(source, { start, end }));

describe('merging parts', () => {
  it('counts past 2^32', () => {
    const many = 3e9;
    const stretches = { count: many, edges: 0b011 };
    const totals = { words: many, sentences: stretches, byPunctuation: stretches };
    const merger = new PartMerger();
    for (const start of [0, 6e9, 12e9]) {
      valueOf(merger.add(writePart({ start, end: start + 6e9 }, totals, wordCountsOf([['a', many]]))));
    }
    expect(merger.stats()).toEqual({
      words: 9e9,
      tokens: 9e9,
      distinct: 1,
      sentences: 9e9,
      sentencesByPunctuation: 9e9,
      top: [{ word: 'a', count: 9e9 }],
    });
  });

  it('gives zeros for no parts', () => {
    const stats = { words: 0, tokens: 0, distinct: 0, sentences: 0, sentencesByPunctuation: 0, top: [] };
    expect(new PartMerger().finish().stats).toEqual(stats);
  });

  it('answers for one word without finishing', async () => {
    const merger = new PartMerger();
    merger.add(await partOf(0, source.end));
    expect([merger.countOf('fish'), merger.countOf('fis')]).toEqual([2, 0]);
  });

  it('will not take a part twice or out of order', async () => {
    const merger = new PartMerger();
    const [first, third] = [await partOf(0, 5), await partOf(10, 19)];
    merger.add(first);
    expect(() => merger.add(first)).toThrow('in order');
    expect(() => merger.add(third)).toThrow('in order');
  });

  it.each([
    [4, 'another release'],
    [5, 'other token rules'],
  ])('refuses a part with a newer version in byte %d', async (at, cause) => {
    const part = await partOf(0, source.end);
    part[at]!++;
    const error = { code: 'unreadable-part', detail: expect.stringContaining(cause) };
    expect(new PartMerger().add(part)).toEqual({ ok: false, error });
  });

  it('refuses a part that is cut short anywhere', async () => {
    const part = await partOf(0, source.end);
    for (let length = 0; length < part.length; length++) {
      expect(new PartMerger().add(part.subarray(0, length))).toMatchObject({ error: { code: 'unreadable-part' } });
    }
  });

  it('gives a result or a coded refusal for any bytes', async () => {
    const part = await partOf(0, source.end);
    const property = fc.property(fc.nat(part.length), fc.uint8Array(), (kept, tail) => {
      const result = new PartMerger().add(Uint8Array.from([...part.subarray(0, kept), ...tail]));
      expect(result.ok || result.error.code === 'unreadable-part').toBe(true);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});
