import { type AnswerOf, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { usePages } from '../api/use-query';
import { Findings } from '../books/findings';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Choice, Empty, Loaded, MoreButton } from '../ui';
import { BarChart, barFigure, type Bars } from './bar-chart';
import { ExportButtons } from './parts';
import { matchingOf } from './search-form';
import { searchHref, type TabProps } from './subject';
import { useWordFilters, WordFilters } from './word-filters';

const route = researchRoutes.corpusCollocates;
const ROWS_SHOWN = 25;
const SPANS = [
  [5, '5 words a side'],
  [2, '2'],
  [1, '1'],
] as const;

/** The words that stand near a search's hits more often than chance would have it. */
export function Collocates({ subject, query, q }: TabProps & { readonly q: string }): ReactNode {
  const span = optionOf(SPANS, query['span']);
  const { within, ...matching } = matchingOf(query);
  const question = { ...subject.selection, ...useWordFilters(query), ...matching, q, span };
  const table = usePages(route, { query: { ...question, limit: ROWS_SHOWN } });
  const bars: Bars<AnswerOf<typeof route>['collocates'][number]> = {
    rows: table.data?.flatMap(({ collocates }) => collocates) ?? [],
    textOf: (row) => row.word,
    columns: [
      { label: 'Log-likelihood', figure: (row) => row.logLikelihood, decimals: 1 },
      { label: 'Near', figure: (row) => row.count },
      { label: 'Before', figure: (row) => row.left, wideOnly: true },
      { label: 'After', figure: (row) => row.right, wideOnly: true },
      { label: 'Anywhere', figure: (row) => row.overall, wideOnly: true },
    ],
  };
  const chart = barFigure(`Words near “${q}”`, bars, table);
  return (
    <>
      <div className="row between">
        <Choice
          label="How near"
          hideLabel
          options={SPANS}
          value={span}
          onChange={(next) => changeQuery({ span: next })}
        />
        <ExportButtons {...{ subject, route, question, chart }} />
      </div>
      <WordFilters subject={subject} />
      <Loaded query={table} waiting="Searching…">
        {([first]) =>
          bars.rows.length === 0 ? (
            <Empty title="No word stands near it more than once." />
          ) : (
            <>
              <Findings of={first} />
              <BarChart
                {...bars}
                heading="Word"
                hrefOf={(word) => searchHref(subject, word, { match: question.group })}
              />
              <MoreButton more={table.more} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
