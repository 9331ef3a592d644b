import { z } from 'zod';
import type { ErrorCode } from '../core/errors';
import { bookReference } from '../core/fields';
import { defineRoute, type Route } from '../core/route';
import { sheetRoute } from '../words/routes';
import {
  chapterMeasuresSchema,
  collocateListSchema,
  concordanceSchema,
  corpusWordListSchema,
  dispersionSchema,
  distancesSchema,
  keywordListSchema,
  matrixSchema,
  measuresSchema,
  phraseListSchema,
  trendsSchema,
} from './answers';
import { EXAMPLE_BOOK, researchExamples } from './examples';
import { excerptShape, questionShapes, selectionShape, waitShape } from './questions';

const params = z.object({ name: bookReference });

const ALWAYS: readonly ErrorCode[] = [
  'unknown-book',
  'book-not-ready',
  'still-working',
  'too-many-scans',
  'question-too-long',
  'unknown-chapter',
];

const bookShape = { ...excerptShape, ...waitShape };

const tables = {
  concordance: {
    summary: 'Each hit of a search in its context',
    reply: concordanceSchema,
    errors: ['bad-query', 'answer-too-large'],
  },
  dispersion: { summary: 'Where words occur', reply: dispersionSchema, errors: ['bad-query'] },
  phrases: { summary: 'The commonest phrases', reply: phraseListSchema, errors: ['bad-query', 'stoplist-too-long'] },
  collocates: {
    summary: 'The words that stand near a word',
    reply: collocateListSchema,
    errors: ['bad-query', 'stoplist-too-long'],
  },
  keywords: {
    summary: 'Characteristic words, against other books',
    reply: keywordListSchema,
    errors: ['nothing-to-compare', 'stoplist-too-long'],
  },
  measures: { summary: 'Sentence length, reading time, diversity and readability', reply: measuresSchema, errors: [] },
  words: { summary: 'The word list', reply: corpusWordListSchema, errors: ['stoplist-too-long'] },
  'chapter-measures': {
    summary: 'Length, new words and reading ease, by chapter',
    reply: chapterMeasuresSchema,
    errors: [],
  },
  trends: {
    summary: 'How often words are used, by year, author or any field',
    reply: trendsSchema,
    errors: ['bad-query', 'unknown-field'],
  },
  matrix: { summary: "Each book's counts of the commonest words", reply: matrixSchema, errors: ['stoplist-too-long'] },
  distances: {
    summary: 'Who writes like whom: Delta distances and their tree',
    reply: distancesSchema,
    errors: ['nothing-to-compare', 'stoplist-too-long'],
  },
} as const;

type Kind = keyof typeof tables;
type TableRoute<K extends Kind, Extra extends z.ZodRawShape> = Route & {
  readonly query: z.ZodObject<(typeof questionShapes)[K] & Extra>;
  readonly reply: (typeof tables)[K]['reply'];
};

const shared = { method: 'GET', tag: 'Research', produces: ['text/csv'] } as const;

function ofBook<K extends Kind>(kind: K): TableRoute<K, typeof bookShape> & { readonly params: typeof params } {
  const { summary, reply, errors } = tables[kind];
  return {
    ...shared,
    path: `/v1/books/{name}/${kind}`,
    summary,
    params,
    query: z.object({ ...questionShapes[kind], ...bookShape }) as TableRoute<K, typeof bookShape>['query'],
    reply,
    errors: [...ALWAYS, ...errors],
    example: { params: { name: EXAMPLE_BOOK }, ...researchExamples[kind] },
  };
}

function ofCorpus<K extends Kind>(kind: K): TableRoute<K, typeof waitShape & typeof selectionShape> {
  const { summary, reply, errors } = tables[kind];
  const query = z.object({ ...selectionShape, ...questionShapes[kind], ...waitShape });
  const example = researchExamples[kind];
  return {
    ...shared,
    path: `/v1/corpus/${kind}`,
    summary: `${summary}, in several books as one`,
    description:
      'Name the books with `books`, `prefix` or a saved `corpus`, and narrow them with `where`. `where` alone chooses from the whole library. With none of these, the corpus is `english`.',
    query: query as TableRoute<K, typeof waitShape & typeof selectionShape>['query'],
    reply,
    errors: [...ALWAYS, 'empty-corpus', 'unknown-corpus', 'corpus-too-large', ...errors],
    example: { ...example, query: { books: EXAMPLE_BOOK, ...example.query } },
  };
}

export const researchRoutes = {
  concordance: ofBook('concordance'),
  dispersion: ofBook('dispersion'),
  phrases: ofBook('phrases'),
  collocates: ofBook('collocates'),
  keywords: ofBook('keywords'),
  measures: ofBook('measures'),
  chapterMeasures: ofBook('chapter-measures'),
  corpusWords: ofCorpus('words'),
  corpusConcordance: ofCorpus('concordance'),
  corpusDispersion: ofCorpus('dispersion'),
  corpusPhrases: ofCorpus('phrases'),
  corpusCollocates: ofCorpus('collocates'),
  corpusKeywords: ofCorpus('keywords'),
  corpusMeasures: ofCorpus('measures'),
  corpusTrends: ofCorpus('trends'),
  corpusMatrix: ofCorpus('matrix'),
  corpusDistances: ofCorpus('distances'),
  // Generated clients know it as `research_sheet`.
  sheet: sheetRoute,
  stopWords: defineRoute({
    method: 'GET',
    path: '/v1/stopwords/{language}',
    tag: 'Research',
    summary: 'The words that `stopwords=skip` leaves out',
    params: z.object({ language: z.string().max(35).describe('An ISO 639-1 code.') }),
    reply: z.object({ language: z.string(), words: z.array(z.string()) }),
    errors: ['no-stop-words'],
    example: { params: { language: 'en' }, reply: { language: 'en', words: ['a', 'about', 'above'] } },
  }),
} as const;
