import { z } from 'zod';
import { bookReference, commaList, cursorInQuery, flagInQuery, nextCursor, wholeNumberInQuery } from '../core/fields';
import { defineRoute } from '../core/route';
import { whereInQuery } from './catalogue';
import { catalogueRoutes } from './catalogue-routes';
import { chaptersInQuery } from './chapters';
import { MAX_BOOKS_PER_PAGE } from './messages';
import {
  type Book,
  bookOptionsSchema,
  bookSchema,
  findingSchema,
  provenanceSchema,
  statsSchema,
  wordCountSchema,
} from './models';
import { readingRoutes } from './reading-routes';

/** The most text that `POST /v1/analysis` takes, in bytes of UTF-8. */
export const MAX_ANALYSIS_BYTES = 2 ** 20;
/** The most files in one multipart upload. */
export const MAX_FILES_PER_UPLOAD = 10_000;
/** The longest that a request waits; a longer `wait` is cut to this. */
export const MAX_WAIT_SECONDS = 840;

const WAIT_RULE = 'must be a number of seconds';

const tag = 'Books';
const params = z.object({ name: bookReference });
const wait = z.coerce
  .number(WAIT_RULE)
  .min(0, WAIT_RULE)
  .optional()
  .describe(`Seconds to wait until the book is ready or has failed; at most ${MAX_WAIT_SECONDS} are used.`);
const uploadQuery = bookOptionsSchema.extend({ wait });
const uploadHeaders = z.object({
  'if-none-match': z.string().optional().describe('`*` forbids replacing a book.'),
});

const failures = [
  'unsupported-format',
  'damaged-file',
  'encrypted-file',
  'no-text',
  'unpacked-too-large',
  'too-many-entries',
  'nested-too-deep',
  'extraction-too-slow',
  'extraction-out-of-memory',
  'word-too-long',
  'too-many-words',
  'analysis-failed',
] as const;
const uploadErrors = [
  'bad-book-name',
  'built-in-book',
  'book-exists',
  'unknown-book',
  'unknown-encoding',
  'unknown-language',
  'too-large',
  'library-full',
  'request-timeout',
  ...failures,
] as const;
const readErrors = ['unknown-book', 'book-not-ready', 'unknown-chapter'] as const;
const chapters = chaptersInQuery;

const text = 'Row, row, row!';
const top = [{ word: 'row', count: 3 }];
const stats = { words: 3, tokens: 3, distinct: 1, sentences: 1, sentencesByPunctuation: 1, top };
const provenance = {
  hash: '7ca123a3b8b91f1ca089bda970cc7dd2a7bf6d656ab63169d5ee9b6a70902e14',
  options: { boilerplate: 'skip' },
  tokenRules: 2,
} as const;
const name = 'round.txt';
const book: Book = {
  name,
  status: 'ready',
  progress: { done: 1, total: 1 },
  notices: [],
  findings: [],
  record: {},
  stats,
  builtIn: false,
  size: text.length,
  format: 'text',
  encoding: 'utf-8',
  ...provenance,
};

