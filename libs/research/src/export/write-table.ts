import type { Table } from '../tables/table';
import { csvHeader, csvRows, type Guard } from './csv';

const CELLS_A_PIECE = 20_000;

/** Turns a table's rows into pieces of text of a bounded size, and gives back its summary. */
async function* piecesOf<Row, Summary extends object>(
  { batches, columns }: Table<Row, Summary>,
  write: (rows: readonly Row[], isFirst: boolean) => string,
): AsyncGenerator<string, Summary> {
  const rowsAPiece = Math.ceil(CELLS_A_PIECE / columns.length);
  let isFirst = true;
  for (let step = await batches.next(); ; step = await batches.next()) {
    if (step.done) return step.value;
    for (let at = 0; at < step.value.length; at += rowsAPiece) {
      yield write(step.value.slice(at, at + rowsAPiece), isFirst);
      isFirst = false;
    }
  }
}

/** A table as one JSON object: its rows, its summary, then the fields of `rest`. */
export async function* tableAsJson(table: Table, rest: object): AsyncGenerator<string> {
  yield `{${JSON.stringify(table.name)}:[`;
  const summary = yield* piecesOf(table, (rows, isFirst) => (isFirst ? '' : ',') + JSON.stringify(rows).slice(1, -1));
  yield `],${JSON.stringify({ ...summary, ...rest }).slice(1)}`;
}

/**
 * A table as CSV. The first row carries the provenance in a last column of its own: it stays with the file, which a
 * header would not, and every CSV reader takes it, which a comment would not.
 */
export async function* tableAsCsv(table: Table, provenance: string, guard?: Guard): AsyncGenerator<string> {
  yield csvHeader([...table.columns, 'provenance'], guard);
  const summary = yield* piecesOf(table, (rows, isFirst) =>
    csvRows(
      rows.map((row, i) => [...table.cells(row), isFirst && i === 0 ? provenance : null]),
      guard,
    ),
  );
  const footer = table.footer?.(summary);
  if (footer) yield csvRows([[...footer, null]], guard);
}
