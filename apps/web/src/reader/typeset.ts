import type { Paragraph } from '@wordmill/contracts';

/** A stretch of a paragraph that is all set alike. */
export interface Run {
  readonly text: string;
  readonly italic: boolean;
  readonly marked: boolean;
  readonly page: string | null;
  /** Whether its page begins with it. */
  readonly turnsPage: boolean;
}

type Stretch = Readonly<{ start: number; end: number }>;

/** Prose is wrapped wider than this. */
const LONGEST_VERSE = 54;
const WIDE = /[\u2e80-\u9fff\uff00-\uffef]/g;
const BREAK_BETWEEN_WIDE = new RegExp(`(?<=${WIDE.source})\\r?\\n(?=${WIDE.source})`, 'g');
const UNDERSCORED = /(?<![\p{L}\p{N}_])_(?=[^\s_])[^_]{1,2000}(?<=\S)_(?![\p{L}\p{N}_])/gu;

/** Whether its lines end where their writer ended them, as in verse or a list, and not where the file was wrapped. */
export function keepsItsLines(text: string): boolean {
  const lines = text.split(/\r\n?|\n/).slice(0, -1);
  return lines.length > 0 && lines.every((line) => line.trim().replace(WIDE, '__').length <= LONGEST_VERSE);
}

/** Cuts a paragraph wherever its setting changes. With `underscores`, `_this_` is italic, as plain text writes it. */
export function runsOf({ text, italics, mark, page, pages }: Paragraph, underscores: boolean): Run[] {
  const found = underscores ? [...text.matchAll(UNDERSCORED)] : [];
  const underscored = found.map(({ index, 0: { length } }) => ({ start: index, end: index + length }));
  const signs = new Set(underscored.flatMap(({ start, end }) => [start, end - 1]));
  const slanted = [...italics, ...underscored];
  const marks = mark ? [mark] : [];
  const edges = [...slanted, ...marks].flatMap(({ start, end }) => [start, end]);
  const cuts = [0, ...edges, ...pages.map(({ start }) => start), ...[...signs].flatMap((at) => [at, at + 1])];
  const starts = [...new Set(cuts)].filter((at) => at < text.length).sort((a, b) => a - b);
  const reflows = !keepsItsLines(text);
  return starts.map((at, i) => {
    const holdsIt = ({ start, end }: Stretch): boolean => start <= at && at < end;
    const turned = pages.findLast(({ start }) => start <= at);
    const written = signs.has(at) ? '' : text.slice(at, starts[i + 1]);
    return {
      text: reflows ? written.replace(BREAK_BETWEEN_WIDE, '') : written,
      italic: slanted.some(holdsIt),
      marked: marks.some(holdsIt),
      page: turned?.label ?? page,
      turnsPage: turned?.start === at,
    };
  });
}
