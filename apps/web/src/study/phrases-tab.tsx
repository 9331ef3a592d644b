import { researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { usePages } from '../api/use-query';
import { Findings } from '../books/findings';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Choice, Empty, Loaded, MoreButton, plural } from '../ui';
import { BarChart, barFigure, countBars } from './bar-chart';
import { ExportButtons, Section } from './parts';
import { SearchBox } from './search-form';
import { searchHref, type TabProps } from './subject';
import { useWordFilters, WordFilters } from './word-filters';

const route = researchRoutes.corpusPhrases;
const ROWS_SHOWN = 25;
const SIZES = [
  [2, '2 words'],
  [3, '3'],
  [4, '4'],
  [5, '5'],
] as const;

export function PhrasesTab({ subject, query }: TabProps): ReactNode {
  const size = optionOf(SIZES, query['size']);
  const { q = '' } = query;
  const question = { ...subject.selection, ...useWordFilters(query), size, q: q || undefined };
  const table = usePages(route, { query: { ...question, limit: ROWS_SHOWN } });
  const bars = countBars(subject, table.data?.flatMap(({ phrases }) => phrases) ?? [], (row) => row.phrase);
  const chart = barFigure('Top phrases', bars, table);
  // The search must count as this list does.
  const hrefOf = (phrase: string): string => searchHref(subject, phrase, { within: 'sentence', match: question.group });
  return (
    <Section title="Top phrases" aside={<ExportButtons {...{ subject, route, question, chart }} />}>
      <div className="row controls">
        <Choice
          label="Length"
          hideLabel
          options={SIZES}
          value={size}
          onChange={(next) => changeQuery({ size: next })}
        />
        <SearchBox label="Only phrases with" q={q} />
        <WordFilters subject={subject} />
      </div>
      <Loaded query={table} waiting="Reading the text…">
        {([first]) => {
          const { total, minCount } = first;
          if (total === 0)
            return <Empty title="No such phrase comes twice.">Try fewer words, or show the stop words.</Empty>;
          return (
            <>
              <p className="hint" role="status">
                {plural(total, 'phrase comes', 'phrases come')} at least{' '}
                {minCount === 2 ? 'twice' : `${minCount} times`} within a sentence.
                {question.stopwords === 'skip' && ' None begins or ends with a stop word.'}
              </p>
              <Findings of={first} />
              <BarChart {...bars} heading="Phrase" hrefOf={hrefOf} />
              <MoreButton more={table.more} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
