import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BOOK_BONUS } from '@wordmill/contracts';
import { openTable } from './play-game';
import { scrabbleConsole } from './scrabble/scrabble-console';
import { shuffleConsole } from './shuffle/shuffle-console';

const folder = mkdtempSync(join(tmpdir(), 'wordmill-choice-'));
const book = join(folder, 'tale.txt');
writeFileSync(book, 'The horn sounded over the farm.');
beforeAll(() => jest.spyOn(console, 'log').mockImplementation(() => undefined));
afterAll(() => rmSync(folder, { recursive: true }));

/** The game that comes of some flags and the lines that a person types; `null` if the input is piped. */
async function gameAfter(lines: string[] | null, flags = {}, kind: 'scrabble' | 'shuffle' = 'scrabble') {
  const prompt = { isTyped: lines !== null, ask: () => Promise.resolve(lines!.shift()), close: () => undefined };
  const console = kind === 'scrabble' ? scrabbleConsole : shuffleConsole;
  const table = await openTable({ kind, console, books: [book], flags: { seats: [], ...flags }, options: {} }, prompt);
  return (await table.view(0)) as any;
}

describe('the question of which words count', () => {
  it.each([
    [[''], ['tale.txt', 'english'], BOOK_BONUS],
    [['what', '4', '2'], ['tale.txt'], undefined],
    [['3'], ['english'], undefined],
  ])('answered %j gives a fair game of %j', async (lines, books, bookBonus) => {
    const game = await gameAfter(lines);
    expect([game.books, game.words, game.rules.bookBonus]).toEqual([books, 'fair', bookBonus]);
  });

  it("suggests another language's own words and official tiles", async () => {
    expect(await gameAfter([''], { language: 'fr' })).toMatchObject({
      books: ['tale.txt'],
      rules: { language: 'french' },
    });
  });

  it('lets fairness be turned off', async () => {
    expect(await gameAfter([''], { words: 'all' })).toMatchObject({ words: 'all', rules: { bookBonus: BOOK_BONUS } });
  });

  it('is not put to a script, which can answer with a flag', async () => {
    expect(await gameAfter(null)).toMatchObject({ books: ['tale.txt'], words: 'all' });
    expect(await gameAfter(null, { choice: 'bonus' }, 'shuffle')).toMatchObject({
      books: ['tale.txt', 'english'],
      options: { words: 'fair', anagrams: 'everyday', accents: 'ignore', slips: 'warn' },
    });
  });
});
