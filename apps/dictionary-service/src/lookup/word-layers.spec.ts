import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ManualClock } from '@wordmill/kernel';
import { writeBloomFilter, writeVocabulary } from '@wordmill/lexicon';
import { openBlobs, readSettings } from '@wordmill/platform';
import { wordCountsOf } from '@wordmill/text';
import fc from 'fast-check';
import { Registry } from 'prom-client';
import { DictionaryManager } from './dictionary-manager';
import { lookupSettings } from './lookup-settings';
import { WordLayers } from './word-layers';

const folder = mkdtempSync(join(tmpdir(), 'wordmill-'));
let blobs;
beforeAll(async () => {
  blobs = await openBlobs(readSettings({ WORDMILL_DATA: folder }));
});
afterAll(() => rmSync(folder, { recursive: true }));

async function versionOf(words, errorRate = 0.01): Promise<any> {
  const counts = wordCountsOf(words.map((word) => [word, 1]));
  const [vocabulary, bloom] = [
    await blobs.put(writeVocabulary(counts)),
    await blobs.put(writeBloomFilter(counts, errorRate)),
  ];
  return { id: vocabulary.hash, text: vocabulary, body: { start: 0, end: 0 }, vocabulary, bloom };
}

function service(changes = {}) {
  const [settings, metrics] = [{ ...lookupSettings.useFactory({}), ...changes }, new Registry()];
  const chores: (() => Promise<void>)[] = [];
  const lifecycle: any = { every: (_ms, _name, chore) => chores.push(chore) };
  const clock = new ManualClock();
  const manager = new DictionaryManager(blobs, settings, clock, lifecycle, metrics);
  const openBooks = async () =>
    (await metrics.getSingleMetric('wordmill_dictionary_open_books')!.get()).values[0].value;
  return { manager, clock, layers: new WordLayers(manager, settings), openBooks, closeIdle: () => chores[0]() };
}

describe('the layers', () => {
  it('answer as plain sets do, whatever the caches and however often the filter errs', async () => {
    const all = Array.from({ length: 1200 }, (_, i) => `w${i}`);
    const books = [2, 3].map((step) => all.filter((_, i) => i % step === 0));
    const versions = await Promise.all(books.map((words) => versionOf(words, 0.5)));
    const policy = fc.constantFrom('lru', 'lfu', 'w-tinylfu');
    const settings = fc.record({
      WORDMILL_FOUND_CACHE_SIZE: fc.nat(8),
      WORDMILL_ABSENT_CACHE_SIZE: fc.nat(8),
      WORDMILL_FOUND_CACHE_POLICY: policy,
      WORDMILL_ABSENT_CACHE_POLICY: policy,
    });
    const words = fc.oneof(fc.array(fc.constantFrom(...all.slice(0, 20))), fc.constant(all.slice(0, 100)));
    const asks = fc.array(fc.tuple(fc.shuffledSubarray([0, 1], { minLength: 1 }), words), { minLength: 10 });
    const property = fc.asyncProperty(settings, asks, async (settings, asks) => {
      const { layers } = service(settings);
      for (const [chosen, asked] of asks) {
        const verdicts = await layers.check(
          chosen.map((book) => versions[book]),
          asked,
        );
        const homes = asked.map((word) => chosen.find((book) => books[book].includes(word)) ?? -1);
        expect(verdicts.map(({ foundIn }) => versions.indexOf(foundIn))).toEqual(homes);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 15 });
  });

  it('keep what people ask for through a long batch', async () => {
    const words = Array.from({ length: 100 }, (_, i) => `w${i}`);
    const [versions, { layers }] = [[await versionOf(words)], service({ WORDMILL_FOUND_CACHE_SIZE: 2 })];
    await layers.check(versions, ['w0']);
    await layers.check(versions, words);
    expect(await layers.check(versions, ['w0'])).toMatchObject([{ source: 'lru' }]);
  });
});

describe('the dictionary manager', () => {
  it('closes the book used longest ago to stay within its budget, and opens it again on demand', async () => {
    const [a, b, c] = await Promise.all(['a', 'b', 'c'].map((word) => versionOf([word])));
    const { manager, openBooks } = service({ WORDMILL_OPEN_BOOKS_MB: 5000 / 2 ** 20 });
    const [firstA, firstB] = [await manager.open(a), await manager.open(b)];
    await manager.open(a);
    await manager.open(c);
    expect(await openBooks()).toBe(2);
    expect(await manager.open(a)).toBe(firstA);
    const secondB = await manager.open(b);
    expect(secondB).not.toBe(firstB);
    expect(secondB.bloom.mightHave('b')).toBe(true);
  });

  it('closes a book that has been idle for ten minutes', async () => {
    const { manager, openBooks, closeIdle, clock } = service();
    await manager.open(await versionOf(['a']));
    await closeIdle();
    expect(await openBooks()).toBe(1);
    clock.advance(11 * 60_000);
    await closeIdle();
    expect(await openBooks()).toBe(0);
  });

  it('tries again to open a book that could not be read', async () => {
    const [version, { manager }] = [await versionOf(['lost']), service()];
    await blobs.remove(version.vocabulary.hash);
    await expect(manager.open(version)).rejects.toThrow(/lacks the file/);
    await versionOf(['lost']);
    expect((await manager.open(version)).vocabulary.size).toBe(1);
  });
});
