import { researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { usePages } from '../api/use-query';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Choice, Empty, Loaded, MoreButton, plural } from '../ui';
import { CountChart } from './bar-chart';
import { ExportButtons } from './export-buttons';
import { Notices, Section } from './parts';
import { SearchBox } from './search-box';
import { StopWordSwitch, useStopWords } from './stop-words';
import type { TabProps } from './subject';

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
  const { q } = query;
  const question = { ...subject.selection, ...useStopWords(query), size, q: q === '' ? undefined : q };
  const table = usePages(route, { query: { ...question, limit: ROWS_SHOWN } });
  return (
    <Section title="Top phrases" aside={<ExportButtons subject={subject} route={route} question={question} />}>
      <div className="row controls">
        <Choice
          label="Length"
          hideLabel
          options={SIZES}
          value={size}
          onChange={(next) => changeQuery({ size: next })}
        />
        <SearchBox
          label="Only phrases with"
          q={q ?? ''}
          onSearch={(next) => changeQuery({ q: next }, { push: true })}
        />
        <StopWordSwitch subject={subject} query={query} />
      </div>
      <Loaded query={table} waiting="Reading the text…">
        {(pages) => {
          const { total, minCount, notices } = pages[0];
          if (total === 0)
            return <Empty title="No such phrase comes twice.">Try fewer words, or show the stop words.</Empty>;
          return (
            <>
              <p className="hint" role="status">
                {plural(total, 'phrase comes', 'phrases come')} at least{' '}
                {minCount === 2 ? 'twice' : `${minCount} times`} within a sentence.
                {question.stopwords === 'skip' && ' None begins or ends with a stop word.'}
              </p>
              <Notices notices={notices} />
              <CountChart
                subject={subject}
                heading="Phrase"
                rows={pages.flatMap(({ phrases }) => phrases).map((row) => ({ ...row, text: row.phrase }))}
              />
              <MoreButton more={table.more} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