export const bookRoutes = {
  put: defineRoute({
    method: 'PUT',
    path: '/v1/books/{name}',
    tag,
    role: 'writer',
    summary: 'Add or replace a book',
    description:
      'The body is the file, in any format and of any content type. With `wait` the answer is 200 once the book is ' +
      'ready, the problem that failed it, or 202 if time runs out. An earlier text answers until the new one is ' +
      'ready, and stays if the new one fails.',
    params: z.object({ name: z.string() }),
    query: uploadQuery,
    headers: uploadHeaders,
    body: 'bytes',
    statuses: [202, 200],
    reply: bookSchema,
    errors: uploadErrors,
    example: { params: { name }, query: { wait: 60 }, body: text, reply: book },
  }),
  upload: defineRoute({
    method: 'POST',
    path: '/v1/books',
    tag,
    role: 'writer',
    summary: 'Add or replace many books',
    description:
      'Each file of the form becomes the book of its name. One that fails is listed with its `error`, and the rest ' +
      'are kept. If every file fails, the answer is the problem of the first, with `books` in it.',
    query: uploadQuery,
    headers: uploadHeaders,
    body: 'multipart',
    statuses: [202, 200],
    reply: z.object({ books: z.array(bookSchema) }),
    errors: uploadErrors,
    example: { query: { wait: 60 }, reply: { books: [book] } },
  }),
  list: defineRoute({
    method: 'GET',
    path: '/v1/books',
    tag,
    summary: 'List the books, by name',
    query: z.object({
      limit: wholeNumberInQuery(1, 100_000).default(100).describe(`A page holds ${MAX_BOOKS_PER_PAGE} at most.`),
      cursor: cursorInQuery,
      prefix: z.string().normalize('NFC').max(200).optional().describe('Only names that begin with this.'),
      where: whereInQuery,
    }),
    reply: z.object({ books: z.array(bookSchema), next: nextCursor }),
    example: { query: { limit: 100 }, reply: { books: [book], next: null } },
  }),
  get: defineRoute({
    method: 'GET',
    path: '/v1/books/{name}',
    tag,
    summary: 'A book, with its status and its counts',
    description: 'With `wait` the answer is 200 once it is ready, the problem that failed it, or 202 if time runs out.',
    params,
    query: z.object({ wait, chapters }),
    statuses: [200, 202],
    reply: bookSchema,
    errors: [...readErrors, ...failures],
    example: { params: { name }, reply: book },
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/v1/books/{name}',
    tag,
    role: 'writer',
    summary: 'Delete a book',
    description:
      'Its analysis is cancelled. It can be brought back for seven days, and then its text is removed once no game uses it.',
    params,
    query: z.object({ purge: flagInQuery.describe('Removes it for good at once.') }),
    statuses: [204],
    errors: ['unknown-book', 'built-in-book'],
    example: { params: { name } },
  }),
  events: defineRoute({
    method: 'GET',
    path: '/v1/books/{name}/events',
    tag,
    summary: "Follow a book's progress",
    description:
      'Each event holds the book. The stream ends once it is `ready` or `failed`, or with a `deleted` event.',
    params,
    produces: ['text/event-stream'],
    errors: ['unknown-book'],
    example: { params: { name }, reply: `data: ${JSON.stringify(book)}\n\n` },
  }),
  words: defineRoute({
    method: 'GET',
    path: '/v1/books/{name}/words',
    tag,
    summary: "A book's words by count, ties by code point",
    params,
    query: z.object({
      limit: wholeNumberInQuery(1, 100_000).optional().describe('100 unless given; for CSV, every word.'),
      cursor: cursorInQuery,
      stopwords: z.enum(['keep', 'skip'], 'must be keep or skip').default('keep'),
      exclude: commaList(z.array(z.string()).max(2000).default([])).describe('Words to leave out, with commas.'),
      names: z.enum(['keep', 'skip'], 'must be keep or skip').default('keep'),
      group: z
        .enum(['word', 'family'], 'must be word or family')
        .default('word')
        .describe('`family` counts `go`, `goes` and `went` as one.'),
      chapters,
      guard: z
        .enum(['on', 'off'], 'must be on or off')
        .default('on')
        .describe('`off` leaves CSV cells that look like formulas as they are.'),
      format: z.enum(['json', 'csv'], 'must be json or csv').default('json'),
    }),
    reply: z.object({
      words: z.array(
        wordCountSchema.extend({ forms: z.array(z.string()).optional().describe('Of a family, by count.') }),
      ),
      next: nextCursor,
      notices: z.array(z.string()),
      ...provenanceSchema.shape,
    }),
    produces: ['text/csv'],
    errors: readErrors,
    example: { params: { name }, query: { limit: 10 }, reply: { words: top, next: null, notices: [], ...provenance } },
  }),
  word: defineRoute({
    method: 'GET',
    path: '/v1/books/{name}/words/{word}',
    tag,
    summary: 'Whether a book has a word, and how often',
    params: params.extend({ word: z.string() }),
    query: z.object({ chapters }),
    reply: z.object({ word: z.string(), found: z.boolean(), count: z.int(), ...provenanceSchema.shape }),
    errors: readErrors,
    example: { params: { name, word: 'Row' }, reply: { word: 'row', found: true, count: 3, ...provenance } },
  }),
  report: defineRoute({
    method: 'GET',
    path: '/v1/books/{name}/report.txt',
    tag,
    summary: 'The counts and the top ten, as a text file',
    params,
    query: z.object({ chapters }),
    produces: ['text/plain'],
    errors: readErrors,
    example: { params: { name }, reply: 'round.txt\n=========\n\nWords                     3\n…' },
  }),
  analyse: defineRoute({
    method: 'POST',
    path: '/v1/analysis',
    tag,
    summary: 'Count up to 1 MiB of text, storing nothing',
    body: bookOptionsSchema.omit({ encoding: true }).extend({ text: z.string() }),
    // JSON may spell each byte as six.
    bodyLimit: 6 * MAX_ANALYSIS_BYTES + 1024,
    reply: z.object({
      stats: statsSchema,
      language: z.string().optional(),
      notices: z.array(z.string()),
      findings: z.array(findingSchema),
      ...provenanceSchema.shape,
    }),
    errors: ['too-large', 'unknown-language'],
    example: { body: { text }, reply: { stats, notices: [], findings: [], ...provenance } },
  }),
  ...readingRoutes,
  ...catalogueRoutes,
} as const;
