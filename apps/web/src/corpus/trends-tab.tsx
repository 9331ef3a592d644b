import { type AnswerOf, foldField, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/use-query';
import { useMay } from '../api/use-role';
import { Findings } from '../books/findings';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Chart, type Figure } from '../charts/chart';
import { drawBars, drawSeries, type Plotted } from '../charts/figures';
import { ExportButtons, Section } from '../study/parts';
import { matchingOf, MatchingSwitches, SearchBox, termsOf } from '../study/search-form';
import { searchHref, type TabProps } from '../study/subject';
import { Choice, Empty, Field, Loaded, Notice, plural } from '../ui';
import { PatternForm } from './catalogue-view';
import { areNumbers, fieldsOf, useCatalogue, valuesOf } from './choice';

const route = researchRoutes.corpusTrends;
type Trends = AnswerOf<typeof route>;

const STEPS = [
  [10, '10'],
  [1, '1'],
  [5, '5'],
  [25, '25'],
  [50, '50'],
] as const;

const isYear = (field: string): boolean => foldField(field) === 'year';

/** A line for each search where the groups are numbers, and bars where they are not. A point leads to its hits. */
function figureOf({ points, provenance }: Trends, { subject, query }: TabProps): Figure {
  const { by, step } = provenance.question;
  const groups = [...new Map(points.map((point) => [point.group, point])).values()];
  const terms = [...new Set(points.map(({ term }) => term))];
  const labels = groups.map(({ group }) => (step === 10 && isYear(String(by)) ? `${group}s` : String(group)));
  const plotted: Plotted = {
    labels,
    titles: groups.map(({ books }, at) => `${labels[at]!} (${plural(books, 'book')}), per million`),
    series: terms.map((name) => {
      const rates = new Map(points.filter(({ term }) => term === name).map((point) => [point.group, point.perMillion]));
      return { name, values: groups.map(({ group }) => rates.get(group) ?? null) };
    }),
    decimals: 1,
    hrefOf: (at, term) => {
      const where = [...(subject.selection.where ?? []), groups[at]!.where];
      return searchHref({ ...subject, selection: { ...subject.selection, where } }, terms[term]!, matchingOf(query));
    },
  };
  const places = groups.map(({ group }) => group).filter((group) => typeof group === 'number');
  return {
    title: `“${terms.join('”, “')}” by ${String(by)}, per million words`,
    draw: (width) =>
      places.length === groups.length ? drawSeries(plotted, width, 340, places) : drawBars(plotted, width),
  };
}

/** How often words are used, by year, by author or by any field of the books' records. */
export function TrendsTab({ subject, query }: TabProps): ReactNode {
  const catalogue = useCatalogue();
  const mayWrite = useMay('writer');
  const books = catalogue.data?.filter(({ name }) => subject.selection.books?.includes(name) ?? true) ?? [];
  const fields = fieldsOf(books);
  const by = [query['by'] ?? '', 'year', 'author', ...fields]
    .map((wanted) => fields.find((field) => foldField(field) === foldField(wanted)))
    .find(Boolean);
  const step =
    by && areNumbers(valuesOf(books, by)) ? optionOf(STEPS, query['step'] ?? (isYear(by) ? '10' : '1')) : undefined;
  const { q = '' } = query;
  const question = { ...subject.selection, ...matchingOf(query), q: termsOf(q), by, step };
  const trends = useAnswer(route, by && question.q.length > 0 ? { query: question } : undefined);
  const chart = trends.data?.points[0] && {
    ...figureOf(trends.data, { subject, query }),
    provenance: trends.data.provenance,
  };

  if (!catalogue.data) return <Loaded query={catalogue}>{() => null}</Loaded>;
  // A few files name their own title and author, which is not enough for a trend.
  const lacksRecords = books.filter(({ record }) => Object.keys(record).length === 0).length > books.length / 2;
  return (
    <>
      {lacksRecords && !mayWrite && (
        <Notice>Most of these books have no author or year yet. Filling them in needs a writer’s key.</Notice>
      )}
      {lacksRecords && mayWrite && (
        <>
          <Notice>
            <p>
              Most of these books have no author or year yet. Take them from their names, or fill in{' '}
              <a href="#/catalogue">the catalogue</a>.
            </p>
          </Notice>
          <PatternForm />
        </>
      )}
      {by && (
        <div className="stack study-section">
          <SearchBox label="Words to follow" autoFocus={q === ''} q={q} />
          <div className="row trend-controls">
            <Field label="By">
              <select value={by} onChange={({ target }) => changeQuery({ by: target.value, step: undefined })}>
                {fields.map((field) => (
                  <option key={field}>{field}</option>
                ))}
              </select>
            </Field>
            {step && (
              <Choice
                label="In steps of"
                options={STEPS.toSorted(([a], [b]) => a - b)}
                value={step}
                onChange={(next) => changeQuery({ step: next })}
              />
            )}
            <MatchingSwitches />
          </div>
        </div>
      )}
      {by && !lacksRecords && !fields.some(isYear) && (
        <p className="hint">
          For a trend over time, give the books a year in <a href="#/catalogue">the catalogue</a>.
        </p>
      )}
      {by && q === '' && (
        <Empty title="See when a word came in, or who uses it.">
          Commas set several side by side: railway, carriage
        </Empty>
      )}
      <Loaded query={trends} waiting="Counting…">
        {(data) => (
          <Section title="Per million words" aside={<ExportButtons {...{ subject, route, question, chart }} />}>
            {chart && <Chart {...chart} />}
            <p className="hint">Choose a point to read its hits.</p>
            <Findings of={data} />
          </Section>
        )}
      </Loaded>
    </>
  );
}
