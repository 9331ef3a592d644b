import type { ResearchQuestion } from '@wordmill/contracts';
import { bytesOf } from './search-indexes';
import type { Inquiry } from './thread/inquiry';
import type { Lane } from './threads';

// Effort is counted in bytes of text to index. This much takes a thread well under a second.
const QUICK_EFFORT = 8 * 2 ** 20;
const LARGEST_UNINDEXED = 4 * 2 ** 20;

const EFFORT_A_BOOK = 20_000;
const EFFORT_A_DISTINCT_WORD = 20;
const EFFORT_A_ROW = 100;

/** What each kind of question costs for each byte of indexed text. */
const SCAN_EFFORT: Record<ResearchQuestion['kind'], number> = {
  concordance: 0.1,
  dispersion: 0.1,
  collocates: 0.2,
  measures: 0.2,
  sheet: 0.2,
  phrases: 1.5,
  keywords: 0,
  words: 0,
};

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Whether a question reads so much text that a stored index is worth making. */
export function needsIndex({ question, corpus }: Inquiry): boolean {
  return SCAN_EFFORT[question.kind] > 0 && sum(corpus.map(bytesOf)) > LARGEST_UNINDEXED;
}

/** The most lines that a concordance might have to write or sort: a wildcard can hit every token. */
function mostLines({ question, corpus }: Inquiry): number {
  if (question.kind !== 'concordance') return 0;
  const tokens = sum(corpus.map(({ stats }) => stats.tokens));
  const isWhole = question.limit === 'all' || (question.limit === undefined && question.format === 'csv');
  const hits = /[*?]/.test(question.q) ? tokens : tokens / 10;
  return isWhole || question.sort !== 'position' ? hits : Math.min(hits, Number(question.limit ?? 0));
}

/** The lane for a question, by a rough guess at its cost. */
export function laneOf(inquiry: Inquiry): Lane {
  const { question, corpus, against } = inquiry;
  const scan = SCAN_EFFORT[question.kind];
  const readsVocabulary = !['concordance', 'dispersion', 'phrases'].includes(question.kind);
  const effort = sum([
    ...corpus.map((book) => (scan === 0 ? 0 : bytesOf(book) * (book.index ? scan : scan + 1))),
    ...[...corpus, ...against].map(
      ({ stats }) => EFFORT_A_BOOK + (readsVocabulary ? EFFORT_A_DISTINCT_WORD * stats.distinct : 0),
    ),
    EFFORT_A_ROW * mostLines(inquiry),
  ]);
  return effort <= QUICK_EFFORT ? 'quick' : 'long';
}
