import fc from 'fast-check';
import { analyseText, bytesSource, chunksOf, countRange, MAX_RUN_BYTES, PartMerger, sentencesOf } from '../index';
import { analyseInParts, readable, valueOf } from '../testing/analyse';
import { oracle } from '../testing/oracle';
import { anyLanguage, mixedText, realText, spacedText } from '../testing/texts';

const RUNS = { seed: 1, numRuns: 300 };
const partSizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 3000 })), {
  minLength: 1,
});
const inOneGo = (text: string | Uint8Array, language?: string) => readable(valueOf(analyseText(text, language)));

function expected(text: string, language?: string) {
  const { stats, vocabulary } = oracle(text, language);
  return { stats: { ...stats, sentences: sentencesOf(text).length }, vocabulary };
}

describe('counting a text', () => {
  it('gives what the definitions give, in one go', () => {
    const property = fc.property(spacedText, anyLanguage, (text, language) => {
      expect(inOneGo(text, language)).toEqual(expected(text, language));
    });
    fc.assert(property, RUNS);
  });

  it('gives what the definitions give, wherever it is cut into parts', async () => {
    const property = fc.asyncProperty(spacedText, partSizes, anyLanguage, async (text, sizes, language) => {
      expect(await analyseInParts(text, sizes, language)).toEqual(expected(text, language));
    });
    await fc.assert(property, RUNS);
  });

  it('does not depend on cuts inside scripts without spaces', async () => {
    const property = fc.asyncProperty(mixedText, partSizes, anyLanguage, async (text, sizes, language) => {
      expect(await analyseInParts(text, sizes, language)).toEqual(inOneGo(text, language));
    });
    await fc.assert(property, RUNS);
  });

  it('does not depend on cuts even in bytes that are not UTF-8', async () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(0x20, 0x2e, 0x61, 0x41, 0x80, 0xa0, 0xc2, 0xe2));
    const property = fc.asyncProperty(fc.array(byte, { size: 'large' }), partSizes, async (bytes, sizes) => {
      expect(await analyseInParts(Uint8Array.from(bytes), sizes)).toEqual(inOneGo(Uint8Array.from(bytes)));
    });
    await fc.assert(property, RUNS);
  });

  it.each([4096, 100_003, Infinity])('counts a novel as the definitions do in parts of %d bytes', async (size) => {
    const text = realText(30);
    expect(await analyseInParts(text, [size])).toEqual(expected(text));
  });

  it.each([
    ['a word longer than many parts', `one ${'ab'.repeat(20_000)} two`],
    ['words with no white space', 'one,two;Three-four.'.repeat(2000)],
    ['nothing but full stops', '.'.repeat(20_000)],
    ['a sentence end far from the next word', `One.${' '.repeat(9000)}two${'"'.repeat(9000)}. Three`],
    ['Chinese with no punctuation', '我们今天去北京看朋友'.repeat(500)],
  ])('counts %s as the definitions do', async (_, text) => {
    expect(await analyseInParts(text, [4096])).toEqual(expected(text));
  });

  it('keeps every count when the vocabulary outgrows the fast tables and the text one read', async () => {
    const words = Array.from({ length: 300_000 }, (_, i) => `${i % 7 ? 'w' : 'averylongprefix'}${i.toString(36)}`);
    const { stats } = await analyseInParts(`${words.join(' ')} the ${words.join(' the ')}`, [Infinity]);
    expect(stats).toMatchObject({ words: 900_000, tokens: 900_000, distinct: 300_001 });
    expect(stats.top.slice(0, 2)).toEqual([
      { word: 'the', count: 300_000 },
      { word: 'averylongprefix0', count: 2 },
    ]);
  });

  it('reads nothing outside the body', async () => {
    const bytes = Buffer.from('HEADbody text. More\nTAIL');
    const read = jest.fn((start: number, end: number) => Promise.resolve(bytes.subarray(start, end)));
    const merger = new PartMerger();
    merger.add(valueOf(await countRange({ start: 4, end: 20, read }, { start: 0, end: bytes.length })));
    expect(readable(merger.finish())).toEqual(expected('body text. More\n'));
    expect(read.mock.calls).toEqual([[4, 20]]);
  });

  it('keeps apart ranges that are counted at the same time', async () => {
    const texts = ['red red green', 'blue'];
    expect(await Promise.all(texts.map((text) => analyseInParts(text, [5])))).toEqual(
      texts.map((text) => expected(text)),
    );
  });

  it('fails rather than miscount a source that is shorter than it says', async () => {
    const source = { ...bytesSource(Buffer.from('short')), end: 99 };
    await expect(countRange(source, source)).rejects.toThrow('ends early');
  });
});

describe('the limit on a run of letters', () => {
  const around = (length: number) => `before ${'a'.repeat(length)} after`;

  it.each([65_536, Infinity])('takes a run at the limit and refuses a longer one, in parts of %d', async (size) => {
    expect((await analyseInParts(around(MAX_RUN_BYTES), [size])).stats).toMatchObject({ words: 3, tokens: 3 });
    await expect(analyseInParts(around(MAX_RUN_BYTES + 1), [size])).rejects.toThrow('word-too-long');
    await expect(analyseInParts(around(5 * MAX_RUN_BYTES), [size])).rejects.toThrow('word-too-long');
  });

  it('counts the next text rightly after a refusal', async () => {
    await expect(analyseInParts(around(MAX_RUN_BYTES + 1), [Infinity])).rejects.toThrow('word-too-long');
    expect(await analyseInParts('just this', [Infinity])).toEqual(expected('just this'));
  });

  it('shortens a huge word in the top ten but not in the vocabulary', () => {
    const { stats, vocabulary } = inOneGo('a'.repeat(100_000));
    expect(stats.top[0]?.word).toBe(`${'a'.repeat(65_536)}…`);
    expect(vocabulary[0]?.word).toHaveLength(100_000);
  });
});

describe('walking a text in chunks', () => {
  it('covers it exactly once, and cuts no token', async () => {
    const text = 'l’été über 猫喝水,'.repeat(120_000);
    const pieces: string[] = [];
    for await (const { bytes, from, to } of chunksOf(bytesSource(Buffer.from(text)))) {
      pieces.push(Buffer.from(bytes.subarray(from, to)).toString());
    }
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join('') === text).toBe(true);
    for (const piece of pieces) expect(piece.at(-1)).toMatch(/[ ,]/);
  });
});
