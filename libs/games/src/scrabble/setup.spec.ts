import { englishWords } from '@wordmill/lexicon';
import { create, TALE, Table } from './testing/table';

const ENGLISH = englishWords()
  .filter((word, index) => index % 50 === 0 && word.length < 9)
  .join(' ');
const RUSSIAN = ENGLISH.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x61 + 0x430));

const viewWith = async (texts: Record<string, string>, options = {}) => (await Table.open({ texts, options })).view(0);

describe('setting up Book Scrabble', () => {
  it('deals seven tiles to each of two players, and the same ones for the same seed', async () => {
    const [one, again, other] = await Promise.all([1, 1, 2].map(async (seed) => (await Table.open({ seed })).view(0)));
    expect(one).toMatchObject({ bag: 86, rackSizes: [7, 7], turn: 0, rack: again!.rack });
    expect(other!.rack).not.toBe(one!.rack);
  });

  it('says up front that a book is too small, and suggests english', async () => {
    expect((await viewWith({ tale: TALE })).notices).toEqual([expect.stringMatching(/too small.*"english"/)]);
    expect((await viewWith({ tale: TALE, english: ENGLISH })).notices).toEqual([]);
    expect((await viewWith({ novel: ENGLISH })).notices).toEqual([]);
  });

  it('suggests tiles from the book when the English ones cannot spell it', async () => {
    expect((await viewWith({ novel: RUSSIAN })).notices).toEqual([expect.stringMatching(/100%.*tiles: "book"/)]);
  });

  it("deals a book's own letters, which english beside it does not drown", async () => {
    const view = await viewWith({ novel: RUSSIAN, english: ENGLISH }, { tiles: 'book' });
    expect(view).toMatchObject({ bag: 86, rack: expect.stringMatching(/^[?А-Я]{7}$/) });
  });

  it('takes letters from english too when the book is too small to fill a bag well', async () => {
    const view = await viewWith({ note: 'ab ba', english: ENGLISH }, { tiles: 'book' });
    expect(Object.keys(view.rules.tiles)).toHaveLength(27);
  });

  it.each([
    [{ tiles: 'klingon' }, 'malformed-request', '"book"'],
    [{ challenge: 'triple' }, 'malformed-request', 'challenge'],
    [{ racksize: 8 }, 'malformed-request', 'racksize'],
    [{ rackSize: 99 }, 'bad-options', 'rackSize'],
  ])('refuses the options %j and names the cause', async (options, code, words) => {
    expect((await create({ options })).created).toMatchObject({
      error: { code, detail: expect.stringContaining(words) },
    });
  });

  it('refuses a word that is both allowed and banned', async () => {
    expect((await create({ options: { allow: ['Qi'], ban: ['qi'] } })).created).toMatchObject({
      error: { code: 'bad-options', detail: expect.stringContaining('both'), reason: 'allowed-and-banned', word: 'qi' },
    });
  });
});
