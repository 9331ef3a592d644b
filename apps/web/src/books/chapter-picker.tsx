import { bookRoutes, type Chapter, chaptersText, ENGLISH, parseChapters } from '@wordmill/contracts';
import { romanNumber } from '@wordmill/text/numbers';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/use-query';
import './book-picker.css';

const NUMERAL = /\d+|\b[IVXLC]+\b/;

/** The first number of a heading, in Arabic or Roman figures. */
function numberIn(title: string): number | undefined {
  const [numeral = ''] = NUMERAL.exec(title) ?? [];
  return Number(numeral) || romanNumber(numeral);
}

/** `3. The Spouter-Inn`, unless the title already gives the number. */
export function chapterLabel({ number, title, position }: Pick<Chapter, 'number' | 'title' | 'position'>): string {
  if (number === null) return title.trim() || (position <= 1 ? 'The beginning' : 'Untitled');
  if (!title) return `Chapter ${number}`;
  return numberIn(title) === number ? title : `${number}. ${title}`;
}

/** `chapters 1–3`, for `1-3`. */
export function describeChapters(chapters: string): string {
  const { from, to, except } = parseChapters(chapters) ?? {};
  const run =
    from === to
      ? `chapter ${from ?? chapters}`
      : from && to
        ? `chapters ${from}–${to}`
        : to
          ? `chapters up to ${to}`
          : `chapters from ${from}`;
  return except ? `all but ${run}` : run;
}

/** The number leads, since on a phone a closed list shows only a few letters: `3. The Spouter-Inn`. */
function optionLabel(chapter: Chapter): string {
  const { number, title } = chapter;
  if (numberIn(title) !== number) return chapterLabel(chapter);
  const rest = title.replace(/^\s*(?:\p{L}+\.?\s+)?(?:\d+|[IVXLC]+\b)[\s.:–—-]*/u, '');
  return rest === '' ? String(number) : `${number}. ${rest}`;
}

function optionsFor(chapters: readonly Chapter[]): ReactNode {
  return chapters.map((chapter) => (
    <option key={chapter.number} value={chapter.number!}>
      {optionLabel(chapter)}
    </option>
  ));
}

interface Props {
  readonly book: string;
  /** `3`, `1-3`, `4-` or `-3`; `''` for the whole book. */
  readonly value: string;
  readonly onChange: (chapters: string) => void;
  /** Names the book too, where several have a picker. */
  readonly named?: boolean;
}

/** Chooses a run of a book's chapters. For a book that has none, it is not there. */
export function ChapterPicker({ book, value, onChange, named = false }: Props): ReactNode {
  const outline = useAnswer(bookRoutes.chapters, book === ENGLISH ? undefined : { params: { name: book } });
  const chapters = outline.data?.chapters.filter(({ number }) => number !== null) ?? [];
  if (chapters.length === 0 && value === '') return null;
  const choice = parseChapters(value);
  const { from, to, except = false } = choice ?? {};
  const of = named ? ` of ${book}` : '';

  function begin(first: string): void {
    if (first === '') return onChange('');
    if (first === 'start') return onChange(`-${to ?? chapters[0]?.number ?? 1}`);
    const keepsEnd = from !== to && (to === undefined || to > Number(first));
    return onChange(keepsEnd ? `${first}-${to ?? ''}` : first);
  }

  function end(last: string): void {
    const next = { from, to: Number(last) || undefined, except };
    onChange(next.from === undefined && next.to === undefined ? '' : chaptersText(next));
  }

  return (
    <div className="chapter-picker" role="group" aria-label={`Chapters${of}`}>
      <span dir="auto">{except ? `All${of} but` : `Chapters${of}`}</span>
      <select
        aria-label={`First chapter${of}`}
        value={choice ? (from ?? 'start') : ''}
        onChange={({ target }) => begin(target.value)}
      >
        <option value="">The whole book</option>
        <option value="start">From the start</option>
        {optionsFor(chapters)}
      </select>
      {choice && (
        <>
          <span>to</span>
          <select aria-label={`Last chapter${of}`} value={to ?? ''} onChange={({ target }) => end(target.value)}>
            {optionsFor(chapters.filter(({ number }) => number! >= (from ?? 0)))}
            <option value="">The end</option>
          </select>
        </>
      )}
    </div>
  );
}
