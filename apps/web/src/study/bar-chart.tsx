import type { ReactNode } from 'react';
import { formatNumber } from '../ui';
import { searchHref, type Subject } from './subject';

interface Column<Row> {
  readonly label: string;
  readonly figure: (row: Row) => number;
  readonly decimals?: number;
  /** Left out on a phone. */
  readonly wideOnly?: boolean;
}

interface Props<Row> {
  readonly heading: string;
  readonly rows: readonly Row[];
  readonly textOf: (row: Row) => string;
  readonly hrefOf: (text: string) => string;
  /** The first is drawn as bars, and the rows fall by it. */
  readonly columns: readonly [Column<Row>, ...Column<Row>[]];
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

type Counted = Readonly<{ text: string; count: number; perMillion: number; books: number }>;

const COUNT: Column<Counted> = { label: 'Count', figure: (row) => row.count };
const RATE: Column<Counted> = { label: 'Per million', figure: (row) => row.perMillion, decimals: 1, wideOnly: true };
const BOOKS: Column<Counted> = { label: 'Books', figure: (row) => row.books, wideOnly: true };

interface CountProps {
  readonly subject: Subject;
  readonly heading: string;
  readonly rows: readonly Counted[];
}

/** Words or phrases by their counts. Each leads to its concordance. */
export function CountChart({ subject, heading, rows }: CountProps): ReactNode {
  return (
    <BarChart
      heading={heading}
      rows={rows}
      textOf={(row) => row.text}
      hrefOf={(text) => searchHref(subject, text)}
      columns={subject.book ? [COUNT, RATE] : [COUNT, RATE, BOOKS]}
    />
  );
}
