import type { Table } from './table';

/** A table that is known to be small, whole: its rows and its summary. */
export async function collect<Row, Summary extends object>({
  batches,
}: Table<Row, Summary>): Promise<Summary & { rows: Row[] }> {
  let rows: Row[] = [];
  for (let step = await batches.next(); ; step = await batches.next()) {
    if (step.done) return { ...step.value, rows };
    rows = rows.concat(step.value);
  }
}
