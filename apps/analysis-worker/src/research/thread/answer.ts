import { DEFAULT_ROWS, type ProblemData, type ResearchQuestion } from '@wordmill/contracts';
import { ok, type Result } from '@wordmill/kernel';
import type { Blobs } from '@wordmill/platform/blobs';
import {
  collocates,
  concordance,
  type Corpus,
  dispersion,
  keywords,
  makeSheet,
  measures,
  type Page,
  phrases,
  searchFor,
  sheetPage,
  type Table,
  tableAsCsv,
  tableAsJson,
  type WordFilter,
  wordFilter,
  wordList,
} from '@wordmill/research';
import { citationLine, provenanceOfInquiry, sheetSource } from './citation';
import { openBook } from './open-book';
import type { Inquiry } from './inquiry';

type TableQuestion = Exclude<ResearchQuestion, { kind: 'sheet' }>;
type PagedQuestion = Exclude<TableQuestion, { kind: 'dispersion' | 'measures' }>;
type Material = Readonly<{ corpus: Corpus; against: Corpus; keep: WordFilter }>;
type Answer<T> = Result<T, ProblemData>;

function pageOf({ format, limit, cursor }: PagedQuestion): Page {
  const rows = limit ?? (format === 'csv' ? 'all' : DEFAULT_ROWS);
  return { offset: Number(cursor ?? 0), limit: rows === 'all' ? Infinity : rows };
}

function dispersionTable(
  { q, within, parts }: Extract<TableQuestion, { kind: 'dispersion' }>,
  corpus: Corpus,
): Answer<Table> {
  const terms = [];
  for (const query of q) {
    const search = searchFor(query, corpus, within);
    if (!search.ok) return search;
    terms.push({ q: query, search: search.value });
  }
  return ok(dispersion(corpus, terms, parts === 'chapters' ? 'books' : parts));
}

function tableFor(question: TableQuestion, { corpus, against, keep }: Material): Answer<Table> {
  switch (question.kind) {
    case 'concordance': {
      const search = searchFor(question.q, corpus, question.within);
      return search.ok ? ok(concordance(corpus, search.value, question, pageOf(question))) : search;
    }
    case 'collocates': {
      const search = searchFor(question.q, corpus, 'text');
      return search.ok ? ok(collocates(corpus, search.value, keep, question, pageOf(question))) : search;
    }
    case 'phrases': {
      const search = question.q === undefined ? ok(undefined) : searchFor(question.q, corpus, question.within);
      return search.ok ? ok(phrases(corpus, { ...question, keep, holding: search.value }, pageOf(question))) : search;
    }
    case 'dispersion':
      return dispersionTable(question, corpus);
    case 'keywords':
      return ok(keywords(corpus, against, keep, question, pageOf(question)));
    case 'words':
      return ok(wordList(corpus, keep, question.minCount, pageOf(question)));
    case 'measures':
      return ok(measures(corpus));
  }
}

/** The text of the answer to a question, in pieces. */
export async function answer(inquiry: Inquiry, blobs: Blobs): Promise<Answer<AsyncIterable<string> | string[]>> {
  const { question } = inquiry;
  const provenance = provenanceOfInquiry(inquiry);
  const corpus = inquiry.corpus.map((book) => openBook(book, blobs));
  const against = inquiry.against.map((book) => openBook(book, blobs));
  const filtering = await wordFilter(corpus, {
    stopwords: 'stopwords' in question ? question.stopwords : question.kind === 'sheet' ? 'skip' : 'keep',
    exclude: 'exclude' in question ? question.exclude : undefined,
    stoplist: inquiry.stoplist && openBook(inquiry.stoplist, blobs),
  });
  if (!filtering.ok) return filtering;
  const { keep, notices } = filtering.value;

  if (question.kind === 'sheet') {
    const book = corpus[0]!;
    const sheet = await makeSheet(book, { ...question, against, keep });
    if (!sheet.ok) return sheet;
    const title = question.title ?? book.name.replace(/\.\p{L}{2,5}$/u, '');
    const source = sheetSource(question.seed, provenance);
    return ok([sheetPage(sheet.value, { title, language: book.language, part: question.part, source })]);
  }

  const table = tableFor(question, { corpus, against, keep });
  if (!table.ok) return table;
  if (question.format === 'json') return ok(tableAsJson(table.value, { notices, provenance }));
  return ok(tableAsCsv(table.value, citationLine(provenance, notices)));
}
