import { type AnswerOf, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import type { Pages, Question } from '../api/use-query';
import { Empty, Loaded, MoreButton } from '../ui';
import { BarChart } from './bar-chart';
import { ExportButtons } from './export-buttons';
import { Section } from './parts';
import type { Subject } from './subject';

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
              <BarChart
                heading="Word"
                rows={rows}
                textOf={(row) => row.word}
                hrefOf={hrefOfWord}
                ink={question.direction === 'less' ? 1 : 0}
                columns={[
                  { label: 'Keyness', figure: (row) => row.logLikelihood, decimals: 1 },
                  { label: 'Here', figure: (row) => row.count },
                  { label: 'There', figure: (row) => row.againstCount },
                  { label: 'Log ratio', figure: (row) => row.logRatio, decimals: 1, wideOnly: true },
                ]}
              />
              <MoreButton more={table.more} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
