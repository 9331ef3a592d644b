import { researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { usePages } from '../api/use-query';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Choice, Empty, Loaded, MoreButton } from '../ui';
import { BarChart } from './bar-chart';
import { ExportButtons } from './export-buttons';
import { Notices } from './parts';
import { StopWordSwitch, useStopWords } from './stop-words';
import { searchHref, type TabProps } from './subject';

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
  const question = { ...subject.selection, ...useStopWords(query), q, span };
  const table = usePages(route, { query: { ...question, limit: ROWS_SHOWN } });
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
        <StopWordSwitch subject={subject} query={query} />
        <ExportButtons subject={subject} route={route} question={question} />
      </div>
      <Loaded query={table} waiting="Searching…">
        {(pages) => {
          const rows = pages.flatMap(({ collocates }) => collocates);
          if (rows.length === 0) return <Empty title="No word stands near it more than once." />;
          return (
            <>
              <Notices notices={pages[0].notices} />
              <BarChart
                heading="Word"
                rows={rows}
                textOf={(row) => row.word}
                hrefOf={(word) => searchHref(subject, word)}
                columns={[
                  { label: 'Log-likelihood', figure: (row) => row.logLikelihood, decimals: 1 },
                  { label: 'Near', figure: (row) => row.count },
                  { label: 'Before', figure: (row) => row.left, wideOnly: true },
                  { label: 'After', figure: (row) => row.right, wideOnly: true },
                  { label: 'Anywhere', figure: (row) => row.overall, wideOnly: true },
                ]}
              />
              <MoreButton more={table.more} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
