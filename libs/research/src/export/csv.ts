import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | null | undefined;

// Without it Excel reads UTF-8 as the system's legacy code page.
const BYTE_ORDER_MARK = '\uFEFF';

// Where the list separator is a semicolon or a tab, a spreadsheet starts a cell there, whatever we quoted.
const FORMULA_START = /(^|[;\t\r\n])(?=[ \u00A0"]*[=+\-@＝＋－＠])|^(?=[\t\r])/g;

const defused = (cell: CsvCell): CsvCell => (typeof cell === 'string' ? cell.replace(FORMULA_START, "$1'") : cell);

/** Whether text that looks like a formula is defused. A program that reads the file wants it as it is. */
export type Guard = 'on' | 'off';

/** The start of a CSV file: a byte-order mark and the names of the columns. */
export function csvHeader(columns: readonly string[], guard: Guard = 'on'): string {
  return BYTE_ORDER_MARK + csvRows([columns], guard);
}

/** Rows of a CSV file. Text that a spreadsheet would take for a formula gets an apostrophe before it. */
export function csvRows(rows: readonly (readonly CsvCell[])[], guard: Guard = 'on'): string {
  return stringify(
    rows.map((row) => (guard === 'on' ? row.map(defused) : row)),
    { quoted_match: /[;\t\r]/ },
  );
}
