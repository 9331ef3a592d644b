import { scoreSide } from './score-side';

describe('the score of a planned play', () => {
  it.each([
    ['above a word that runs across', ['...', 'A..', '...'], 1, 1, 'above'],
    ['beside a word that runs down', ['.A.', '...', '...'], 1, 1, 'right'],
    ['on the board in the last column', ['..A', '...', '...'], 1, 2, 'left'],
    ['on the board in the first row', ['.A.', '...', '...'], 0, 2, 'below'],
    ['above a tile that is hemmed in', ['.A.', 'A.A', '.A.'], 1, 1, 'above'],
  ])('stands %s', (_, board, row, column, side) => {
    expect(scoreSide(board, [{ row, column }], { row, column })).toBe(side);
  });

  it('keeps off the other tiles of the play', () => {
    const loose = [0, 1].map((row) => ({ row, column: 0 }));
    expect(scoreSide(['..', '..'], loose, loose[1]!)).toBe('right');
  });
});
