import { z } from 'zod';
import { bookReference, cursorInQuery, nextCursor, wholeNumberInQuery } from '../core/fields';
import { defineCall } from '../core/messages';
import { defineRoute } from '../core/route';
import { LIST_LIMITS, listEntrySchema } from '../words/questions';

/** The most lists that a server keeps. */
export const MAX_KEPT_LISTS = 10_000;

/** The classroom's collections. Only the game-service knows what their records mean; a backup copies them. */
export const classroomCollections = {
  lists: { name: 'word-lists', format: 1 },
  quizzes: { name: 'quizzes', format: 1 },
  /** By code, each naming its quiz. */
  codes: { name: 'quiz-codes', format: 1 },
  /** By `<quiz id>/<player id>`, each with that player's answers. */
  players: { name: 'quiz-players', format: 1 },
  /** By `<quiz id>/<nickname>`, so that no two players have one. */
  nicknames: { name: 'quiz-nicknames', format: 1 },
} as const;

/** The id of a list, a quiz or a player. */
export const classroomId = z.string().regex(/^[\w-]{1,100}$/, 'must be an id that this server gave');

/** A list as a teacher sends it. */
export const listDraftSchema = z.object({
  title: z.string().trim().min(1).max(LIST_LIMITS.title),
  book: bookReference.describe('The book or the excerpt that its words are from, such as `emma.txt/1-3`.'),
  language: z.string().max(35).nullable().default(null),
  entries: z.array(listEntrySchema).max(LIST_LIMITS.entries),
});

export const keptListSchema = listDraftSchema
  .extend({ id: z.string(), updatedAt: z.iso.datetime() })
  .meta({ id: 'KeptList' });
export type KeptList = z.output<typeof keptListSchema>;

export const LIST_FORMATS = ['csv', 'anki', 'quizlet', 'html'] as const;
export type ListFormat = (typeof LIST_FORMATS)[number];

const params = z.object({ id: classroomId });
const query = z.object({
  book: bookReference.optional().describe('Only the lists of this book and its excerpts.'),
  limit: wholeNumberInQuery(1, 1000).default(100),
  cursor: cursorInQuery,
});
const pageSchema = z.object({
  lists: z.array(keptListSchema.omit({ entries: true }).extend({ words: z.int() })),
  next: nextCursor,
});

const draft = {
  title: 'Week 1',
  book: 'moby-dick.txt/1-3',
  language: 'en',
  entries: [
    { lemma: 'oar', partOfSpeech: 'noun', definition: 'what you row with', sentence: null, forms: [], firstChapter: 1 },
  ],
};
const id = '5f1d0c0e8a7b4c219d3e6f70a1b2c3d4';
const list = { ...draft, id, updatedAt: '2026-01-05T09:00:00.000Z' };
const { entries, ...summary } = list;
const ofList = { path: '/v1/lists/{id}', tag: 'Classroom', params, errors: ['unknown-list'] } as const;
const exported = {
  query: z.object({ format: z.enum(LIST_FORMATS).default('csv') }),
  produces: ['text/csv', 'text/plain', 'text/html'],
} as const;

export const listRoutes = {
  create: defineRoute({
    method: 'POST',
    path: '/v1/lists',
    tag: 'Classroom',
    role: 'writer',
    summary: 'Keep a word list',
    description: "A book's `vocabulary` gives entries that can be sent as they are.",
    body: listDraftSchema,
    statuses: [201],
    reply: keptListSchema,
    errors: ['too-many-lists'],
    example: { body: draft, reply: list },
  }),
  all: defineRoute({
    method: 'GET',
    path: '/v1/lists',
    tag: 'Classroom',
    summary: 'The kept word lists',
    query,
    reply: pageSchema,
    example: { reply: { lists: [{ ...summary, words: entries.length }], next: null } },
  }),
  get: defineRoute({
    ...ofList,
    method: 'GET',
    summary: 'A kept word list',
    reply: keptListSchema,
    example: { params: { id }, reply: list },
  }),
  replace: defineRoute({
    ...ofList,
    method: 'PUT',
    role: 'writer',
    summary: 'Change a kept word list',
    body: listDraftSchema,
    reply: keptListSchema,
    example: { params: { id }, body: draft, reply: list },
  }),
  remove: defineRoute({
    ...ofList,
    method: 'DELETE',
    role: 'writer',
    summary: 'Delete a kept word list',
    statuses: [204],
    example: { params: { id } },
  }),
  export: defineRoute({
    ...ofList,
    method: 'GET',
    path: '/v1/lists/{id}/export',
    summary: 'A kept word list for a spreadsheet, Anki, Quizlet or a printer',
    ...exported,
    example: { params: { id }, query: { format: 'anki' } },
  }),
  exportDraft: defineRoute({
    ...exported,
    method: 'POST',
    path: '/v1/list-exports',
    tag: 'Classroom',
    summary: 'The same for a list that is not kept',
    body: listDraftSchema,
    example: { query: { format: 'quizlet' }, body: draft },
  }),
} as const;

const service = 'game-service';

export const listCalls = {
  save: defineCall({
    service,
    name: 'lists.save',
    request: params.extend({ list: listDraftSchema, isNew: z.boolean() }),
    reply: keptListSchema,
  }),
  all: defineCall({ service, name: 'lists.all', request: query, reply: pageSchema }),
  get: defineCall({ service, name: 'lists.get', request: params, reply: keptListSchema }),
  remove: defineCall({ service, name: 'lists.remove', request: params, reply: z.object({}) }),
} as const;
