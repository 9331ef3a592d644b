import type { Layout } from './layout';

/** One string a row: `.` is empty, upper case a tile, lower case a blank. Every tile is one UTF-16 unit: its id. */
export type Board = readonly string[];

/** A square, counted from 0 at the top left. */
export type Square = Readonly<{ row: number; column: number }>;

/** A tile on a square; lower case for a blank. */
export type PlacedTile = Square & Readonly<{ tile: string }>;

export const EMPTY = '.';

/** A board of the layout's size with nothing on it. */
export function emptyBoard(layout: Layout): Board {
  return layout.map((row) => EMPTY.repeat(row.length));
}

/** The tile on a square, or `undefined` if the square is empty or off the board. */
export function tileAt(board: Board, row: number, column: number): string | undefined {
  const tile = board[row]?.[column];
  return tile === EMPTY ? undefined : tile;
}

/** Whether the first play is still to come. */
export function isEmptyBoard(board: Board): boolean {
  return board.every((row) => !/[^.]/.test(row));
}

/** The board with these tiles added. */
export function withTiles(board: Board, tiles: readonly PlacedTile[]): Board {
  const rows = [...board];
  for (const { row, column, tile } of tiles) {
    rows[row] = rows[row]!.slice(0, column) + tile + rows[row]!.slice(column + 1);
  }
  return rows;
}

/** The board with these squares emptied. */
export function withoutTiles(board: Board, squares: readonly Square[]): Board {
  const gaps = squares.map(({ row, column }) => ({ row, column, tile: EMPTY }));
  return withTiles(board, gaps);
}
