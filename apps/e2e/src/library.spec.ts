import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { earlyRecords } from '@wordmill/contracts';
import fc from 'fast-check';
import { eventually } from './harness';
import { inProcess } from './harness/in-process';

const FILLER = 'The wind blew over the hill, and the rain came down on the farm all through the night.\n'.repeat(12);
const PARTS = [
  'The Owl Book\n\nA preface speaks of quills.\n\n',
  `CHAPTER I. The Barn\n\nAn owl met Darcy, and she went with Darcy to the barn. ${FILLER}\n`,
  `CHAPTER II. The Pond\n\nA heron goes where Darcy fished. ${FILLER}\n`,
  `CHAPTER III. The Wood\n\nWe go, said the badger. ${FILLER}\n`,
];
const TALE = PARTS.join('');

inProcess(
  'the library',
  (system) => {
    const get = async (path: string) => (await system.get(`/v1/books/${path}`)).body;
    const refusal = ({ status, body }) => [status, body.code];
    const numbered = async (name: string) => (await get(`${name}/chapters`)).chapters.map(({ number }) => number);
    const recordOf = async (name: string) => (await get(encodeURIComponent(name))).record;
    beforeAll(() => system.addBook('tale', TALE));

    describe('chapters', () => {
      it('tile the book, and lead to its text as written', async () => {
        const [{ chapters }, { stats }] = [await get('tale/chapters'), await get('tale')];
        expect(chapters.map(({ number }) => number)).toEqual([null, 1, 2, 3]);
        expect(chapters.reduce((next, { position, tokens }) => (position === next ? next + tokens : NaN), 1)).toBe(
          stats.tokens + 1,
        );
        const { paragraphs, next } = await get('tale/text?chapters=2');
        expect(paragraphs[0]).toMatchObject({ position: chapters[2].position, text: 'CHAPTER II. The Pond' });
        expect([paragraphs.length, next]).toEqual([2, null]);
        expect((await get(`tale/text?position=${chapters[2].position + 6}`)).paragraphs[0].text).toMatch(/^A heron/);
      });

      it('have the figures and the words of the same text uploaded alone', async () => {
        const chapter = fc.integer({ min: 1, max: 3 });
        const property = fc.asyncProperty(chapter, chapter, fc.boolean(), async (a, b, fromStart) => {
          const [from, to] = [fromStart ? 0 : Math.min(a, b), Math.max(a, b)];
          const alone = await system.addBook('alone', PARTS.slice(from, to + 1).join(''));
          const chapters = `chapters=${from || ''}-${to}`;
          expect((await get(`tale?${chapters}`)).stats).toEqual(alone.stats);
          expect((await get(`tale/words?${chapters}`)).words).toEqual((await get('alone/words')).words);
        });
        await fc.assert(property, { seed: 1, numRuns: 6 });
      });

      it('are a book to look-ups, challenges, the finder and the line protocol', async () => {
        const words = ['quills', 'owl', 'heron', 'badger'];
        const valid = async (book) =>
          (await system.post('/v1/dictionary/lookups', { words, books: [book] })).body.valid;
        expect([await valid('tale/1-2'), await valid('tale/3-')]).toEqual([
          [false, true, true, false],
          [false, false, false, true],
        ]);
        const { evidence } = (await system.post('/v1/dictionary/challenges', { word: 'darcy', books: ['tale/2'] }))
          .body;
        expect(evidence).toMatchObject({
          book: 'tale/2',
          quote: 'A heron goes where Darcy fished.',
          chapter: 2,
          page: null,
        });
        expect((await system.get('/v1/words?books=tale/3&pattern=ba*')).body.words).toEqual(['badger']);
        const line = (asked: string) => textOf(connect(system.linePort, '127.0.0.1').end(asked));
        expect(await Promise.all(['Qtale/2,heron', 'Ctale/1,heron', 'Qtale/9,heron'].map(line))).toEqual([
          'true\n',
          'false\n',
          'false\n',
        ]);
      });

      it('that the book lacks are refused', async () => {
        for (const rest of ['', '/words', '/words/owl', '/text', '/report.txt']) {
          expect(refusal(await system.get(`/v1/books/tale${rest}?chapters=2-4`))).toEqual([422, 'unknown-chapter']);
        }
        expect(refusal(await system.get('/v1/books/tale?chapters=3-1'))).toEqual([400, 'malformed-request']);
      });

      it('can be corrected, which excerpts follow and a new analysis keeps', async () => {
        await system.addBook('joined', TALE);
        const [front, first, , third] = (await get('joined/chapters')).chapters;
        const chapters = [front, { ...first, title: 'Both' }, { ...third, number: 2 }];
        expect((await system.put('/v1/books/joined/chapters', { chapters })).body.corrected).toBe(true);
        expect([await numbered('joined'), await numbered('tale')]).toEqual([
          [null, 1, 2],
          [null, 1, 2, 3],
        ]);

        await system.addBook('joined', TALE.replace('quills', 'quills and ink'));
        expect((await get('joined/chapters')).chapters[1]).toMatchObject({
          title: 'Both',
          position: first.position + 2,
        });
        expect((await get('joined/words/heron?chapters=1')).found).toBe(true);
        await system.delete('/v1/books/joined/chapters');
        expect(await numbered('joined')).toEqual([null, 1, 2, 3]);
      });
    });

    it('lists words without names, and by family', async () => {
      const { words } = await get('tale/words?names=skip&group=family');
      expect(words).toContainEqual({ word: 'go', count: 3, forms: ['go', 'goes', 'went'] });
      expect(words.map(({ word }) => word)).not.toContain('darcy');
    });

    describe('the catalogue', () => {
      const names = ['Austen_Emma_1815.txt', 'Brontë_Jane_Eyre_1847.txt', 'notes.txt'];
      const chosen = async (query: string) =>
        (await system.get(`/v1/books?${query}`)).body.books.map(({ name }) => name);
      beforeAll(() => Promise.all(names.map((name) => system.addBook(name, name))));

      it('takes fields from names, by which books can be chosen', async () => {
        const { body } = await system.post('/v1/catalogue/pattern', {
          pattern: '{author}_{title}_{year}',
          books: names,
        });
        expect(body).toMatchObject({ updated: 2, unmatched: ['notes.txt'] });
        expect(await recordOf(names[1])).toEqual({ author: 'Brontë', title: 'Jane_Eyre', year: 1847 });
        expect(await chosen('where=year:1800-1850')).toEqual(names.slice(0, 2));
        expect(await chosen('where=year:1800-1850&where=Author:austen')).toEqual([names[0]]);
      });

      it("takes them from a spreadsheet, and names the rows that are no book's", async () => {
        const csv = 'My books;;\r\n\r\nName;Genre;Pages\r\nNOTES;diary;12\r\n;;\r\nnowhere.txt;myth;1\r\n';
        expect((await system.post('/v1/catalogue', csv)).body).toEqual({ updated: 1, unknown: ['nowhere.txt'] });
        expect(await recordOf('notes.txt')).toEqual({ genre: 'diary', pages: 12 });
        const form = new FormData();
        form.append('file', new Blob([csv.replace('diary', 'log')]), 'books.csv');
        await system.post('/v1/catalogue', form);
        expect((await recordOf('notes.txt')).genre).toBe('log');
      });

      it("lays a user's fields over the file's, through a replacement and a deletion", async () => {
        const marker = (edge) => `*** ${edge} OF THE PROJECT GUTENBERG EBOOK X ***`;
        const file = (title) =>
          `Title: ${title}\n\nAuthor: A. Nonymous\n\n${marker('START')}\n\nText.\n\n${marker('END')}\n`;
        expect((await system.addBook('filed', file('First'))).record).toEqual({
          title: 'First',
          author: 'A. Nonymous',
        });
        await system.patch('/v1/books/filed', { record: { author: null, shelf: 4 } });
        await system.addBook('filed', file('Second'));
        await system.delete('/v1/books/filed');
        expect((await system.post('/v1/deleted-books/filed/restore')).body.record).toEqual({
          title: 'Second',
          shelf: 4,
        });
      });

      it('keeps a choice of books under a name', async () => {
        const corpus = { name: 'Regency', where: ['year:1811-1820'] };
        await system.put('/v1/corpora/Regency', { where: corpus.where });
        expect((await system.get('/v1/corpora')).body.corpora).toEqual([corpus]);
        expect((await system.delete('/v1/corpora/Regency')).status).toBe(204);
        expect(refusal(await system.delete('/v1/corpora/Regency'))).toEqual([404, 'unknown-corpus']);
      });
    });

    it('brings a deleted book back under another name if its own is taken, but not once it is purged', async () => {
      await system.addBook('twice', 'first');
      await system.delete('/v1/books/twice');
      await system.addBook('twice', 'second');
      expect((await system.get('/v1/deleted-books')).body.books).toMatchObject([{ name: 'twice' }]);
      expect(refusal(await system.post('/v1/deleted-books/twice/restore'))).toEqual([412, 'book-exists']);
      expect((await system.post('/v1/deleted-books/twice/restore?as=once')).body.stats.top[0].word).toBe('first');
      await system.delete('/v1/books/once');
      await system.delete('/v1/deleted-books/once');
      await system.delete('/v1/books/twice?purge=true');
      expect((await system.get('/v1/deleted-books')).body.books).toEqual([]);
    });

    it('refuses a file that is one JSON string, and takes whatever else is sent as JSON', async () => {
      const send = (body: string) =>
        system.put('/v1/books/quoted?wait=60', body, { headers: { 'content-type': 'application/json' } });
      const refused = await send(` ${JSON.stringify('"Hello,"\nshe said \\')}\n`);
      expect([refused.status, refused.body.detail]).toEqual([400, expect.stringContaining('one JSON string')]);
      for (const text of ['"Hello," she said.', '"Two\nlines"', '["a"]']) expect((await send(text)).status).toBe(200);
      expect((await system.addBook('quoted', '"A quotation."')).stats.words).toBe(2);
    });

    it('counts an upload while it arrives, and keeps nothing of one that breaks off', async () => {
      const { store, blobs } = system.services;
      const upload = request(`${system.url}/v1/books/broken`, { method: 'PUT', agent: false }).on(
        'error',
        () => undefined,
      );
      await new Promise((sent) => upload.write(FILLER.repeat(6000), sent));
      const { part } = await eventually(async () => {
        const [early] = await store.list(earlyRecords, { limit: 1 });
        expect(early.value.part).toBeDefined();
        return early.value;
      });
      upload.destroy();
      await eventually(async () => {
        // A sweep that the clock jumps over rests for long.
        system.clock.advance(20 * 60_000);
        expect([await store.count(earlyRecords), await blobs.stat(part!.hash)]).toEqual([0, undefined]);
      });
      expect(readdirSync(dirname(blobs.draftPath('0'.repeat(36))!))).toEqual([]);
      expect((await system.get('/v1/books/broken')).status).toBe(404);
    });
  },
  { WORDMILL_PART_BYTES: String(2 ** 21) },
);
