import { type AnswerOf, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import type { Pages } from '../api/use-pages';
import { Empty, formatNumber, Loaded, MoreButton } from '../ui';
import { ExportButtons } from './export-buttons';
import { Bar, Section } from './parts';
import type { Subject } from './subject';
import type { Question } from './use-table';

const route = researchRoutes.corpusKeywords;

interface Props {
  readonly title: string;
  readonly subject: Subject;
  readonly question: Question<typeof route>;
  readonly table: Pages<AnswerOf<typeof route>>;
  readonly hrefOfWord: (word: string) => string;
}

/** The words that one side of a comparison uses more, the surest first. */
export function Keywords({ title, subject, question, table, hrefOfWord }: Props): ReactNode {
  return (
    <Section title={title} aside={<ExportButtons subject={subject} route={route} question={question} />}>
      <Loaded query={table} waiting="Comparing…">
        {(pages) => {
          const rows = pages.flatMap(({ keywords }) => keywords);
          if (rows.length === 0) return <Empty title="No word stands out." />;
          return (
            <>
              <table className="table chart" data-ink={question.direction === 'less' ? 1 : 0}>
                <thead>
                  <tr>
                    <th scope="col">Word</th>
                    <td className="bars" />
                    {['Keyness', 'Here', 'There'].map((label) => (
                      <th key={label} scope="col" className="number">
                        {label}
                      </th>
                    ))}
                    <th scope="col" className="number wide-only">
                      Log ratio
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {rows.map(({ word, logLikelihood, logRatio, count, againstCount, p }) => (
                    <tr key={word}>
                      <th scope="row">
                        <a href={hrefOfWord(word)} dir="auto">
                          {word}
                        </a>
                      </th>
                      <td className="bars">
                        <Bar value={logLikelihood} most={rows[0]!.logLikelihood} />
                      </td>
                      <td className="number" title={p === null ? 'Could be chance' : `p < ${p}`}>
                        {formatNumber(logLikelihood, 1)}
                      </td>
                      <td className="number soft">{formatNumber(count)}</td>
                      <td className="number soft">{formatNumber(againstCount)}</td>
                      <td className="number soft wide-only">{formatNumber(logRatio, 1)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
              <MoreButton more={table.more} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
