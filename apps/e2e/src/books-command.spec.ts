import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@wordmill/stack';
import { inMode } from './harness';
import { wordmill } from './harness/command';

const KEY = 'the-key-of-this-test';
const cwd = mkdtempSync(join(tmpdir(), 'wordmill-books-'));
afterAll(() => rmSync(cwd, { recursive: true }));

inMode(
  'one process',
  'wordmill books',
  (system) => {
    const books = (line: string, { input = '', key = KEY, server = system.url } = {}) =>
      wordmill(['books', ...line.split(' '), '--server', server], { cwd, input, variables: { WORDMILL_API_KEY: key } });

    it('adds the files of a folder, and reports the one that fails', async () => {
      mkdirSync(join(cwd, 'shelf'));
      const files = {
        'a.txt': 'The cat saw the other cat.',
        'b.png': Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
        'c.txt': 'Hi',
        '.hidden': '',
      };
      for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, 'shelf', name), text);
      expect(await books('add shelf')).toMatchObject({
        status: 2,
        stdout: 'a.txt: 6 words, 4 distinct\nc.txt: 1 word, 1 distinct\n',
        stderr: expect.stringMatching(/^wordmill: b\.png: .*PNG.*\n$/),
      });
    });

    it('adds standard input under a name, but not over a book that is to be kept', async () => {
      const added = await books('add - --name notes --json', { input: 'Two words' });
      expect(JSON.parse(added.stdout).books).toMatchObject([{ name: 'notes', status: 'ready', stats: { words: 2 } }]);
      const again = await books('add - --name notes --no-replace', { input: 'word '.repeat(1_000_000) });
      expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('already') });
    });

    it("lists books, and shows a book's counts and words", async () => {
      const lines = ['list a', 'show a.txt', 'words a.txt -n 2', 'words a.txt --csv --stopwords skip'];
      const [list, show, words, csv] = await Promise.all(lines.map(async (line) => (await books(line)).stdout));
      expect(list).toBe('Status  Words  Distinct  Name\n ready      6         4  a.txt\n');
      expect(show).toMatch(/^Words +6$/m);
      expect(words).toBe('2  cat\n2  the\n');
      expect(csv).toMatch(/word,count\r?\ncat,2\r?\n/);
    });

    it('removes the books that there are', async () => {
      expect(await books('remove nothing a.txt')).toMatchObject({ status: 2, stdout: 'Deleted a.txt.\n' });
      expect((await system.get('/v1/books/a.txt')).status).toBe(404);
    });

    it('says what to do about a missing key, server or file', async () => {
      const server = `127.0.0.1:${await freePort()}`;
      const answers = await Promise.all([books('list', { key: '' }), books('list', { server }), books('add lost.txt')]);
      expect(answers).toMatchObject(
        ['WORDMILL_API_KEY', 'wordmill serve', 'no such file'].map((advice) => ({
          status: 2,
          stderr: expect.stringContaining(advice),
        })),
      );
    });
  },
  { variables: { WORDMILL_API_KEY: KEY } },
);
