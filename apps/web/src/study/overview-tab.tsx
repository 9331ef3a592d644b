import { researchRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { useAnswer, usePages } from '../api/use-query';
import { wordCountOf } from '../books/facts';
import { Findings } from '../books/findings';
import { Button, Empty, formatNumber, Loaded, MoreButton } from '../ui';
import { BarChart, barFigure, countBars } from './bar-chart';
import { ChapterCharts } from './chapter-charts';
import { dispersionFigure, DispersionPlot, PARTS } from './dispersion-plot';
import { MeasureList, type Measures, MeasureTable } from './measures';
import { ExportButtons, Section } from './parts';
import { searchHref, type Subject, type TabProps } from './subject';
import { useWordFilters, WordFilters } from './word-filters';

const { corpusWords, corpusMeasures, corpusDispersion } = researchRoutes;
const WORDS_SHOWN = 20;
const WORDS_PLOTTED = 4;
/** A longer book takes the server many seconds to read through, so that is done only when asked for. */
const QUICK_TOKENS = 10_000_000;

function formatMinutes(exact: number): string {
  const minutes = Math.round(exact);
  if (minutes < 1) return '< 1 min';
  if (minutes < 60) return `${minutes} min`;
  return minutes < 600 ? `${Math.floor(minutes / 60)} h ${minutes % 60} min` : `${formatNumber(minutes / 60)} h`;
}

function Counts({
  subject: { book },
  measures,
}: {
  readonly subject: Subject;
  readonly measures?: Measures;
}): ReactNode {
  const figures = book?.stats ?? measures;
  const counts = [
    book?.stats
      ? ['Words', formatNumber(wordCountOf(book.stats))]
      : ['Tokens', figures && formatNumber(figures.tokens)],
    ['Different words', figures && formatNumber(figures.distinct)],
    ['Sentences', figures && formatNumber(figures.sentences)],
    ['To read', measures && formatMinutes(measures.readingMinutes)],
  ];
  return (
    <dl className="counts">
      {counts.map(([label, figure = '–']) => (
        <div key={label}>
          <dt className="eyebrow">{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Spread({
  subject,
  words,
  match,
}: Readonly<{ subject: Subject; words: string[]; match?: 'family' }>): ReactNode {
  const search = { ...subject.selection, match };
  const question = { ...search, q: words, parts: PARTS };
  const dispersion = useAnswer(corpusDispersion, { query: question });
  const chart = dispersion.data && dispersionFigure(dispersion.data);
  return (
    <Section
      title="From start to end"
      aside={<ExportButtons route={corpusDispersion} {...{ subject, question, chart }} />}
    >
      <Loaded query={dispersion} waiting="Reading the text…">
        {(data) => (
          <DispersionPlot
            dispersion={data}
            search={search}
            hrefOfTerm={(term) => searchHref(subject, term, { match })}
          />
        )}
      </Loaded>
    </Section>
  );
}

export function OverviewTab({ subject, query }: TabProps): ReactNode {
  const { selection, book } = subject;
  const [scan, setScan] = useState((book?.stats?.tokens ?? 0) <= QUICK_TOKENS);
  const question = { ...selection, ...useWordFilters(query) };
  const words = usePages(corpusWords, { query: { ...question, limit: WORDS_SHOWN } });
  const measures = useAnswer(corpusMeasures, scan ? { query: selection } : undefined);
  const plotted = words.data?.[0].words.slice(0, WORDS_PLOTTED).map(({ word }) => word) ?? [];
  const bars = countBars(subject, words.data?.flatMap((page) => page.words) ?? [], (row) => row.word);
  const chart = barFigure('Top words', bars, words);
  const measureExports = scan && <ExportButtons subject={subject} route={corpusMeasures} question={selection} />;

  return (
    <>
      <Counts subject={subject} measures={measures.data} />
      <div className="columns">
        <Section title="Top words" aside={<ExportButtons route={corpusWords} {...{ subject, question, chart }} />}>
          <WordFilters subject={subject} />
          <Loaded query={words}>
            {(pages) => (
              <>
                <Findings of={pages[0]} />
                {pages[0].total === 0 ? (
                  <Empty title="No words to show.">Any that the text has are stop words.</Empty>
                ) : (
                  <BarChart
                    {...bars}
                    heading="Word"
                    hrefOf={(word) => searchHref(subject, word, { match: question.group })}
                  />
                )}
                <MoreButton more={words.more} />
              </>
            )}
          </Loaded>
        </Section>
        <div className="page">
          {scan && plotted.length > 0 && <Spread subject={subject} words={plotted} match={question.group} />}
          <Section title="Measures" aside={measureExports}>
            {!scan && <Button onClick={() => setScan(true)}>Read this long book through, and measure it</Button>}
            <Loaded query={measures} waiting="Reading the text…">
              {(figures) => <MeasureList figures={figures} stats={book?.stats} />}
            </Loaded>
          </Section>
          {book && book.notices.length > 0 && (
            <Section title="How it was read">
              <Findings of={book} />
            </Section>
          )}
        </div>
      </div>
      {book && scan && <ChapterCharts subject={subject} />}
      {!book && measures.data && (
        <Section title="Book by book">
          <MeasureTable books={measures.data.books} />
        </Section>
      )}
    </>
  );
}
