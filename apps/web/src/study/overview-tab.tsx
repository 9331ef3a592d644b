import { researchRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { useAnswer, usePages } from '../api/use-query';
import { wordCountOf } from '../books/facts';
import { Button, Empty, formatNumber, Loaded, MoreButton } from '../ui';
import { CountChart } from './bar-chart';
import { DispersionPlot, PARTS } from './dispersion-plot';
import { ExportButtons } from './export-buttons';
import { MeasureList, type Measures, MeasureTable } from './measures';
import { Notices, Section } from './parts';
import { StopWordSwitch, useStopWords } from './stop-words';
import { searchHref, type Subject, type TabProps } from './subject';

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

function Trends({ subject, words }: { readonly subject: Subject; readonly words: string[] }): ReactNode {
  const dispersion = useAnswer(corpusDispersion, { query: { ...subject.selection, q: words, parts: PARTS } });
  return (
    <Section title="From start to end">
      <Loaded query={dispersion} waiting="Reading the text…">
        {(data) => <DispersionPlot dispersion={data} hrefOfTerm={(term) => searchHref(subject, term)} />}
      </Loaded>
    </Section>
  );
}

export function OverviewTab({ subject, query }: TabProps): ReactNode {
  const { selection, book } = subject;
  const [scan, setScan] = useState((book?.stats?.tokens ?? 0) <= QUICK_TOKENS);
  const question = { ...selection, ...useStopWords(query) };
  const words = usePages(corpusWords, { query: { ...question, limit: WORDS_SHOWN } });
  const measures = useAnswer(corpusMeasures, scan ? { query: selection } : undefined);
  const plotted = words.data?.[0].words.slice(0, WORDS_PLOTTED).map(({ word }) => word) ?? [];
  const measureExports = scan && <ExportButtons subject={subject} route={corpusMeasures} question={selection} />;

  return (
    <>
      <Counts subject={subject} measures={measures.data} />
      <div className="columns">
        <Section title="Top words" aside={<ExportButtons subject={subject} route={corpusWords} question={question} />}>
          <StopWordSwitch subject={subject} query={query} />
          <Loaded query={words}>
            {(pages) => (
              <>
                <Notices notices={pages[0].notices} />
                {pages[0].total === 0 ? (
                  <Empty title="No words to show.">Any that the text has are stop words.</Empty>
                ) : (
                  <CountChart
                    subject={subject}
                    heading="Word"
                    rows={pages.flatMap((page) => page.words).map((row) => ({ ...row, text: row.word }))}
                  />
                )}
                <MoreButton more={words.more} />
              </>
            )}
          </Loaded>
        </Section>
        <div className="page">
          {scan && plotted.length > 0 && <Trends subject={subject} words={plotted} />}
          <Section title="Measures" aside={measureExports}>
            {!scan && <Button onClick={() => setScan(true)}>Read this long book through, and measure it</Button>}
            <Loaded query={measures} waiting="Reading the text…">
              {(figures) => <MeasureList figures={figures} stats={book?.stats} />}
            </Loaded>
          </Section>
          {book && book.notices.length > 0 && (
            <Section title="How it was read">
              <Notices notices={book.notices} />
            </Section>
          )}
        </div>
      </div>
      {!book && measures.data && (
        <Section title="Book by book">
          <MeasureTable books={measures.data.books} />
        </Section>
      )}
    </>
  );
}
