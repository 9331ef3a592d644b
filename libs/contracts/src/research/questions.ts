import { z } from 'zod';
import { whereInQuery } from '../books/catalogue';
import { chaptersInQuery } from '../books/chapters';
import {
  bookList,
  bookReference,
  commaList,
  flagInQuery,
  MAX_BOOK_NAME_LENGTH,
  wholeNumberInQuery,
} from '../core/fields';

/** What one question may ask for. */
export const RESEARCH_LIMITS = {
  queryLength: 300,
  terms: 10,
  context: 500,
  parts: 1000,
  rows: 100_000,
  excluded: 2000,
  corpusBooks: 10_000,
  matrixWords: 10_000,
  matrixCells: 20_000_000,
  distanceBooks: 2000,
  waitSeconds: 3600,
  answerBytes: 2 * 2 ** 30,
} as const;

/** The rows of a page of JSON, unless `limit` is given. */
export const DEFAULT_ROWS = 100;

const ROWS_RULE = `must be "all" or a whole number from 1 to ${RESEARCH_LIMITS.rows}`;

const search = z.string().trim().min(1, 'must not be empty').max(RESEARCH_LIMITS.queryLength);
const q = search.describe('A word or phrase. `*` is any letters, `?` is one, and `|` parts alternatives.');

const within = (usual: 'sentence' | 'text'): z.ZodDefault<z.ZodEnum<{ sentence: 'sentence'; text: 'text' }>> =>
  z.enum(['sentence', 'text']).default(usual).describe('`sentence` keeps a phrase from running over a sentence end.');

const minCount = (usual: number): z.ZodDefault<z.ZodPreprocess<z.ZodInt>> =>
  wholeNumberInQuery(1, 1_000_000_000).default(usual).describe('Leaves out what comes less often.');

const against = commaList(bookList.optional());

const searches = commaList(z.array(search).max(RESEARCH_LIMITS.terms)).describe('Searches, separated by commas.');

const matching = {
  match: z.enum(['word', 'family']).default('word').describe('With `family`, `go` finds `goes`, `went` and `gone`.'),
  case: z.enum(['ignore', 'exact']).default('ignore').describe('With `exact`, `Will` is not `will`.'),
  accents: z.enum(['exact', 'ignore']).default('exact').describe('With `ignore`, `coeur` finds `cœur`.'),
};

const share = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
  z.number('must be a number from 0 to 1').min(0, 'must be from 0 to 1').max(1, 'must be from 0 to 1'),
);

const commonestWords = (usual: number): z.ZodDefault<z.ZodPreprocess<z.ZodInt>> =>
  wholeNumberInQuery(1, RESEARCH_LIMITS.matrixWords).default(usual).describe('How many of the commonest words.');

const output = {
  format: z.enum(['json', 'csv']).default('json'),
  guard: z
    .enum(['on', 'off'])
    .default('on')
    .describe('In CSV, `off` puts no apostrophe before text that a spreadsheet could take for a formula.'),
};

const paging = {
  ...output,
  limit: z
    .union([z.literal('all'), wholeNumberInQuery(1, RESEARCH_LIMITS.rows)], ROWS_RULE)
    .optional()
    .describe(`How many rows, or \`all\`. Unless given, ${DEFAULT_ROWS} in JSON and all in CSV.`),
  cursor: z
    .string()
    .regex(/^\d{0,15}$/, 'must be the "next" of an earlier page')
    .optional()
    .describe('The `next` of the page before: the number of rows to skip.'),
};

const ownStopWords = {
  exclude: commaList(z.array(z.string().max(200)).max(RESEARCH_LIMITS.excluded).optional()).describe(
    'Your own stop words, separated by commas.',
  ),
  stoplist: bookReference.optional().describe('The name of a book, all of whose words are stop words.'),
};

const stopWords = {
  stopwords: z.enum(['keep', 'skip']).default('keep').describe("`skip` leaves out the language's function words."),
  ...ownStopWords,
  names: z.enum(['keep', 'skip']).default('keep').describe('`skip` leaves out the names of people and places.'),
};

const listing = {
  ...stopWords,
  group: z.enum(['word', 'family']).default('word').describe('`family` counts `go`, `goes` and `went` as `go`.'),
  ...paging,
};

/** The options of each kind of question, as they stand in a query. */
export const questionShapes = {
  concordance: {
    q,
    context: wholeNumberInQuery(0, RESEARCH_LIMITS.context).default(60).describe('Characters on either side.'),
    sort: z.enum(['position', 'left', 'match', 'right']).default('position'),
    within: within('text'),
    ...matching,
    ...paging,
  },
  dispersion: {
    q: searches,
    parts: z
      .union(
        [z.enum(['books', 'chapters']), wholeNumberInQuery(1, RESEARCH_LIMITS.parts)],
        `must be "books", "chapters" or a whole number from 1 to ${RESEARCH_LIMITS.parts}`,
      )
      .default(100)
      .describe('How many equal parts to cut the text into, or `books`, or `chapters`.'),
    within: within('text'),
    ...matching,
    ...output,
  },
  trends: {
    q: searches,
    by: z.string().trim().min(1).max(200).describe("A field of the books' records, such as `author` or `year`."),
    step: wholeNumberInQuery(1, 10_000).optional().describe('For a field of numbers: 10 makes decades of years.'),
    within: within('text'),
    ...matching,
    ...output,
  },
  phrases: {
    size: wholeNumberInQuery(2, 5).default(2).describe('Words in a phrase.'),
    q: search.optional().describe('Only phrases that hold a hit of this search.'),
    minCount: minCount(2),
    within: within('sentence'),
    ...matching,
    ...listing,
  },
  collocates: {
    q,
    span: wholeNumberInQuery(1, 20).default(5).describe('Words on either side of a hit.'),
    minCount: minCount(2),
    ...matching,
    ...listing,
  },
  keywords: {
    against: against.describe(
      'The books to compare with; unless given, every other book in the same language. `english` stands for everyday English.',
    ),
    againstWhere: whereInQuery.describe('Chooses the books to compare with, as `where` does.'),
    againstRest: flagInQuery.describe('Compares an excerpt with the rest of its book.'),
    minRange: share.default(0).describe("Keeps the words found in this share of their side's books."),
    direction: z.enum(['more', 'less']).default('more').describe('`less` lists the words that are used less.'),
    minCount: minCount(1),
    ...listing,
  },
  measures: output,
  'chapter-measures': output,
  words: { minCount: minCount(1), ...listing },
  matrix: { words: commonestWords(500), ...stopWords, ...output },
  distances: {
    words: commonestWords(1000),
    method: z.enum(['cosine', 'burrows']).default('cosine').describe("Cosine Delta, or Burrows's."),
    ...stopWords,
    ...output,
  },
};

/** Which part of a book is read. */
export const excerptShape = { chapters: chaptersInQuery };

/** Which books are read as one. */
export const selectionShape = {
  books: commaList(bookList.optional()).describe('Names of books, separated by commas.'),
  prefix: z
    .string()
    .normalize('NFC')
    .max(MAX_BOOK_NAME_LENGTH)
    .optional()
    .describe('Every ready book whose name begins so; when empty, the whole library but `english`.'),
  corpus: bookReference.optional().describe('The books of a choice that was saved under this name.'),
  where: whereInQuery,
  ...excerptShape,
};

export const waitShape = {
  wait: wholeNumberInQuery(0, RESEARCH_LIMITS.waitSeconds)
    .default(55)
    .describe('Seconds to wait for a long scan. After that the answer is `still-working`, and the scan goes on.'),
};
