import { emptyBoard, STANDARD_RULES as rules } from '@wordmill/scrabble';
import fc from 'fast-check';
import { lexiconOf, valueIn } from '../testing/positions';
import { listPlays } from './list-plays';
import { checkPosition } from './position';

const board = emptyBoard(rules.layout);

describe('checking a position', () => {
  it('reads a rack in lower case and with spaces', () => {
    expect(valueIn(checkPosition({ rules, board, rack: 'c a t?' })).rack).toBe('CAT?');
  });

  it.each([
    [board.slice(1), 'CAT', 'needs 15 rows and has 14'],
    [board.with(2, '...'), 'CAT', 'Row 3 of the board needs 15 squares and has 3'],
    [board.with(2, '.É.............'), 'CAT', 'B3 holds "É"'],
    [board, 'CA7', 'holds "7"'],
    [board, 'ABCDEFGH', '1 to 7 tiles, not 8'],
    [board, '', '1 to 7 tiles, not 0'],
  ])('names what is wrong (%#)', (rows, rack, cause) => {
    expect(checkPosition({ rules, board: rows, rack })).toMatchObject({
      error: { detail: expect.stringContaining(cause) },
    });
  });

  it('refuses any text with a code, or passes on a position that can be searched', () => {
    const lexicon = lexiconOf('at cat');
    const unit = fc.oneof(
      { weight: 20, arbitrary: fc.constantFrom(...Array.from('..ATcı?')) },
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const row = fc.oneof(fc.constant(board[0]!), fc.string({ unit, minLength: 15, maxLength: 15 }));
    const property = fc.property(row, fc.string({ unit, maxLength: 9 }), (middle, rack) => {
      const checked = checkPosition({ rules, board: board.with(7, middle), rack });
      if (checked.ok) expect(listPlays(lexicon, checked.value, 5).ok).toBe(true);
      else expect(checked.error.code).toMatch(/^bad-(board|rack)$/);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
