import { z } from 'zod';
import { bookList, bookReference, commaList, MAX_BOOK_NAME_LENGTH, wholeNumberInQuery } from '../core/fields';

/** What one question may ask for. */
export const RESEARCH_LIMITS = {
  queryLength: 300,
  terms: 10,
  context: 500,
  parts: 1000,
  rows: 100_000,
  excluded: 2000,
  corpusBooks: 10_000,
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

const format = z.enum(['json', 'csv']).default('json');

const paging = {
  format,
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
};

/** The options of each kind of question, as they stand in a query. */
export const questionShapes = {
  concordance: {
    q,
    context: wholeNumberInQuery(0, RESEARCH_LIMITS.context).default(60).describe('Characters on either side.'),
    sort: z.enum(['position', 'left', 'match', 'right']).default('position'),
    within: within('text'),
    ...paging,
  },
  dispersion: {
    q: commaList(z.array(search).max(RESEARCH_LIMITS.terms)).describe('Searches, separated by commas.'),
    parts: z
      .union(
        [z.literal('books'), wholeNumberInQuery(1, RESEARCH_LIMITS.parts)],
        `must be "books" or a whole number from 1 to ${RESEARCH_LIMITS.parts}`,
      )
      .default(100)
      .describe('How many equal parts to cut the text into, or `books`.'),
    within: within('text'),
    format,
  },
  phrases: {
    size: wholeNumberInQuery(2, 5).default(2).describe('Words in a phrase.'),
    q: search.optional().describe('Only phrases that hold a hit of this search.'),
    minCount: minCount(2),
    within: within('sentence'),
    ...stopWords,
    ...paging,
  },
  collocates: {
    q,
    span: wholeNumberInQuery(1, 20).default(5).describe('Words on either side of a hit.'),
    minCount: minCount(2),
    ...stopWords,
    ...paging,
  },
  keywords: {
    against: against.describe('The books to compare with; unless given, every other book in the same language.'),
    direction: z.enum(['more', 'less']).default('more').describe('`less` lists the words that are used less.'),
    minCount: minCount(1),
    ...stopWords,
    ...paging,
  },
  measures: { format },
  words: { minCount: minCount(1), ...stopWords, ...paging },
  sheet: {
    seed: z.string().max(200).default('1').describe('Another seed makes another sheet.'),
    part: z.enum(['both', 'puzzles', 'answers']).default('both'),
    words: wholeNumberInQuery(1, 30).default(8).describe('How many words get a sentence.'),
    title: z.string().max(200).optional().describe("The heading; the book's name unless given."),
    against: against.describe('Books to find its characteristic words against.'),
    ...ownStopWords,
  },
};

/** Which books are read as one. */
export const selectionShape = {
  books: commaList(bookList.optional()).describe('Names of books, separated by commas.'),
  prefix: z
    .string()
    .normalize('NFC')
    .max(MAX_BOOK_NAME_LENGTH)
    .optional()
    .describe('Every ready book whose name begins so; when empty, the whole library but `english`.'),
};

export const waitShape = {
  wait: wholeNumberInQuery(0, RESEARCH_LIMITS.waitSeconds)
    .default(55)
    .describe('Seconds to wait for a long scan. After that the answer is `still-working`, and the scan goes on.'),
};
