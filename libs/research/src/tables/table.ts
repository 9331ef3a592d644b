import type { Finding } from '@wordmill/contracts';
import type { CsvCell } from '../export/csv';

/** Which rows are wanted. `limit` may be `Infinity`. */
export type Page = Readonly<{ offset: number; limit: number }>;

/** The answer to a question: rows that come in batches, so that none need hold them all, and then what sums them up. */
export interface Table<Row = unknown, Summary extends object = object> {
  /** What the rows are called in JSON. */
  readonly name: string;
  readonly columns: readonly string[];
  readonly batches: AsyncGenerator<readonly Row[], Summary>;
  readonly findings?: readonly Finding[];
  cells(row: Row): readonly CsvCell[];
  /** A last row for CSV, which has no other place for a summary. */
  footer?(summary: Summary): readonly CsvCell[] | undefined;
}

/** How many rows there are in all, and the cursor of the next page. */
export type Paging = Readonly<{ total: number; next: string | null }>;

export function pagingOf(total: number, { offset, limit }: Page): Paging {
  return { total, next: offset + limit < total ? String(offset + limit) : null };
}

/** The part of a table that gives each of these fields a CSV column. */
export function columnsFor<Row extends Record<keyof Row, CsvCell>>(
  ...fields: readonly (keyof Row & string)[]
): Pick<Table<Row>, 'columns' | 'cells'> {
  return { columns: fields, cells: (row) => fields.map((field) => row[field]) };
}

/** Some names in a sentence: the first few, and how many more. */
export function listed(names: readonly string[], most = 8): string {
  const shown = names
    .slice(0, most)
    .map((name) => `"${name}"`)
    .join(', ');
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** A figure to so many decimals, and never negative zero. */
export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

/** A count as it would be in a million tokens. */
export function perMillion(count: number, tokens: number): number {
  return tokens === 0 ? 0 : rounded((1e6 * count) / tokens, 3);
}

// UTF-16 puts surrogates before U+E000 to U+FFFF; code point order puts what they stand for after.
const weight = (unit: number): number => (unit >= 0xd800 && unit < 0xe000 ? unit + 0x2800 : unit);

/** Orders strings by code point, as every list of words is ordered. */
export function byCodePoint(one: string, other: string): number {
  const shared = Math.min(one.length, other.length);
  for (let at = 0; at < shared; at++) {
    const [a, b] = [one.charCodeAt(at), other.charCodeAt(at)];
    if (a !== b) return weight(a) - weight(b);
  }
  return one.length - other.length;
}
