import { json } from 'node:stream/consumers';
import { bookRoutes } from '@wordmill/contracts';
import { tokensOf } from '@wordmill/text';
import fc from 'fast-check';
import { chaptersOf, wordListAnswer } from './answers';
import { carryOver, correctOutline } from './correction';
import { quoteWords } from './evidence';
import { OpenBook } from './open-book';
import { readPage } from './paragraphs';
import { openText, type PlainBook } from './plain-file';

const pieces = fc.constantFrom(
  ...'owl Mouse é 鯨魚 don’t Mr. 7 “so” well-'.split(' '),
  ' ',
  ' ',
  '. ',
  '\n',
  '\n\n',
  '\r\n',
);
const prose = fc.string({ unit: pieces, maxLength: 60, size: 'max' });
const chapterTexts = fc
  .array(prose, { minLength: 1, maxLength: 5 })
  .map((texts) => texts.map((text, i) => `Heading ${i}\n\n${text}\n\n`));

let corrections = 0;

/** A book with this outline, whatever the finder would make of it. */
async function withOutline(book: PlainBook, entries) {
  const stored = await correctOutline(book, entries, book.blobs);
  const version = { ...book.version, ...stored, id: `corrected ${corrections++}` };
  return Object.assign(Object.create(book) as PlainBook, { version });
}

async function bookOf(texts: string[]) {
  const entries = texts.map((_, i) => {
    const position = tokensOf(texts.slice(0, i).join('')).length + 1;
    return { number: i + 1, title: `Heading ${i}`, part: null, position };
  });
  return withOutline(await openText(texts.join('')), entries);
}

async function allParagraphs(book: OpenBook, query = {}, way: 'next' | 'previous' = 'next') {
  const pages = [await readPage(book, { limit: 500, ...query })];
  for (let cursor; (cursor = pages.at(-1)![way]);) pages.push(await readPage(book, { limit: 500, ...query, cursor }));
  return (way === 'next' ? pages : pages.reverse()).flatMap(({ paragraphs }) => paragraphs);
}

