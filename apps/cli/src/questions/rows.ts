import type { AnswerOf, bookRoutes, researchRoutes, wordRoutes } from '@wordmill/contracts';
import stringWidth from 'fast-string-width';
import { colour } from '../terminal/colour';
import { grouped } from '../terminal/print';
import type { Kind } from './command';

type Research<Name extends keyof typeof researchRoutes> = AnswerOf<(typeof researchRoutes)[Name]>;
type Lists = Pick<AnswerOf<typeof bookRoutes.words>, 'words'> &
  Pick<AnswerOf<typeof bookRoutes.chapters>, 'chapters'> &
  Pick<AnswerOf<typeof wordRoutes.names>, 'names'> &
  Pick<AnswerOf<typeof wordRoutes.vocabulary>, 'entries'> &
  Pick<Research<'concordance'>, 'lines'> &
  Pick<Research<'collocates'>, 'collocates'> &
  Pick<Research<'phrases'>, 'phrases'> &
  Pick<Research<'keywords'>, 'keywords'>;

/** A route's JSON. It has the list of its own question only. */
export type Answer = Lists & Readonly<{ next?: string | null; total?: number; notices?: readonly string[] }>;

export type Terminal = Readonly<{ columns: number }>;
type Cell = string | number | null | undefined;
type Table = Readonly<{ heads: readonly string[]; rows: readonly (readonly Cell[])[] }>;

const tableOf = <Row>(rows: readonly Row[], columns: Readonly<Record<string, (row: Row) => Cell>>): Table => ({
  heads: Object.keys(columns),
  rows: rows.map((row) => Object.values(columns).map((cell) => cell(row))),
});

const TABLES: Readonly<Record<Exclude<Kind, 'sheet'>, (answer: Lists) => Table>> = {
  words: ({ words }) =>
    tableOf(words, {
      Count: (row) => row.count,
      Word: (row) => row.word,
      ...(words[0]?.forms && { Forms: (row) => row.forms?.join(' ') }),
    }),
  concordance: ({ lines }) => ({
    heads: [],
    rows: lines.map(({ book, chapter, page, position, left, match, right }) => {
      return [book, chapter, page, position, left, match, right];
    }),
  }),
  collocates: ({ collocates }) =>
    tableOf(collocates, {
      Count: (row) => row.count,
      Left: (row) => row.left,
      Right: (row) => row.right,
      'Log-likelihood': (row) => row.logLikelihood,
      Word: (row) => row.word,
    }),
  phrases: ({ phrases }) => tableOf(phrases, { Count: (row) => row.count, Phrase: (row) => row.phrase }),
  keywords: ({ keywords }) =>
    tableOf(keywords, {
      Count: (row) => row.count,
      Against: (row) => row.againstCount,
      'Log-likelihood': (row) => row.logLikelihood,
      'Log ratio': (row) => row.logRatio,
      Word: (row) => row.word,
    }),
  chapters: ({ chapters }) =>
    tableOf(chapters, {
      Chapter: (row) => row.number,
      Tokens: (row) => row.tokens,
      Part: (row) => row.part,
      Title: (row) => row.title,
    }),
  names: ({ names }) =>
    tableOf(names, { Count: (row) => row.count, Chapter: (row) => row.firstChapter, Name: (row) => row.written }),
  vocabulary: ({ entries }) =>
    tableOf(entries, {
      Count: (row) => row.count,
      Band: (row) => row.band,
      Chapter: (row) => row.firstChapter,
      Word: (row) => row.lemma,
      Meaning: (row) => row.definition,
    }),
};

/** A book's text must not steer the terminal, nor break a row. */
const plain = (cell: Cell): string => String(cell ?? '').replace(/\p{Cc}/gu, ' ');

const gap = (text: string, width: number): string => ' '.repeat(Math.max(0, width - stringWidth(text)));
const widest = (texts: readonly string[]): number => texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);

/** Columns under their heads, with numbers to the right. One that is empty throughout is left out. */
function columnsOf({ heads, rows }: Table): string[] {
  const columns = heads.flatMap((head, at) => {
    const cells = rows.map((row) => row[at]);
    if (cells.every((cell) => plain(cell) === '')) return [];
    const isWhole = cells.every((cell) => typeof cell !== 'number' || Number.isInteger(cell));
    const written = (cell: Cell): string =>
      typeof cell === 'number' ? (isWhole ? grouped(cell) : cell.toFixed(1)) : plain(cell);
    const texts = [head, ...cells.map(written)];
    const [width, isNumber] = [widest(texts), cells.some((cell) => typeof cell === 'number')];
    return [texts.map((text) => (isNumber ? gap(text, width) + text : text + gap(text, width)))];
  });
  const lines = (columns[0] ?? []).map((_, at) => columns.map((column) => column[at]).join('  '));
  return lines.map((line, at) => (at === 0 ? colour.dim(line.trimEnd()) : line.trimEnd()));
}

const graphemes = new Intl.Segmenter();

/** As much of the start or the end of a text as fits so many cells of a terminal. */
function fitted(text: string, width: number, keep: 'start' | 'end'): string {
  let over = stringWidth(text) - width;
  if (over <= 0) return text;
  const letters = Array.from(graphemes.segment(text), ({ segment }) => segment);
  while (over > 0 && letters.length > 0) over -= stringWidth((keep === 'start' ? letters.pop() : letters.shift())!);
  return letters.join('');
}

/** Lines whose hits all begin in one column, each after its place, and none wider than the terminal. */
function concordanceOf(lines: Lists['lines'], { columns }: Terminal): string[] {
  const hasSeveral = lines.some(({ book }) => book !== lines[0]!.book);
  const places = lines.map(({ book, chapter, page, percent }) => {
    const cited = [chapter !== null && `ch. ${chapter}`, page !== null && `p. ${page}`].filter(Boolean).join(' ');
    const name = hasSeveral ? `${fitted(plain(book), Math.floor(columns / 5), 'start')} ` : '';
    return name + plain(cited || `${Math.floor(percent)}%`);
  });
  const placeWidth = widest(places);
  const room = columns - placeWidth - 2;
  const forContext = Math.max(0, room - widest(lines.map(({ match }) => match)));
  const leftWidth = Math.min(widest(lines.map(({ left }) => left)), forContext >> 1);
  return lines.map((line, at) => {
    const [place, left] = [places[at]!, fitted(line.left, leftWidth, 'end')];
    const right = fitted(line.right, room - leftWidth - stringWidth(line.match), 'start');
    const before = `${colour.green(place)}${gap(place, placeWidth)}  ${gap(left, leftWidth)}${left}`;
    return before + colour.bold(colour.red(line.match)) + right;
  });
}

/** An answer as text, and how many rows it has: laid out for a terminal, or for a pipe with tabs and no heads. */
export function layOut(kind: Kind, answer: Lists, terminal: Terminal | undefined): { rows: number; text: string } {
  const table = TABLES[kind as keyof typeof TABLES](answer);
  const forTerminal = (size: Terminal): string[] =>
    kind === 'concordance' ? concordanceOf(answer.lines, size) : columnsOf(table);
  const lines = terminal ? forTerminal(terminal) : table.rows.map((row) => row.map(plain).join('\t'));
  return { rows: table.rows.length, text: lines.map((line) => `${line}\n`).join('') };
}
