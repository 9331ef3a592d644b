import { type AnswerOf, fieldOf, researchRoutes, stemOf } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { type Question, useAnswer } from '../api/use-query';
import { Findings } from '../books/findings';
import { booksHref } from '../books/links';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Chart } from '../charts/chart';
import { drawBars, type Drawing, drawTree } from '../charts/figures';
import { ExportButtons, Section } from '../study/parts';
import { type Subject, tabHref, type TabProps } from '../study/subject';
import { Choice, Field, formatNumber, Loaded, QuerySwitch } from '../ui';
import { useCatalogue } from './choice';

const route = researchRoutes.corpusDistances;
type Distances = AnswerOf<typeof route>;

const METHODS = [
  ['cosine', 'Cosine Delta'],
  ['burrows', 'Burrows’s Delta'],
] as const;
const SIZES = [
  [1000, '1,000'],
  [500, '500'],
  [100, '100'],
] as const;

interface NearestProps {
  readonly subject: Subject;
  readonly question: Question<typeof route>;
  readonly of: Distances;
  readonly book: string | undefined;
}

function Nearest({ subject, question, of: { books, nearest, distances, provenance }, book }: NearestProps): ReactNode {
  const chosen = Math.max(0, books.indexOf(book ?? ''));
  const others = nearest[chosen] ?? [];
  const plotted = {
    labels: others.map((other) => stemOf(books[other]!)),
    series: [{ name: 'Distance', values: others.map((other) => distances[chosen]![other]!) }],
    decimals: 3,
  };
  const title = `The books nearest to ${books[chosen] ?? ''}, by Delta`;
  const chart = { title, draw: (width: number) => drawBars(plotted, width), provenance };
  return (
    <Section
      title="Nearest books"
      aside={<ExportButtons {...{ subject, route, question, chart }} name="nearest books" />}
    >
      <Field label="To">
        <select value={books[chosen]} onChange={({ target }) => changeQuery({ near: target.value })}>
          {books.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <dl className="measures">
        {others.map((other) => (
          <div key={other}>
            <dt>
              <a href={booksHref([books[other]!])} dir="auto">
                {books[other]}
              </a>
            </dt>
            <dd>{formatNumber(distances[chosen]![other]!, 3)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

/** Who writes like whom, by how often each book uses the commonest words. */
export function LikenessTab({ subject, query }: TabProps): ReactNode {
  const [method, words] = [optionOf(METHODS, query['method']), optionOf(SIZES, query['words'])];
  const question = {
    ...subject.selection,
    method,
    words,
    names: query['names'] === 'skip' ? ('skip' as const) : undefined,
  };
  const answer = useAnswer(route, { query: question });
  const authors = new Map(useCatalogue().data?.map(({ name, record }) => [name, fieldOf(record, 'author')]));

  function draw({ books, tree }: Distances, width: number): Drawing {
    const leaves = books.map((near) => ({
      label: stemOf(near),
      group: String(authors.get(near) ?? ''),
      href: tabHref(subject, 'likeness', { ...query, near }),
    }));
    return drawTree({ leaves, joins: tree }, width);
  }

  return (
    <>
      <div className="row trend-controls">
        <Choice label="Distance" options={METHODS} value={method} onChange={(next) => changeQuery({ method: next })} />
        <Choice
          label="Commonest words"
          options={SIZES}
          value={words}
          onChange={(next) => changeQuery({ words: next })}
        />
        <QuerySwitch name="names" on="skip">
          Hide names
        </QuerySwitch>
      </div>
      <Loaded query={answer} waiting="Comparing every book with every other…">
        {(data) => {
          const title = `${METHODS.find(([id]) => id === method)![1]} on the ${formatNumber(words)} commonest words, by Ward’s method`;
          const chart = { title, draw: (width: number) => draw(data, width), provenance: data.provenance };
          return (
            <div className="columns likeness">
              <Nearest subject={subject} question={question} of={data} book={query['near']} />
              <Section title="Who writes like whom" aside={<ExportButtons {...{ subject, route, question, chart }} />}>
                <p className="hint">
                  The sooner two branches meet, the more alike the books. An author’s books have one colour.
                </p>
                <Findings of={data} />
                <Chart {...chart} />
              </Section>
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
