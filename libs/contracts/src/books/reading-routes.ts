import { z } from 'zod';
import { bookReference, cursorInQuery, nextCursor, wholeNumberInQuery } from '../core/fields';
import { defineRoute } from '../core/route';
import { chapterSchema, chaptersInQuery, correctionSchema, paragraphSchema } from './chapters';
import { provenanceSchema } from './models';

const tag = 'Books';
const params = z.object({ name: bookReference });
const errors = ['unknown-book', 'book-not-ready', 'unknown-chapter'] as const;

export const outlineReplySchema = z.object({
  chapters: z.array(chapterSchema),
  corrected: z.boolean().describe("Whether it is a user's outline."),
  ...provenanceSchema.shape,
});
export type OutlineReply = z.infer<typeof outlineReplySchema>;

export const textQuerySchema = z.object({
  chapters: chaptersInQuery,
  position: wholeNumberInQuery(1, Number.MAX_SAFE_INTEGER)
    .optional()
    .describe('Start at the paragraph that holds this token.'),
  mark: wholeNumberInQuery(1, 10_000).optional().describe('Marks this many tokens from `position` on.'),
  limit: wholeNumberInQuery(1, 100_000).default(500).describe('Paragraphs; a page also ends at 64 KiB.'),
  cursor: cursorInQuery,
});
export type TextQuery = z.infer<typeof textQuerySchema>;

export const textPageSchema = z.object({
  paragraphs: z.array(paragraphSchema),
  next: nextCursor,
  previous: z.string().nullable().describe('The `cursor` of the page before; `null` on the first.'),
});
export type TextPage = z.infer<typeof textPageSchema>;

const name = 'round.txt';
const provenance = {
  hash: '7ca123a3b8b91f1ca089bda970cc7dd2a7bf6d656ab63169d5ee9b6a70902e14',
  options: { boilerplate: 'skip' },
  tokenRules: 2,
} as const;
const whole = { number: null, title: '', part: null, position: 1, tokens: 3 };
const first = { number: 1, title: 'The boat', part: null, position: 1 };
const outline = { chapters: [whole], corrected: false, ...provenance };

/** A book's outline and its text. */
export const readingRoutes = {
  chapters: defineRoute({
    method: 'GET',
    path: '/v1/books/{name}/chapters',
    tag,
    summary: "A book's chapters, in order",
    description:
      "Their `tokens` add up to the book's. A book without chapters has one entry, whose `number` is `null`.",
    params,
    query: z.object({
      chapters: chaptersInQuery,
      format: z.enum(['json', 'csv'], 'must be json or csv').default('json'),
    }),
    reply: outlineReplySchema,
    produces: ['text/csv'],
    errors,
    example: { params: { name }, reply: outline },
  }),
  correctChapters: defineRoute({
    method: 'PUT',
    path: '/v1/books/{name}/chapters',
    tag,
    role: 'writer',
    summary: "Correct a book's outline",
    description:
      'Send every entry: leave one out to join it to the one before, add one to split. Positions and numbers must ' +
      'rise. The correction is carried over to a new analysis, and to a new upload of much the same text.',
    params,
    body: z.object({ chapters: correctionSchema }),
    bodyLimit: 4 * 2 ** 20,
    reply: outlineReplySchema,
    errors: ['unknown-book', 'book-not-ready', 'built-in-book', 'bad-outline'],
    example: {
      params: { name },
      body: { chapters: [first] },
      reply: { ...outline, chapters: [{ ...first, tokens: 3 }], corrected: true },
    },
  }),
  resetChapters: defineRoute({
    method: 'DELETE',
    path: '/v1/books/{name}/chapters',
    tag,
    role: 'writer',
    summary: 'Go back to the outline that was found',
    params,
    reply: outlineReplySchema,
    errors: ['unknown-book', 'book-not-ready', 'built-in-book'],
    example: { params: { name }, reply: outline },
  }),
  text: defineRoute({
    method: 'GET',
    path: '/v1/books/{name}/text',
    tag,
    summary: "A book's text as written, a page of paragraphs at a time",
    params,
    query: textQuerySchema,
    reply: textPageSchema.extend(provenanceSchema.shape),
    errors,
    example: {
      params: { name },
      query: { position: 1 },
      reply: {
        paragraphs: [
          { position: 1, text: 'Row, row, row!', heading: false, italics: [], chapter: null, page: null, pages: [] },
        ],
        next: null,
        previous: null,
        ...provenance,
      },
    },
  }),
} as const;
