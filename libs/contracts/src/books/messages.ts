import { z } from 'zod';
import { blobRefSchema, bookReference } from '../core/fields';
import { defineCall, defineTopic } from '../core/messages';
import {
  catalogueRecordSchema,
  conditionsSchema,
  corpusChoiceSchema,
  patternReplySchema,
  patternRequestSchema,
  recordEditSchema,
  savedCorpusSchema,
} from './catalogue';
import { correctionSchema } from './chapters';
import {
  bookOptionsSchema,
  bookSchema,
  bookVersionSchema,
  deletedBookSchema,
  findingSchema,
  statsSchema,
  versionIdSchema,
} from './models';
import { bookDetailSchema } from './steps';

const service = 'dictionary-service';
// On a first start these wait for `english`.
const timeoutMs = 15_000;
/** For calls that may take a pass over a whole text or the whole library. */
const PASS_MS = 120_000;

/** The most books in one call or one page. */
export const MAX_BOOKS_PER_PAGE = 1000;

const names = z.array(bookReference).max(MAX_BOOKS_PER_PAGE);
const ids = z.array(versionIdSchema).max(MAX_BOOKS_PER_PAGE);
const versions = z.object({ versions: z.array(bookVersionSchema) });
const holder = z.string().min(1).max(200);
const page = z.object({
  prefix: z.string().default(''),
  after: z.string().optional(),
  limit: z.int().min(1).max(MAX_BOOKS_PER_PAGE).default(MAX_BOOKS_PER_PAGE),
});
const selection = page.extend({ where: conditionsSchema.default([]) });
const next = z.string().nullable().describe('The `after` of the next page.');

/** For the services that use books. */
export const bookCalls = {
  /** The current version of each book or excerpt, in order; or `unknown-book`, `book-not-ready` or `unknown-chapter`. */
  resolve: defineCall({ service, name: 'books.resolve', request: z.object({ names }), reply: versions, timeoutMs }),
  /** As `resolve`, with a detail that the caller should not work out itself stored first. */
  withDetail: defineCall({
    service,
    name: 'books.withDetail',
    request: z.object({ name: bookReference, detail: bookDetailSchema }),
    reply: bookVersionSchema,
    timeoutMs: PASS_MS,
  }),
  /**
   * A page of the books that have a text and meet every condition, with their records: among `names` in their order
   * (as `resolve` takes them), or else by name in a saved `corpus` or the library. A page before the last may be short.
   */
  readyBooks: defineCall({
    service,
    name: 'books.readyBooks',
    request: selection.extend({ names: names.optional(), corpus: bookReference.optional() }),
    reply: z.object({
      books: z.array(z.object({ name: z.string(), version: bookVersionSchema, record: catalogueRecordSchema })),
      next,
    }),
    timeoutMs,
  }),
  /** Versions by id, in order; or `unknown-book` for one that has been swept. */
  versions: defineCall({ service, name: 'books.versions', request: z.object({ ids }), reply: versions }),
  /** Keeps versions from the sweep until `holder` is released, in place of those it held before. */
  pin: defineCall({
    service,
    name: 'books.pin',
    request: z.union([z.object({ holder, names }), z.object({ holder, ids })]),
    reply: versions,
    timeoutMs,
  }),
  /** Releasing a holder that holds nothing is no error. */
  release: defineCall({ service, name: 'books.release', request: z.object({ holder }), reply: z.null() }),
  holders: defineCall({
    service,
    name: 'books.holders',
    request: page,
    reply: z.object({ holders: z.array(z.object({ holder, pinnedAt: z.number() })), next }),
  }),
} as const;

const named = z.object({ name: bookReference });
const intent = named.extend({ onlyIfNew: z.boolean().default(false) });
const outcome = z.union([
  z.object({ version: bookVersionSchema.omit({ id: true, upload: true, options: true, builtIn: true }) }),
  z.object({ refusal: z.object({ code: z.string(), detail: z.string() }) }),
  z.object({ outdated: z.literal(true) }),
]);
/** How a job ended. `outdated`: it was begun under other token rules. */
export type JobOutcome = z.infer<typeof outcome>;

