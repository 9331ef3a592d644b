import { type Page, type Paging, pagingOf } from './table';

/** Offers every row once, in any order. It may be run again, and must then offer the same rows. */
export type Rows<Row> = (offer: (row: Row) => void) => Promise<void>;

/** An order in which no two rows are equal. */
export type Order<Row> = (one: Row, other: Row) => number;

const ROWS_A_PASS = 200_000;

async function firstAfter<Row>(
  rows: Rows<Row>,
  order: Order<Row>,
  after: Row | undefined,
  wanted: number,
): Promise<{ first: Row[]; total: number }> {
  const first: Row[] = [];
  let worst: Row | undefined;
  let total = 0;
  const trim = (): void => {
    first.sort(order).splice(wanted);
    worst = first[wanted - 1];
  };
  await rows((row) => {
    total++;
    if ((worst !== undefined && order(row, worst) > 0) || (after !== undefined && order(row, after) <= 0)) return;
    if (first.push(row) > 1.5 * wanted + 64) trim();
  });
  trim();
  return { first, total };
}

/**
 * A page of rows in order, however many there are. Each pass over the rows keeps only the best that come after the
 * last pass's, so memory stays bounded and a page near the top takes one pass.
 */
export async function* ranked<Row>(
  rows: Rows<Row>,
  order: Order<Row>,
  page: Page,
  rowsAPass = ROWS_A_PASS,
): AsyncGenerator<Row[], Paging> {
  const end = page.offset + page.limit;
  let after: Row | undefined;
  for (let rank = 0; ;) {
    const { first, total } = await firstAfter(rows, order, after, Math.min(rowsAPass, end - rank));
    yield first.slice(Math.max(0, page.offset - rank));
    rank += first.length;
    after = first.at(-1);
    if (rank >= Math.min(end, total) || page.offset >= total) return pagingOf(total, page);
  }
}
