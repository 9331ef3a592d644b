import type { Stats } from './counting/analysis';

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
  const wide = text.match(/[\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60]/g)?.length ?? 0;
  return [...text.replace(/\p{Mn}/gu, '')].length + wide;
}

function table(rows: readonly (readonly [label: string, count: number])[]): string[] {
  const width = Math.max(...rows.map(([label, count]) => columnsOf(label) + grouped(count).length)) + 2;
  return rows.map(([label, count]) => label + grouped(count).padStart(width - columnsOf(label)));
}

/** The counts and the top ten as a plain text file. */
export function renderReport({ name, stats, notices = [] }: ReportSubject): string {
  const title = printable(name);
  const top = stats.top.map(({ word, count }, i) => [`${String(i + 1).padStart(2)}. ${clipped(word)}`, count] as const);
  const sections = [
    [title, '='.repeat(columnsOf(title))],
    table([
      ['Words', stats.words],
      ['Tokens', stats.tokens],
      ['Distinct words', stats.distinct],
      ['Sentences', stats.sentences],
      ['Sentences by punctuation', stats.sentencesByPunctuation],
    ]),
    top.length > 0 ? ['Most frequent words', ...table(top)] : [],
    notices.length > 0 ? ['Notices', ...notices.map((notice) => `- ${printable(notice)}`)] : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [`${lines.join('\n')}\n`] : [])).join('\n');
}
