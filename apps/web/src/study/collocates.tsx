import { researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Choice, Empty, formatNumber, Loaded, MoreButton } from '../ui';
import { ExportButtons } from './export-buttons';
import { Bar, Notices } from './parts';
import { StopWordSwitch, useStopWords } from './stop-words';
import { searchHref, type TabProps } from './subject';
import { useTable } from './use-table';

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
  const table = useTable(route, question, ROWS_SHOWN);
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
              <table className="table chart">
                <thead>
                  <tr>
                    <th scope="col">Word</th>
                    <td className="bars" />
                    <th scope="col" className="number">
                      Log-likelihood
                    </th>
                    <th scope="col" className="number">
                      Near
                    </th>
                    {['Before', 'After', 'Anywhere'].map((label) => (
                      <th key={label} scope="col" className="number wide-only">
                        {label}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {rows.map(({ word, logLikelihood, count, left, right, overall }) => (
                    <tr key={word}>
                      <th scope="row">
                        <a href={searchHref(subject, word)} dir="auto">
                          {word}
                        </a>
                      </th>
                      <td className="bars">
                        <Bar value={logLikelihood} most={rows[0]!.logLikelihood} />
                      </td>
                      <td className="number">{formatNumber(logLikelihood, 1)}</td>
                      <td className="number">{formatNumber(count)}</td>
                      {[left, right, overall].map((figure, column) => (
                        <td key={column} className="number wide-only soft">
                          {formatNumber(figure)}
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
              <MoreButton more={table.more} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
