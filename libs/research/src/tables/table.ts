import type { CsvCell } from '../export/csv';

/** Which rows are wanted. `limit` may be `Infinity`. */
export type Page = Readonly<{ offset: number; limit: number }>;

/** The answer to a question: rows that come in batches, so that none need hold them all, and then what sums them up. */
export interface Table<Row = unknown, Summary extends object = object> {
  /** What the rows are called in JSON. */
  readonly name: string;
  readonly columns: readonly string[];
  readonly batches: AsyncGenerator<readonly Row[], Summary>;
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

/** A figure to so many decimals, and never negative zero. */
export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

/** A count as it would be in a million tokens. */
export function perMillion(count: number, tokens: number): number {
  return tokens === 0 ? 0 : rounded((1e6 * count) / tokens, 3);
}
