import type { Square } from './board';

export type Direction = 'across' | 'down';

/** Where a word starts and which way it runs. */
export type Coordinate = Square & Readonly<{ direction: Direction }>;

/** A play as players write it: `8H HORn`. A tile already on the board is its letter or `.`. */
export type WrittenPlay = Readonly<{ at: string; word: string }>;

const FIRST_COLUMN = 'A'.charCodeAt(0);

/** Reads `8H` (across) or `H8` (down), in either case. */
export function parseCoordinate(at: string): Coordinate | undefined {
  const match = /^(?:(\d{1,2})([a-z])|([a-z])(\d{1,2}))$/i.exec(at.trim());
  if (!match) return undefined;
  return {
    row: Number(match[1] ?? match[4]) - 1,
    column: (match[2] ?? match[3])!.toUpperCase().charCodeAt(0) - FIRST_COLUMN,
    direction: match[1] === undefined ? 'down' : 'across',
  };
}

/** Writes `8H` (across) or `H8` (down). */
export function formatCoordinate({ row, column, direction }: Coordinate): string {
  return direction === 'across' ? `${row + 1}${columnName(column)}` : squareName({ row, column });
}

/** `A` for column 0. */
export function columnName(column: number): string {
  return String.fromCharCode(FIRST_COLUMN + column);
}

/** A square's name, column first: `H8`. */
export function squareName({ row, column }: Square): string {
  return `${columnName(column)}${row + 1}`;
}

/** The square `distance` further on; a negative distance goes back. */
export function along({ row, column, direction }: Coordinate, distance: number): Coordinate {
  return direction === 'across'
    ? { row, column: column + distance, direction }
    : { row: row + distance, column, direction };
}

/** The other direction, in which cross-words run. */
export function crossing(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}
