import type { Stats } from './counting/analysis';
import { isUnspaced } from './tokens/unspaced';

export type ReportSubject = Readonly<{ name: string; stats: Stats; notices?: readonly string[] }>;

const WIDEST_WORD = 40;

// Not `toLocaleString`, which takes longer to start than a novel takes to count.
const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** A name or a notice may hold anything, and a report is read in terminals. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function clipped(word: string): string {
  const letters = [...word];
  return letters.length > WIDEST_WORD ? `${letters.slice(0, WIDEST_WORD - 1).join('')}…` : word;
}

/** The columns that a terminal gives a text: none for a mark, two for an East Asian character. */
function columnsOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = text.match(/[\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60]/g)?.length ?? 0;
  return [...text.replace(/\p{Mn}/gu, '')].length + wide;
}

function table(rows: readonly (readonly [label: string, count: number])[]): string[] {
  const width = rows.reduce((most, [label, count]) => Math.max(most, columnsOf(label) + grouped(count).length), 0) + 2;
  return rows.map(([label, count]) => label + grouped(count).padStart(width - columnsOf(label)));
}

type Figure = Exclude<keyof Stats, 'top'>;

const LABELS: Readonly<Record<Figure, string>> = {
  characters: 'Characters',
  words: 'Words',
  tokens: 'Tokens',
  distinct: 'Distinct words',
  sentences: 'Sentences',
  sentencesByPunctuation: 'Sentences by punctuation',
};

/** A text's figures, led by what its readers count. Where no spaces part words, `words` comes last. */
function figuresOf({ characters, top }: Stats): Figure[] {
  const others = ['tokens', 'distinct', 'sentences', 'sentencesByPunctuation'] as const;
  if (characters !== undefined) return ['characters', ...others, 'words'];
  return top.filter(({ word }) => isUnspaced(word)).length > top.length / 2
    ? [...others, 'words']
    : ['words', ...others];
}

function topTable({ top }: Stats): string[] {
  const width = Math.max(2, String(top.length).length);
  const rows = top.map(({ word, count }, i) => [`${String(i + 1).padStart(width)}. ${clipped(word)}`, count] as const);
  return rows.length > 0 ? ['Most frequent words', ...table(rows)] : [];
}

const page = (sections: readonly string[][]): string =>
  sections.flatMap((lines) => (lines.length > 0 ? [`${lines.join('\n')}\n`] : [])).join('\n');

/** The counts and the top words as a plain text file. */
export function renderReport({ name, stats, notices = [] }: ReportSubject): string {
  const title = printable(name);
  return page([
    [title, '='.repeat(columnsOf(title))],
    table(figuresOf(stats).map((figure) => [LABELS[figure], stats[figure] ?? 0])),
    topTable(stats),
    notices.length > 0 ? ['Notices', ...notices.map((notice) => `- ${printable(notice)}`)] : [],
  ]);
}

/** A row for each text and their total, with the names last as `wc` has them, and then the top words of them all. */
export function renderCollection(files: readonly ReportSubject[], total: Stats): string {
  const figures = figuresOf(total).filter((figure) => figure !== 'sentencesByPunctuation');
  const row = (cells: readonly string[], name: string): string => {
    const padded = figures.map((figure, i) =>
      cells[i]!.padStart(Math.max(LABELS[figure].length, grouped(total[figure] ?? 0).length)),
    );
    return `${padded.join('  ')}  ${printable(name)}`;
  };
  const rows = [...files, { name: 'total', stats: total }].map(({ name, stats }) =>
    row(
      figures.map((figure) => (stats[figure] === undefined ? '-' : grouped(stats[figure]))),
      name,
    ),
  );
  return page([
    [
      row(
        figures.map((figure) => LABELS[figure]),
        'File',
      ),
      ...rows,
    ],
    topTable(total),
  ]);
}
