import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { refuseFor } from '../faults';

/**
 * The premium squares, one string a row: `.` is plain, `d` `t` `q` multiply a letter by 2, 3 and 4, `D` `T` `Q` a word,
 * and `*` is the star, which doubles a word and which the first play covers.
 */
export type Layout = readonly string[];

/** What a square multiplies the tile on it, and the words through it, by. */
export type Premium = Readonly<{ letter: number; word: number }>;

export const STAR = '*';

/** Columns are named A to Z, which bounds the board. */
export const BOARD_SIDE = { min: 5, max: 26 } as const;

export const STANDARD_LAYOUT: Layout = [
  'T..d...T...d..T',
  '.D...t...t...D.',
  '..D...d.d...D..',
  'd..D...d...D..d',
  '....D.....D....',
  '.t...t...t...t.',
  '..d...d.d...d..',
  'T..d...*...d..T',
  '..d...d.d...d..',
  '.t...t...t...t.',
  '....D.....D....',
  'd..D...d...D..d',
  '..D...d.d...D..',
  '.D...t...t...D.',
  'T..d...T...d..T',
];

const PLAIN: Premium = { letter: 1, word: 1 };

const PREMIUMS = new Map<string, Premium>([
  ['.', PLAIN],
  ['d', { letter: 2, word: 1 }],
  ['t', { letter: 3, word: 1 }],
  ['q', { letter: 4, word: 1 }],
  ['D', { letter: 1, word: 2 }],
  ['T', { letter: 1, word: 3 }],
  ['Q', { letter: 1, word: 4 }],
  [STAR, { letter: 1, word: 2 }],
]);

/** The multipliers that a layout's character stands for. */
export function premiumOf(symbol: string): Premium {
  return PREMIUMS.get(symbol) ?? PLAIN;
}

/** Where the star is, counted from 0. */
export function starOf(layout: Layout): Readonly<{ row: number; column: number }> {
  const row = layout.findIndex((squares) => squares.includes(STAR));
  return { row, column: layout[row]!.indexOf(STAR) };
}

/** A square board with an odd side: the standard pattern from the star outwards, and triple words on the rim. */
export function layoutOfSize(size: number): Result<Layout, Refusal<'bad-options'>> {
  if (!Number.isInteger(size) || size % 2 === 0 || size < BOARD_SIDE.min || size > BOARD_SIDE.max) {
    const range = `from ${BOARD_SIDE.min} to ${BOARD_SIDE.max - 1}`;
    return refuse('bad-options', `size must be an odd number ${range}, so that the star is in the middle.`);
  }
  const rim = (size - 1) / 2;
  const offsets = Array.from({ length: size }, (_, index) => Math.abs(index - rim));
  const symbol = (down: number, across: number): string => {
    if (down + across === 0) return STAR;
    if (down % rim === 0 && across % rim === 0) return 'T';
    const standard = STANDARD_LAYOUT[Math.abs(7 - down)]![Math.abs(7 - across)]!;
    return standard === 'T' ? 'D' : standard;
  };
  return ok(offsets.map((down) => offsets.map((across) => symbol(down, across)).join('')));
}

/** Accepts a rectangle of known squares with exactly one star. */
export function checkLayout(rows: readonly string[]): Result<Layout, Refusal<'bad-options'>> {
  const width = rows[0]?.length ?? 0;
  if ([rows.length, width].some((side) => side < BOARD_SIDE.min || side > BOARD_SIDE.max)) {
    const range = `${BOARD_SIDE.min} to ${BOARD_SIDE.max}`;
    const detail = `layout has ${rows.length} rows of ${width} squares; each side must be ${range}.`;
    return refuseFor('bad-options', detail, { reason: 'layout-size', rows: rows.length, width });
  }
  for (const [index, row] of rows.entries()) {
    const unknown = [...row].find((symbol) => !PREMIUMS.has(symbol));
    if (unknown !== undefined) {
      const detail = `Row ${index + 1} of layout has "${unknown}"; a square is one of ${[...PREMIUMS.keys()].join(' ')}`;
      return refuseFor('bad-options', detail, { reason: 'unknown-square', row: index + 1, square: unknown });
    }
    if (row.length !== width) {
      const detail = `Row ${index + 1} of layout has ${row.length} squares, but row 1 has ${width}.`;
      return refuseFor('bad-options', detail, { reason: 'uneven-row', row: index + 1, squares: row.length, width });
    }
  }
  const stars = rows.join('').split(STAR).length - 1;
  const detail = `layout needs exactly one star (*), and has ${stars}.`;
  return stars === 1 ? ok(rows) : refuseFor('bad-options', detail, { reason: 'star-count', stars });
}
