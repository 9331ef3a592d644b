import { type Square, tileAt } from '@wordmill/scrabble';
import { isSameSquare } from './draft';

const SIDES = [
  ['above', -1, 0],
  ['right', 0, 1],
  ['left', 0, -1],
  ['below', 1, 0],
] as const;

/** The side of a square on which a score hides no tile and stays on the board, if it has such a side. */
export function scoreSide(
  board: readonly string[],
  loose: readonly Square[],
  square: Square,
): (typeof SIDES)[number][0] {
  const isFree = ({ row, column }: Square): boolean =>
    board[row]?.[column] !== undefined &&
    tileAt(board, row, column) === undefined &&
    !loose.some((tile) => isSameSquare(tile, { row, column }));
  const free = SIDES.find(([, down, across]) => isFree({ row: square.row + down, column: square.column + across }));
  return free?.[0] ?? (square.row === 0 ? 'below' : 'above');
}
