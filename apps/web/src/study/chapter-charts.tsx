import { type AnswerOf, bookRoutes, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/use-query';
import { chapterLabel } from '../books/chapter-picker';
import { passageHref } from '../books/links';
import { Chart, type Figure } from '../charts/chart';
import { type Drawing, drawSeries } from '../charts/figures';
import { Loaded } from '../ui';
import { ExportButtons, Section } from './parts';
import type { Subject } from './subject';

const route = researchRoutes.chapterMeasures;

const HEIGHT = 170;
const MEASURES = [
  { key: 'tokens', name: 'Length, in words' },
  { key: 'newWords', name: 'Words not met before' },
  { key: 'fleschReadingEase', name: 'Reading ease: higher is easier' },
] as const;

function figuresOf({ chapters: entries }: AnswerOf<typeof route>, book: string): Figure[] {
  const chapters = entries.filter(({ number }) => number !== null);
  return MEASURES.filter(({ key }) => chapters.some((chapter) => chapter[key] !== null)).map(({ key, name }) => {
    const plotted = {
      labels: chapters.map(({ number }) => String(number)),
      titles: chapters.map(chapterLabel),
      series: [{ name, values: chapters.map((chapter) => chapter[key]) }],
      hrefOf: (at: number) => passageHref(book, chapters[at]!.position),
      pointerOnly: true,
    };
    return { title: name, draw: (width) => drawSeries(plotted, width, HEIGHT) };
  });
}

/** The figures as one, each under its title. */
function stacked(figures: readonly Figure[], width: number): Drawing {
  const each = HEIGHT + 40;
  const shapes = figures.map(({ title, draw }, at) => (
    <g key={title} transform={`translate(0 ${at * each + 24})`}>
      <text y={-8} fontSize={14}>
        {title}
      </text>
      {draw(width).shapes}
    </g>
  ));
  return { height: figures.length * each, shapes };
}

/** Length, new words and reading ease by chapter, for a book with more than one. A column opens its chapter. */
export function ChapterCharts({ subject }: { readonly subject: Subject }): ReactNode {
  const question = { chapters: subject.chapters };
  const request = { params: { name: subject.book!.name }, query: question };
  const outline = useAnswer(bookRoutes.chapters, request).data?.chapters ?? [];
  const hasSeveral = outline.filter(({ number }) => number !== null).length > 1;
  const measures = useAnswer(route, hasSeveral ? request : undefined);
  if (!hasSeveral) return null;
  const figures = measures.data ? figuresOf(measures.data, subject.selection.books![0]!) : [];
  const title = 'Chapter by chapter';
  const chart = measures.data && {
    title,
    draw: (width: number) => stacked(figures, width),
    provenance: measures.data.provenance,
  };
  return (
    <Section title={title} aside={<ExportButtons {...{ subject, route, question, chart }} name="chapter measures" />}>
      <Loaded query={measures} waiting="Reading the text…">
        {() => (
          <div className="chapter-charts">
            {figures.map((figure) => (
              <div key={figure.title}>
                <h3 className="eyebrow">{figure.title}</h3>
                <Chart {...figure} />
              </div>
            ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
