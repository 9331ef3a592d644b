import { type AnswerOf, researchRoutes, stemOf } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/use-query';
import { Findings } from '../books/findings';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Chart, type CitedFigure } from '../charts/chart';
import { drawGrid } from '../charts/figures';
import { ExportButtons, Section } from '../study/parts';
import type { TabProps } from '../study/subject';
import { Choice, Loaded, QuerySwitch } from '../ui';

const route = researchRoutes.corpusMatrix;

const SIZES = [
  [500, '500'],
  [100, '100'],
  [1000, '1,000'],
  [5000, '5,000'],
] as const;
/** No screen has room for more columns. */
const WORDS_DRAWN = 60;
const BOOKS_DRAWN = 200;

function figureOf({ words, rows, provenance }: AnswerOf<typeof route>): CitedFigure {
  const grid = {
    columns: words,
    rows: rows.slice(0, BOOKS_DRAWN).map(({ book, tokens, counts }) => ({
      label: stemOf(book),
      values: counts.map((count) => (1e6 * count) / Math.max(1, tokens)),
    })),
  };
  return { title: 'The commonest words, per million in each book', draw: (width) => drawGrid(grid, width), provenance };
}

/** The document-term matrix: its commonest words to look at, and all of it to save. */
export function MatrixTab({ subject, query }: TabProps): ReactNode {
  const words = optionOf(SIZES, query['words']);
  const question = {
    ...subject.selection,
    words,
    stopwords: query['common'] === 'skip' ? ('skip' as const) : undefined,
    names: query['names'] === 'skip' ? ('skip' as const) : undefined,
  };
  const answer = useAnswer(route, { query: { ...question, words: WORDS_DRAWN } });
  const chart = answer.data && figureOf(answer.data);
  return (
    <Section title="Document-term matrix" aside={<ExportButtons {...{ subject, route, question, chart }} />}>
      <div className="row trend-controls">
        <Choice
          label="Words to save, for R or pandas"
          options={SIZES.toSorted(([a], [b]) => a - b)}
          value={words}
          onChange={(next) => changeQuery({ words: next })}
        />
        <QuerySwitch name="common" on="skip">
          Hide stop words
        </QuerySwitch>
        <QuerySwitch name="names" on="skip">
          Hide names
        </QuerySwitch>
      </div>
      <Loaded query={answer} waiting="Counting…">
        {(data) => (
          <>
            <Findings of={data} />
            <p className="hint">
              Green is more than the other books use a word, and red is less.
              {data.rows.length > BOOKS_DRAWN && ` The first ${BOOKS_DRAWN} books are drawn; the files hold them all.`}
            </p>
            <Chart {...chart!} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
