import type { ResearchProvenance } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import type { Pages } from '../api/use-query';
import type { CitedFigure } from '../charts/chart';
import { drawBars } from '../charts/figures';
import { formatNumber } from '../ui';
import type { Subject } from './subject';

interface Column<Row> {
  readonly label: string;
  readonly figure: (row: Row) => number;
  readonly decimals?: number;
  /** Left out on a phone. */
  readonly wideOnly?: boolean;
}

/** Words or phrases with their figures. */
export interface Bars<Row> {
  readonly rows: readonly Row[];
  readonly textOf: (row: Row) => string;
  /** The first is drawn as bars, and the rows fall by it. */
  readonly columns: readonly [Column<Row>, ...Column<Row>[]];
}

interface Props<Row> extends Bars<Row> {
  readonly heading: string;
  readonly hrefOf: (text: string) => string;
  readonly ink?: number;
}

/** Words or phrases as a bar chart that is also a table. */
export function BarChart<Row>({ heading, rows, textOf, hrefOf, columns, ink }: Props<Row>): ReactNode {
  const [drawn] = columns;
  const classOf = ({ wideOnly }: Column<Row>): string => (wideOnly ? 'number wide-only' : 'number');
  return (
    <table className="table chart" data-ink={ink}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <td className="bars" />
          {columns.map((column) => (
            <th key={column.label} scope="col" className={classOf(column)}>
              {column.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={textOf(row)}>
            <th scope="row">
              <a href={hrefOf(textOf(row))} dir="auto">
                {textOf(row)}
              </a>
            </th>
            <td className="bars">
              <span className="bar" style={{ width: `${(100 * drawn.figure(row)) / drawn.figure(rows[0]!) || 0}%` }} />
            </td>
            {columns.map((column) => (
              <td key={column.label} className={classOf(column)}>
                {formatNumber(column.figure(row), column.decimals)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Counted = Readonly<{ count: number; perMillion: number; books: number }>;

const COUNT: Column<Counted> = { label: 'Count', figure: (row) => row.count };
const RATE: Column<Counted> = { label: 'Per million', figure: (row) => row.perMillion, decimals: 1, wideOnly: true };
const BOOKS: Column<Counted> = { label: 'Books', figure: (row) => row.books, wideOnly: true };

/** Words or phrases by their counts. */
export function countBars<Row extends Counted>(
  { book }: Subject,
  rows: readonly Row[],
  textOf: (row: Row) => string,
): Bars<Row> {
  return { rows, textOf, columns: book ? [COUNT, RATE] : [COUNT, RATE, BOOKS] };
}

/** The same bars as a picture to save, once there are some. */
export function barFigure<Row>(
  title: string,
  { rows, textOf, columns: [{ label, figure, decimals }] }: Bars<Row>,
  table: Pages<{ readonly provenance: ResearchProvenance }>,
): CitedFigure | undefined {
  if (!table.data || rows.length === 0) return undefined;
  const plotted = { labels: rows.map(textOf), series: [{ name: label, values: rows.map(figure) }], decimals };
  const { provenance } = table.data[0];
  return { title: `${title}, by ${label.toLowerCase()}`, draw: (width) => drawBars(plotted, width), provenance };
}
