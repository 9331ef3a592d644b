import { unwrap } from '@wordmill/contracts';
import { BloomFilter } from '@wordmill/lexicon';
import { bytesSource } from '@wordmill/text';
import { countText } from './versions';

const wordsOf = (stem: string, count: number) => Array.from({ length: count }, (_, i) => `${stem}${i}`);
const textOf = (count: number) => bytesSource(Buffer.from(wordsOf('owl', count).join(' ')));

describe("a book's Bloom filter", () => {
  it('is stored for a long book, and left to be made when a short one is opened', async () => {
    expect((await countText(textOf(2001))).bloom).toBeDefined();
    expect((await countText(textOf(2000))).bloom).toBeUndefined();
  });

  it.each([
    [0.3, 2000, 4000],
    [0.000_001, 0, 1],
  ])('of a short book keeps the error rate %f that its host has set', async (rate, least, most) => {
    const filter = unwrap(BloomFilter.read((await countText(textOf(1500), undefined, rate)).bloom!));
    const mistakes = wordsOf('mouse', 10_000).filter((word) => filter.mightHave(word)).length;
    expect(mistakes).toBeGreaterThanOrEqual(least);
    expect(mistakes).toBeLessThanOrEqual(most);
  });
});
