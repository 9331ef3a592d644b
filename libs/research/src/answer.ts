import { createHash } from 'node:crypto';
import {
  DEFAULT_ROWS,
  type Finding,
  Problem,
  RESEARCH_LIMITS,
  type ResearchProvenance,
  type TableQuestion,
  unwrap,
} from '@wordmill/contracts';
import { releaseVersion } from '@wordmill/runtime';
import { collocates } from './analyses/collocates';
import { concordance } from './analyses/concordance';
import { dispersion, type Term } from './analyses/dispersion';
import { keywords, withEverydayCounts } from './analyses/keywords';
import { chapterMeasures, measures } from './analyses/measures';
import { phrases } from './analyses/phrases';
import { distances, matrix } from './analyses/stylometry';
import { trends } from './analyses/trends';
import { wordList } from './analyses/word-list';
import { type Book, type Corpus, tokensIn } from './corpus/corpus';
import { byFamily, unknownFamilies } from './corpus/families';
import { tableAsCsv, tableAsJson } from './export/write-table';
import { unknownSyntax } from './search/query';
import { searchFor, type SearchOptions } from './search/search';
import { type WordFilter, wordFilter } from './stop-words/word-filter';
import type { Page, Table } from './tables/table';

/** The books that a question's names stand for. */
export type Material<B extends Book = Book> = Readonly<{
  corpus: readonly B[];
  against?: readonly B[];
  stoplist?: B | undefined;
}>;

/** More would not fit a spreadsheet's cell. */
const MOST_CITED = 30;

let release: string | undefined;

/** The rows that a question asks for. */
export function pageOf({
  format,
  limit,
  cursor,
}: Pick<Extract<TableQuestion, { kind: 'words' }>, 'format' | 'limit' | 'cursor'>): Page {
  const rows = limit ?? (format === 'csv' ? 'all' : DEFAULT_ROWS);
  return { offset: Number(cursor ?? 0), limit: rows === 'all' ? Infinity : rows };
}

function termsOf(question: SearchOptions & Readonly<{ q: readonly string[] }>, corpus: Corpus): Term[] {
  return question.q.map((q) => ({ q, search: unwrap(searchFor(q, corpus, question)) }));
}

async function isCited(corpus: Corpus): Promise<boolean> {
  for (const book of corpus) if (await book.citations()) return true;
  return false;
}

function checkSize(books: number, words: number, mostBooks: number): void {
  const most = Math.min(mostBooks, Math.floor(RESEARCH_LIMITS.matrixCells / words));
  if (books <= most) return;
  throw new Problem(
    'corpus-too-large',
    `With ${words} words this question takes ${most} books, not ${books}. Choose fewer.`,
  );
}

async function tableFor(question: TableQuestion, { corpus, against = [] }: Material, keep: WordFilter): Promise<Table> {
  const listed = (books: Corpus): Corpus =>
    'group' in question && question.group === 'family' ? byFamily(books) : books;
  switch (question.kind) {
    case 'concordance': {
      const options = { ...question, isCited: question.format === 'csv' && (await isCited(corpus)) };
      return concordance(corpus, unwrap(searchFor(question.q, corpus, question)), options, pageOf(question));
    }
    case 'collocates': {
      const search = unwrap(searchFor(question.q, corpus, { ...question, within: 'text' }));
      return collocates(corpus, search, keep, question, pageOf(question));
    }
    case 'phrases': {
      const holding = question.q === undefined ? undefined : unwrap(searchFor(question.q, corpus, question));
      return phrases(corpus, { ...question, keep, holding }, pageOf(question));
    }
    case 'dispersion':
      return dispersion(corpus, termsOf(question, corpus), question.parts);
    case 'trends':
      return unwrap(trends(corpus, termsOf(question, corpus), question));
    case 'keywords': {
      if (tokensIn(corpus) === 0) throw new Problem('nothing-to-compare', 'The text has no words.');
      if (tokensIn(against) === 0) throw new Problem('nothing-to-compare', 'The books in "against" have no words.');
      const others = against.map((book) => (book.builtIn ? withEverydayCounts(book) : book));
      return keywords(listed(corpus), listed(others), keep, question, pageOf(question));
    }
    case 'words':
      return wordList(listed(corpus), keep, question.minCount, pageOf(question));
    case 'measures':
      return measures(corpus);
    case 'chapter-measures':
      return chapterMeasures(corpus[0]!);
    case 'matrix':
      checkSize(corpus.length, question.words, RESEARCH_LIMITS.corpusBooks);
      return matrix(corpus, keep, question.words);
    case 'distances':
      if (corpus.length < 2) throw new Problem('nothing-to-compare', 'Distances need two books or more.');
      checkSize(corpus.length, question.words, RESEARCH_LIMITS.distanceBooks);
      return distances(corpus, keep, question);
  }
}

/** What is needed to cite an answer and to get it again. */
export function provenanceFor(
  question: ResearchProvenance['question'],
  { corpus, against = [], stoplist }: Material,
): ResearchProvenance {
  return {
    release: (release ??= releaseVersion()),
    question,
    books: corpus.map(({ source }) => source),
    against: against.length > 0 ? against.map(({ source }) => source) : undefined,
    stoplist: stoplist?.source,
  };
}

function abridged(books: ResearchProvenance['books'] | undefined): object | undefined {
  if (books === undefined || books.length <= MOST_CITED) return books;
  const lines = books.map(({ hash }) => `${hash}\n`).join('');
  const tokenRules = [...new Set(books.map((book) => book.tokenRules))];
  return { count: books.length, hashOfHashes: createHash('sha256').update(lines).digest('hex'), tokenRules };
}

/**
 * The answer to a question as its route gives it, JSON or CSV, in pieces. `known` are findings about the request
 * itself. A question that cannot be answered is thrown as a `Problem`.
 */
export async function answerQuestion(
  question: TableQuestion,
  material: Material,
  known: readonly Finding[] = [],
): Promise<AsyncIterable<string>> {
  const { corpus, against = [], stoplist } = material;
  // Keywords are listed from the side that uses them more, so that side's names are the ones to leave out.
  const listed = question.kind === 'keywords' && question.direction === 'less' ? against : corpus;
  const filtering = unwrap(
    await wordFilter(
      corpus,
      'stopwords' in question ? { ...question, stoplist, namesIn: listed } : { stopwords: 'keep' },
    ),
  );
  const table = await tableFor(question, material, filtering.keep);

  const needsFamilies =
    ('match' in question && question.match === 'family') || ('group' in question && question.group === 'family');
  return writeAnswer(question, table, material, [
    ...known,
    ...['q' in question ? (question.q ?? []) : []].flat().flatMap(unknownSyntax),
    ...(needsFamilies ? unknownFamilies(corpus) : []),
    ...filtering.findings,
  ]);
}

/** A table as JSON or CSV, with its findings after those that are `known`, and its provenance. */
export function writeAnswer(
  question: ResearchProvenance['question'] & Pick<TableQuestion, 'format' | 'guard'>,
  table: Table,
  material: Material,
  known: readonly Finding[],
): AsyncIterable<string> {
  const findings = [...known, ...(table.findings ?? [])];
  const notices = findings.map(({ detail }) => detail);
  const provenance = provenanceFor(question, material);
  if (question.format === 'json') return tableAsJson(table, { notices, findings, provenance });
  const cited = { ...provenance, books: abridged(provenance.books), against: abridged(provenance.against), notices };
  return tableAsCsv(table, JSON.stringify(cited), question.guard);
}
