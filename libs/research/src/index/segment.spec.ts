import { seededRandom } from '@wordmill/kernel';
import { bytesSource } from '@wordmill/text';
import fc from 'fast-check';
import { collocates } from '../analyses/collocates';
import { concordance } from '../analyses/concordance';
import { dispersion } from '../analyses/dispersion';
import { byCodePoint } from '../tables/table';
import { ALL, bookOf, collect, everyWord, plainTokens, prose, search, sectionSizes } from '../testing/books';
import { scanCollocates, scanHits, scanSorted } from '../testing/scan';
import { INDEX_FORMAT } from './layout';
import { Segment } from './segment';
import { writeSegment } from './write-segment';

let files = 0;

function fileOf(bytes, reads: number[] = []) {
  const read = (start, end) => (reads.push(end - start), Promise.resolve(bytes.subarray(start, end)));
  return { key: `file-${files++}`, size: bytes.length, read };
}

function write(text) {
  const source = bytesSource(Buffer.from(text));
  return writeSegment(source, source, 'en');
}

const lines = async (q, corpus, { sort = 'position', page = ALL, ...options }: any = {}) =>
  (await collect(concordance(corpus, search(q, corpus, options), { context: 10, sort }, page))).rows;

describe('an index', () => {
  const step = fc.constantFrom('sea', 'the', 'ship', 'café', '*', 's*', '*e*', '?h?', 'kraken');
  const phrase = fc.array(step, { minLength: 1, maxLength: 3 }).map((steps) => steps.join(' '));
  const query = fc.array(phrase, { minLength: 1, maxLength: 3 }).map((phrases) => phrases.join('|'));
  const runs = { seed: 1, numRuns: 60 };

  it('finds what a scan finds, wherever its segments are cut', () =>
    fc.assert(
      fc.asyncProperty(
        prose,
        sectionSizes,
        query,
        fc.constantFrom('text', 'sentence'),
        async (text, sectionBytes, q, within) => {
          const corpus = [bookOf(text, { sectionBytes })];
          const hits = scanHits(plainTokens(text), q, within);
          expect(await lines(q, corpus, { within })).toMatchObject(
            hits.map(({ at, ...rest }) => ({ position: at + 1, ...rest })),
          );
          const { rows } = await collect(dispersion(corpus, [{ q, search: search(q, corpus, { within }) }], 7));
          expect(rows.map(({ counts }) => counts[0])).toEqual(
            rows.map(({ from, to }) => hits.filter(({ at }) => from <= at + 1 && at < to).length),
          );
        },
      ),
      runs,
    ));

  it('sorts hits as a scan does', () =>
    fc.assert(
      fc.asyncProperty(
        prose,
        sectionSizes,
        query,
        fc.constantFrom('left', 'match', 'right'),
        async (text, sectionBytes, q, sort) => {
          const found = await lines(q, [bookOf(text, { sectionBytes })], { sort });
          expect(found.map(({ position }) => position - 1)).toEqual(
            scanSorted(plainTokens(text), q, sort).map(({ at }) => at),
          );
        },
      ),
      runs,
    ));

  it('gives the collocates that a scan gives', () =>
    fc.assert(
      fc.asyncProperty(
        prose,
        sectionSizes,
        query,
        fc.integer({ min: 1, max: 5 }),
        async (text, sectionBytes, q, span) => {
          const corpus = [bookOf(text, { sectionBytes })];
          const { rows } = await collect(collocates(corpus, search(q, corpus), everyWord, { span, minCount: 1 }, ALL));
          expect(rows.sort((a, b) => byCodePoint(a.word, b.word))).toEqual(scanCollocates(plainTokens(text), q, span));
        },
      ),
      { ...runs, numRuns: 150 },
    ));

  describe('of many words', () => {
    const random = seededRandom(1);
    const gaps = [' ', ' ', ' ', ', ', ' '.repeat(200)];
    const words = Array.from({ length: 45_000 }, (_, i) => (i % 4 === 0 ? `c${random.below(200)}` : `w${i}`));
    words[20_001] = 'long'.repeat(100);
    const text = words.map((word, i) => word + gaps[i % 97 === 0 ? 4 : random.below(4)]!).join('');

    it('gives back every token with its bytes', async () => {
      const segment = await Segment.open(fileOf(await write(text)));
      const spelt = await segment.words();
      const [written, counted]: string[][] = [[], []];
      await segment.visit([...words.keys()], 0, 1, (window, at) => {
        written!.push(text.slice(window.start(at), window.end(at)));
        counted!.push(spelt[window.word(at)]!);
      });
      expect(written!.join()).toBe(words.join());
      expect(counted!.join()).toBe(words.join());
    });

    it('is read by range: a rare word costs a small part of it', async () => {
      const [bytes, reads] = [await write(text), [] as number[]];
      const source = bytesSource(Buffer.from(text));
      const book = {
        ...bookOf(''),
        stats: { tokens: words.length, distinct: 0, sentences: 1 },
        text: source,
        index: [fileOf(bytes, reads)],
      };
      expect(await lines(`w44997 * w44999`, [book])).toMatchObject([
        { position: 44_998, match: expect.stringMatching(/^w44997.+w44999$/) },
      ]);
      expect(reads.reduce((a, b) => a + b)).toBeLessThan(bytes.length / 6);
    });
  });

  it('is refused when a newer release wrote it', async () => {
    const bytes = Buffer.from(await write('Some words.'));
    bytes.writeUInt32LE(INDEX_FORMAT + 1, 4);
    await expect(Segment.open(fileOf(bytes))).rejects.toMatchObject({ code: 'newer-format' });
  });

  it('gives words and tokens or a coded error, however it is damaged', async () => {
    const whole = await write('Some words. And some more words.');
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), fc.nat(1), async (at, byte, cut) => {
        const bytes = Uint8Array.from(whole)
          .fill(byte, at, at + 1)
          .subarray(0, whole.length - cut);
        const outcome = await Segment.open(fileOf(bytes))
          .then(async (segment) => {
            await segment.words();
            return (await segment.section()).ids.every((id) => id < segment.layout.words) && 'read';
          })
          .catch((error: unknown) => (error as any).code);
        expect(outcome).toMatch(/^(read|damaged-data|newer-format)$/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
