import { z } from 'zod';
import { bookReference, cursorInQuery, nextCursor } from '../core/fields';
import { defineRoute } from '../core/route';
import {
  corpusChoiceSchema,
  patternReplySchema,
  patternRequestSchema,
  recordEditSchema,
  savedCorpusSchema,
} from './catalogue';
import { type Book, bookSchema, deletedBookSchema } from './models';

const tag = 'Books';
const params = z.object({ name: bookReference });

const name = 'round.txt';
const record = { author: 'Anonymous', year: 1852 };
const progress = { done: 1, total: 1 };
const book: Book = { name, status: 'ready', progress, notices: [], findings: [], record, builtIn: false };
const corpus = { name: 'Victorians', where: ['year:1837-1901'] };

/** What is kept about books: their records, saved choices of them, and those that were deleted. */
export const catalogueRoutes = {
  edit: defineRoute({
    method: 'PATCH',
    path: '/v1/books/{name}',
    tag,
    role: 'writer',
    summary: "Set fields of a book's record",
    description:
      'Other fields stay, and `null` removes one. The record belongs to the name, so a replacement keeps it.',
    params,
    body: z.object({ record: recordEditSchema }),
    reply: bookSchema,
    errors: ['unknown-book', 'built-in-book', 'bad-record'],
    example: { params: { name }, body: { record }, reply: book },
  }),
  importCatalogue: defineRoute({
    method: 'POST',
    path: '/v1/catalogue',
    tag,
    role: 'writer',
    summary: 'Fill records from a spreadsheet',
    description:
      'The body is a CSV file with a `name` column; each other column is a field. An empty cell changes nothing.',
    body: 'bytes',
    reply: z.object({
      updated: z.int().describe('How many books were named.'),
      unknown: z.array(z.string()).describe('The names that are no book.'),
    }),
    errors: ['bad-record', 'too-large'],
    example: { body: `name,author,year\n${name},Anonymous,1852\n`, reply: { updated: 1, unknown: [] } },
  }),
  applyPattern: defineRoute({
    method: 'POST',
    path: '/v1/catalogue/pattern',
    tag,
    role: 'writer',
    summary: "Fill records from the books' names",
    description:
      "Each `{field}` of the pattern takes some of the name, less the file's extension. `{}` takes it for nothing.",
    body: patternRequestSchema,
    reply: patternReplySchema,
    errors: ['bad-record'],
    example: {
      body: { pattern: '{title}', preview: true },
      reply: { updated: 1, unmatched: [], sample: [{ name, record: { title: 'round' } }] },
    },
  }),

  corpora: defineRoute({
    method: 'GET',
    path: '/v1/corpora',
    tag,
    summary: 'List the saved choices of books',
    reply: z.object({ corpora: z.array(savedCorpusSchema) }),
    example: { reply: { corpora: [corpus] } },
  }),
  saveCorpus: defineRoute({
    method: 'PUT',
    path: '/v1/corpora/{name}',
    tag,
    role: 'writer',
    summary: 'Save a choice of books under a name',
    description: 'It holds names and conditions, so it follows the library as that changes.',
    params,
    body: corpusChoiceSchema,
    reply: savedCorpusSchema,
    errors: ['library-full'],
    example: { params: { name: corpus.name }, body: { where: corpus.where }, reply: corpus },
  }),
  removeCorpus: defineRoute({
    method: 'DELETE',
    path: '/v1/corpora/{name}',
    tag,
    role: 'writer',
    summary: 'Forget a saved choice; its books stay',
    params,
    statuses: [204],
    errors: ['unknown-corpus'],
    example: { params: { name: corpus.name } },
  }),

  deleted: defineRoute({
    method: 'GET',
    path: '/v1/deleted-books',
    tag,
    summary: 'List the deleted books that can be brought back',
    query: z.object({ cursor: cursorInQuery }),
    reply: z.object({ books: z.array(deletedBookSchema), next: nextCursor }),
    example: {
      reply: {
        books: [{ name, deletedAt: '2026-01-01T09:00:00.000Z', keptUntil: '2026-01-08T09:00:00.000Z' }],
        next: null,
      },
    },
  }),
  restore: defineRoute({
    method: 'POST',
    path: '/v1/deleted-books/{name}/restore',
    tag,
    role: 'writer',
    summary: 'Bring back a deleted book, with its record and its outline',
    params,
    query: z.object({ as: z.string().optional().describe('Another name for it, if its own has been taken.') }),
    reply: bookSchema,
    errors: ['unknown-book', 'book-exists', 'bad-book-name', 'built-in-book', 'library-full'],
    example: { params: { name }, reply: book },
  }),
  purge: defineRoute({
    method: 'DELETE',
    path: '/v1/deleted-books/{name}',
    tag,
    role: 'writer',
    summary: 'Remove a deleted book for good',
    params,
    statuses: [204],
    errors: ['unknown-book'],
    example: { params: { name } },
  }),
} as const;
