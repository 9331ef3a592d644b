import type { ReactNode } from 'react';
import { BarChart, type Column } from './bar-chart';
import { searchHref, type Subject } from './subject';

type Counted = Readonly<{ text: string; count: number; perMillion: number; books: number }>;

const COUNT: Column<Counted> = { label: 'Count', figure: (row) => row.count };
const RATE: Column<Counted> = { label: 'Per million', figure: (row) => row.perMillion, decimals: 1, wideOnly: true };
const BOOKS: Column<Counted> = { label: 'Books', figure: (row) => row.books, wideOnly: true };

interface Props {
  readonly subject: Subject;
  readonly heading: string;
  readonly rows: readonly Counted[];
}

/** Words or phrases by their counts. Each leads to its concordance. */
export function CountChart({ subject, heading, rows }: Props): ReactNode {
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
