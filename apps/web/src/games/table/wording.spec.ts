import { Problem, unwrap } from '@wordmill/contracts';
import { type RuleOptions, rulesFrom, tilesFromWords } from '@wordmill/scrabble';
import { inPlayersWords } from './wording';

/** What the page says of a rule's refusal, with the server's sentence taken away. */
function said(rule: () => unknown) {
  try {
    return rule();
  } catch (error) {
    return inPlayersWords(Problem.from({ ...(error as Problem).toJSON(), detail: '' })).detail;
  }
}

const withRow = (row: string) => ({ layout: ['.....', row, '.....', '.....', '.....'] });

describe("a refusal in a player's words", () => {
  it.each<[RuleOptions, string]>([
    [{ layout: ['*..'] }, 'The board has 1 row of 3 squares; each side must be 5 to 26.'],
    [withRow('..*.x'), 'Row 2 of the board has “x”; a square is one of . d t q D T Q *'],
    [withRow('..*...'), 'Row 2 of the board has 6 squares, but row 1 has 5.'],
    [withRow('*...*'), 'The board needs exactly one star (*), and has 2.'],
    [
      { tiles: { a: { count: 9, value: 1 } } },
      'The set of tiles has “a”; a tile is one upper-case letter, or ? for the blank.',
    ],
    [{ tiles: {} }, 'The set of tiles has 0 letters; it may have 1 to 62.'],
    [{ tiles: { A: { count: 401, value: 1 } } }, 'The set of tiles makes a bag of 401; a bag holds 400 at most.'],
  ])('is made from the fields that refuse %j', (options, sentence) => {
    expect(said(() => unwrap(rulesFrom(options)))).toBe(sentence);
  });

  it('names the control that lets any word count', () => {
    expect(said(() => unwrap(tilesFromWords([])))).toMatch(/Let any word count\.$/);
  });

  it('calls english the dictionary', () => {
    const fault = { reason: 'not-in-books', words: ['RF', 'NA'], books: ['english', 'tale'] };
    expect(inPlayersWords(new Problem('unknown-word', '', fault)).detail).toBe(
      'RF, NA are not in the dictionary or tale.',
    );
  });

  it("keeps the server's sentence for any other reason", () => {
    const problem = new Problem('wrong-token', 'That invite was replaced.', { reason: 'replaced' });
    expect(inPlayersWords(problem)).toBe(problem);
  });
});
