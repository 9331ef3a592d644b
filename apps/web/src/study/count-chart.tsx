import type { ReactNode } from 'react';
import { formatNumber } from '../ui';
import { Bar } from './parts';
import { searchHref, type Subject } from './subject';

interface Props {
  readonly subject: Subject;
  readonly heading: string;
  readonly rows: readonly Readonly<{ text: string; count: number; perMillion: number; books: number }>[];
}

/** Words or phrases by their counts, as a bar chart that is also a table. Each leads to its concordance. */
export function CountChart({ subject, heading, rows }: Props): ReactNode {
  return (
    <table className="table chart">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <td className="bars" />
          <th scope="col" className="number">
            Count
          </th>
          <th scope="col" className="number wide-only">
            Per million
          </th>
          {!subject.book && (
            <th scope="col" className="number wide-only">
              Books
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ text, count, perMillion, books }) => (
          <tr key={text}>
            <th scope="row">
              <a href={searchHref(subject, text)} dir="auto">
                {text}
              </a>
            </th>
            <td className="bars">
              <Bar value={count} most={rows[0]!.count} />
            </td>
            <td className="number">{formatNumber(count)}</td>
            <td className="number wide-only soft">{formatNumber(perMillion, perMillion < 10 ? 1 : 0)}</td>
            {!subject.book && <td className="number wide-only soft">{formatNumber(books)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
