import fc from 'fast-check';
import { readingAhead } from './range-sources';

const text = Buffer.from(Array.from({ length: 40_000 }, (_, i) => i % 251));
const place = fc.integer({ min: 100, max: 39_900 });
const spans = fc.tuple(place, place).map(([a, b]) => ({ start: Math.min(a, b), end: Math.max(a, b) }));

function countedSource() {
  const source = {
    start: 100,
    end: 39_900,
    fetched: 0,
    read(start: number, end: number) {
      if (start < source.start || end > source.end) throw new Error('Read outside the body.');
      source.fetched += end - start;
      return Promise.resolve(text.subarray(start, end));
    },
  };
  return source;
}

describe('reading ahead', () => {
  it('gives the bytes of the source, whatever is asked for in whatever order', async () => {
    const sizes = fc.integer({ min: 500, max: 50_000 });
    const property = fc.asyncProperty(spans, sizes, fc.array(spans), async (span, blockBytes, asked) => {
      const read = readingAhead(countedSource(), span, blockBytes);
      for (const { start, end } of asked) expect(text.subarray(start, end).equals(await read(start, end))).toBe(true);
    });
    await fc.assert(property, { seed: 1 });
  });

  it('fetches each byte once for reads that overlap, and before it is asked for', async () => {
    const source = countedSource();
    const read = readingAhead(source, source, 1000);
    await read(100, 200);
    expect(source.fetched).toBe(3000);
    for (let at = 100; at < 39_000; at += 700) await read(at, at + 800);
    expect(source.fetched).toBe(39_800);
  });
});
