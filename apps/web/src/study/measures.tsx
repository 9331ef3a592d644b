import type { AnswerOf, BookStats, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { booksHref } from '../books/links';
import { formatNumber } from '../ui';

export type Measures = AnswerOf<typeof researchRoutes.corpusMeasures>;
type Figures = Omit<Measures['books'][number], 'book'>;

interface Measure {
  readonly key: keyof Figures;
  readonly label: string;
  readonly meaning: string;
  readonly decimals?: number;
  /** Whether it can be compared between texts of different lengths. */
  readonly comparable?: true;
}

const MEASURES: readonly Measure[] = [
  { key: 'tokens', label: 'Tokens', meaning: 'Words, with hyphenated ones split', comparable: true },
  { key: 'hapaxes', label: 'Used only once', meaning: 'Hapax legomena' },
  { key: 'wordsPerSentence', label: 'Sentence length', meaning: 'Words, on average', decimals: 1, comparable: true },
  { key: 'lettersPerWord', label: 'Word length', meaning: 'Letters, on average', decimals: 2, comparable: true },
  {
    key: 'movingTypeTokenRatio',
    label: 'Variety',
    meaning: 'Share of different words in 100 (MATTR)',
    decimals: 3,
    comparable: true,
  },
  { key: 'typeTokenRatio', label: 'Type–token ratio', meaning: 'Falls as a text grows', decimals: 3 },
  {
    key: 'fleschReadingEase',
    label: 'Reading ease',
    meaning: 'Flesch: higher is easier',
    decimals: 1,
    comparable: true,
  },
  { key: 'fleschKincaidGrade', label: 'Flesch–Kincaid', meaning: 'US school year', decimals: 1, comparable: true },
  { key: 'colemanLiau', label: 'Coleman–Liau', meaning: 'US school year', decimals: 1 },
];

function figureOf(figures: Figures, { key, decimals }: Measure): string {
  const value = figures[key];
  return value === null ? '–' : formatNumber(value, decimals);
}

/** The measures that apply to a text, each with what it means. */
export function MeasureList({ figures, stats }: { readonly figures: Figures; readonly stats?: BookStats }): ReactNode {
  return (
    <dl className="measures">
      {MEASURES.filter(({ key }) => figures[key] !== null).map((measure) => (
        <div key={measure.key}>
          <dt>
            {measure.label} <span>{measure.meaning}</span>
          </dt>
          <dd>{figureOf(figures, measure)}</dd>
        </div>
      ))}
      {stats && (
        <div>
          <dt>
            Sentences by punctuation <span>Every . ? and ! ends one</span>
          </dt>
          <dd>{formatNumber(stats.sentencesByPunctuation)}</dd>
        </div>
      )}
    </dl>
  );
}

/** Books side by side. */
export function MeasureTable({ books }: Pick<Measures, 'books'>): ReactNode {
  const columns = MEASURES.filter(({ comparable }) => comparable);
  return (
    <div className="scroller" role="group" aria-label="Measures of each book" tabIndex={0}>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Book</th>
            {columns.map(({ key, label, meaning }) => (
              <th key={key} scope="col" className="number" title={meaning}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {books.map((figures) => (
            <tr key={figures.book}>
              <th scope="row">
                <a href={booksHref([figures.book])} dir="auto">
                  {figures.book}
                </a>
              </th>
              {columns.map((measure) => (
                <td key={measure.key} className="number">
                  {figureOf(figures, measure)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