/** For the gateway and the workers, which fill the library. */
export const libraryCalls = {
  /** Refuses what `accept` would refuse, before a large upload is read. */
  admit: defineCall({ service, name: 'library.admit', request: intent, reply: z.null() }),
  accept: defineCall({
    service,
    name: 'library.accept',
    request: intent.extend({
      upload: blobRefSchema,
      utf8: z.boolean().optional(),
      extracts: z.boolean().optional(),
      draft: z.string().optional(),
      options: bookOptionsSchema,
    }),
    reply: bookSchema,
  }),
  finish: defineCall({
    service,
    name: 'library.finish',
    request: z.object({ job: z.string(), outcome }),
    reply: z.null(),
  }),
  describe: defineCall({
    service,
    name: 'library.describe',
    request: z.object({ names }),
    reply: z.object({ books: z.array(bookSchema.nullable()) }),
  }),
  list: defineCall({
    service,
    name: 'library.list',
    request: selection,
    reply: z.object({ books: z.array(bookSchema), next }),
  }),
  remove: defineCall({
    service,
    name: 'library.remove',
    request: named.extend({ purge: z.boolean().default(false) }),
    reply: z.null(),
  }),
  deleted: defineCall({
    service,
    name: 'library.deleted',
    request: page,
    reply: z.object({ books: z.array(deletedBookSchema), next }),
  }),
  restore: defineCall({
    service,
    name: 'library.restore',
    request: named.extend({ as: z.string().optional() }),
    reply: bookSchema,
  }),
  purge: defineCall({ service, name: 'library.purge', request: named, reply: z.null() }),
  editRecord: defineCall({
    service,
    name: 'library.editRecord',
    request: named.extend({ record: recordEditSchema }),
    reply: bookSchema,
  }),
  /** A name may differ from its book's in case, or lack its extension. */
  importRecords: defineCall({
    service,
    name: 'library.importRecords',
    request: z.object({ edits: z.array(z.object({ name: z.string(), record: recordEditSchema })) }),
    reply: z.object({ unknown: z.array(z.string()) }),
    timeoutMs: PASS_MS,
  }),
  applyPattern: defineCall({
    service,
    name: 'library.applyPattern',
    request: patternRequestSchema,
    reply: patternReplySchema,
    timeoutMs: PASS_MS,
  }),
  /** `null` goes back to the outline that was found. */
  correctOutline: defineCall({
    service,
    name: 'library.correctOutline',
    request: named.extend({ chapters: correctionSchema.nullable() }),
    reply: bookVersionSchema,
    timeoutMs: PASS_MS,
  }),
  corpora: defineCall({
    service,
    name: 'library.corpora',
    request: z.object({}),
    reply: z.object({ corpora: z.array(savedCorpusSchema) }),
  }),
  /** `null` forgets it. */
  saveCorpus: defineCall({
    service,
    name: 'library.saveCorpus',
    request: named.extend({ choice: corpusChoiceSchema.nullable() }),
    reply: z.null(),
  }),
  analyse: defineCall({
    service: 'analysis-worker',
    name: 'library.analyse',
    request: z.object({ text: z.string(), options: bookOptionsSchema }),
    reply: z.object({
      stats: statsSchema,
      language: z.string().optional(),
      notices: z.array(z.string()),
      findings: z.array(findingSchema),
      hash: z.string(),
      tokenRules: z.int(),
    }),
    timeoutMs,
  }),
} as const;

const ofVersion = z.object({ version: versionIdSchema });

/** What the workers make from a stored version, for the dictionary-service. They finish even if the call has timed out. */
export const workerCalls = {
  /** Stores some chapters as a version. */
  excerpt: defineCall({
    service: 'analysis-worker',
    name: 'versions.excerpt',
    request: ofVersion.extend({ chapters: z.string() }),
    reply: bookVersionSchema,
    timeoutMs: PASS_MS,
  }),
  /** Adds a detail to the stored version. */
  detail: defineCall({
    service: 'analysis-worker',
    name: 'versions.detail',
    request: ofVersion.extend({ detail: bookDetailSchema }),
    reply: bookVersionSchema,
    timeoutMs: PASS_MS,
  }),
  correct: defineCall({
    service: 'analysis-worker',
    name: 'versions.correct',
    request: ofVersion.extend({ chapters: correctionSchema }),
    reply: z.object({ outline: blobRefSchema, correction: blobRefSchema }),
    timeoutMs: PASS_MS,
  }),
} as const;

export const bookTopics = {
  /** A book was accepted, became ready, failed, was edited or was deleted. */
  changed: defineTopic({ topic: 'books.changed', payload: z.object({ name: z.string() }) }),
  /** A step of a book's job is done. */
  progressed: defineTopic({ topic: 'books.progressed', payload: z.object({ name: z.string() }) }),
} as const;