describe('an excerpt', () => {
  it('has the figures of the same text by itself, and so has the rest of its book', async () => {
    const property = fc.asyncProperty(chapterTexts, fc.nat(), fc.nat(), fc.boolean(), async (texts, a, b, isRest) => {
      const [from, to] = [a % texts.length, b % texts.length].sort() as [number, number];
      const chosen = texts.filter((_, i) => (from <= i && i <= to) !== isRest);
      fc.pre(chosen.length > 0);
      const book = await bookOf(texts);
      const excerpt = await book.excerpt(`${isRest ? 'except:' : ''}${from + 1}-${to + 1}`);
      const alone = await openText(chosen.join(''));
      expect(excerpt.version.stats).toEqual(alone.version.stats);
      expect([excerpt.version.vocabulary, excerpt.version.bloom]).toEqual([
        alone.version.vocabulary,
        alone.version.bloom,
      ]);

      const own = (await chaptersOf(excerpt)).chapters;
      const inBook = own.map((chapter) => ({ ...chapter, position: excerpt.positionInBook(chapter.position) }));
      expect(inBook).toEqual((await chaptersOf(book)).chapters.filter((_, i) => (from <= i && i <= to) !== isRest));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  const framed = async () =>
    withOutline(
      await openText('preface one interlude two three epilogue'),
      [null, 1, null, 2, 3, null].map((number, i) => ({ number, title: '', part: null, position: i + 1 })),
    );

  it.each([
    ['2', 'two'],
    ['1-2', 'interlude one two'],
    ['-1', 'one preface'],
    ['3-', 'epilogue three'],
    ['except:1-3', 'epilogue preface'],
  ])('named %s holds %s', async (chapters, words) => {
    expect((await (await (await framed()).excerpt(chapters)).words()).words.join(' ')).toBe(words);
  });

  it('is refused for a chapter that the book lacks', async () => {
    await expect((await framed()).excerpt('2-4')).rejects.toMatchObject({
      code: 'unknown-chapter',
      detail: 'The book has no chapter 4: its chapters run from 1 to 3.',
    });
    await expect((await openText('No headings.')).excerpt('1')).rejects.toThrow(/no chapters were found/);
  });

  it("cites the whole book's chapter and position", async () => {
    const quotes = await quoteWords(await (await framed()).excerpt('except:2'), ['three', 'two']);
    expect([...quotes]).toMatchObject([['three', { chapter: 3, page: null, position: 5 }]]);
  });
});

describe('the text', () => {
  it('comes in paragraphs that hold every token once, at its position, forwards and backwards', async () => {
    const property = fc.asyncProperty(chapterTexts, fc.integer({ min: 1, max: 4 }), async (texts, limit) => {
      const book = await bookOf(texts);
      const words = tokensOf(texts.join('')).map(({ word }) => word);
      for (const paragraphs of [
        await allParagraphs(book, { limit }),
        await allParagraphs(book, { limit, position: words.length }, 'previous'),
      ]) {
        const read: string[] = [];
        for (const { position, text } of paragraphs) {
          expect(position).toBe(read.length + 1);
          read.push(...tokensOf(text).map(({ word }) => word));
        }
        expect(read).toEqual(words);
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });

  it.each([
    ['one line', 'and so on ', 40_000],
    ['a list', 'word\n', 60_000],
    ['Chinese', '悟空說了話，', 15_000],
  ])('of %s without paragraphs comes in short ones, and any token can be found in it', async (_, unit, times) => {
    const book = await openText(unit.repeat(times));
    const { tokens } = book.version.stats;
    const paragraphs = await allParagraphs(book);
    expect(Math.max(...paragraphs.map(({ text }) => Buffer.byteLength(text)))).toBeLessThan(20_000);
    expect(paragraphs.map(({ text }) => text.replace(/\s/g, '')).join('')).toBe(unit.replace(/\s/g, '').repeat(times));

    const position = tokens - 7;
    const [{ text, mark, position: first }] = (await readPage(book, { limit: 1, position, mark: 1 })).paragraphs;
    expect(tokensOf(text)[position - first]).toMatchObject({ ...mark });
  });

  it('of a chapter keeps the positions of the book, and ends with the chapter', async () => {
    const book = await bookOf(['One\n\nAn owl.\n\n', 'Two\n\nA wrapped\nline.\n\n', 'Three\n\nEnd.']);
    expect(await allParagraphs(book, { chapters: '2' })).toMatchObject([
      { position: 4, text: 'Two', heading: true, chapter: 2 },
      { position: 5, text: 'A wrapped\nline.', heading: false },
    ]);
    expect((await allParagraphs(book, { chapters: 'except:2' })).map(({ position }) => position)).toEqual([1, 2, 8, 9]);
    await expect(readPage(book, { limit: 1, chapters: '2', position: 8 })).rejects.toThrow(/from 4 to 7/);
  });

  it('of an empty book is no paragraphs, under one entry', async () => {
    const book = await openText('');
    expect(await readPage(book, { limit: 9, position: 1 })).toEqual({ paragraphs: [], next: null, previous: null });
    expect((await chaptersOf(book)).chapters).toEqual([
      { number: null, title: '', part: null, position: 1, tokens: 0 },
    ]);
  });
});

describe('a correction', () => {
  const text = 'It was a dark night. “The owl flew out at last,” said he.\nMorning came, and all the mice slept.';
  const entry = (number, position) => ({ number, title: `T${number}`, part: null, position });
  const carried = async (later: string) => {
    const book = await openText(text);
    const { correction } = await correctOutline(book, [entry(1, 6), entry(2, 14)], book.blobs);
    const next = await openText(later);
    await next.blobs.put(await book.reader(correction)(0, correction.size));
    const outline = await carryOver(next, correction, next.blobs);
    return outline && new OpenBook({ ...next.version, outline, id: `carried ${later}` }, next.blobs);
  };

  it('starts each entry with the signs that open it, and keeps what precedes the first', async () => {
    expect((await allParagraphs((await carried(text))!)).map(({ chapter, text }) => [chapter, text])).toEqual([
      [null, 'It was a dark night.'],
      [1, '“The owl flew out at last,” said he.'],
      [2, 'Morning came, and all the mice slept.'],
    ]);
  });

  it('follows its words into a text that has moved, and by its neighbour where they have changed', async () => {
    const { chapters } = await chaptersOf((await carried(`A new preface. ${text.replace('came', 'broke')}`))!);
    expect(chapters.map(({ position }) => position)).toEqual([1, 9, 17]);
  });

  it('is dropped for another text', async () => {
    expect(
      await carried('Nothing of the kind is said here, at whatever length one cares to go on about it.'),
    ).toBeUndefined();
  });

  it.each([
    [[entry(1, 5), entry(2, 5)], /Entry 2 .* not after/],
    [[entry(2, 1), entry(2, 5)], /Entry 2 .* after chapter 2/],
    [[entry(1, 99)], /Entry 1 .* the book has 20/],
  ])('is refused when it is out of order or out of the book', async (entries, cause) => {
    const book = await openText(text);
    await expect(correctOutline(book, entries, book.blobs)).rejects.toThrow(cause);
  });
});

describe('a list of words', () => {
  it('can leave names out, and count a family as one', async () => {
    const book = await openText('So Darcy went, and Darcy goes, and we go with Darcy.', { language: 'en' });
    const query = bookRoutes.words.query.parse({ names: 'skip', group: 'family', exclude: 'AND', limit: 2 });
    expect(await json(await wordListAnswer(book, query, {} as any))).toMatchObject({
      words: [
        { word: 'go', count: 3, forms: ['go', 'goes', 'went'] },
        { word: 'so', count: 1, forms: ['so'] },
      ],
      next: '2',
    });
  });
});

it('takes a file that is gone for an outage, whichever it is, and does not remember that', async () => {
  const { version, blobs } = await openText('Lost and found.');
  const gone = new OpenBook(version, {
    read: () => Promise.reject(new Error('ENOENT')),
    stat: () => Promise.resolve(undefined),
  });
  for (const read of [
    gone.vocabulary(),
    gone.words(),
    gone.bloom(),
    gone.outline(),
    gone.kinds(),
    gone.text.read(0, 1),
  ].map((reading) => reading.catch((error: unknown) => error))) {
    expect(await read).toMatchObject({
      code: 'service-unavailable',
      detail: expect.stringContaining('lacks the file'),
    });
  }
  expect((await new OpenBook(version, blobs).outline()).chapters).toHaveLength(1);
});
