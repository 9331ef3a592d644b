import { z } from 'zod';
import { blobRefSchema } from '../core/fields';
import { defineCall, defineTopic } from '../core/messages';
import { wordQuestionSchemas } from '../words/questions';
import { questionShapes as shapes, selectionShape } from './questions';

/** A question whose answer is a table, with its options as they stand in a query. */
export const tableQuestionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('concordance'), ...shapes.concordance }),
  z.object({ kind: z.literal('dispersion'), ...shapes.dispersion }),
  z.object({ kind: z.literal('trends'), ...shapes.trends }),
  z.object({ kind: z.literal('phrases'), ...shapes.phrases }),
  z.object({ kind: z.literal('collocates'), ...shapes.collocates }),
  z.object({ kind: z.literal('keywords'), ...shapes.keywords }),
  z.object({ kind: z.literal('measures'), ...shapes.measures }),
  z.object({ kind: z.literal('chapter-measures'), ...shapes['chapter-measures'] }),
  z.object({ kind: z.literal('words'), ...shapes.words }),
  z.object({ kind: z.literal('matrix'), ...shapes.matrix }),
  z.object({ kind: z.literal('distances'), ...shapes.distances }),
]);
export type TableQuestion = z.output<typeof tableQuestionSchema>;

const questionSchema = z.discriminatedUnion('kind', [...tableQuestionSchema.options, ...wordQuestionSchemas]);
export type ResearchQuestion = z.output<typeof questionSchema>;

// A name in a path may hold a comma, and is then an unknown book, not a list of others.
const selectionSchema = z.object({ ...selectionShape, books: z.array(z.string()).optional() });
export type BookSelection = z.output<typeof selectionSchema>;

/** An answer is the finished text of the HTTP response: in the message if it is small, and else in a blob. */
const outcomeSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('answered'), body: z.string() }),
  z.object({ status: z.literal('stored'), blob: blobRefSchema }),
  z.object({ status: z.literal('working'), run: z.string(), progress: z.object({ done: z.int(), total: z.int() }) }),
]);
export type ResearchOutcome = z.output<typeof outcomeSchema>;

export const researchCalls = {
  /** Answers a quick question. For a long one it starts a run, or tells of the run that any worker has or had. */
  ask: defineCall({
    service: 'analysis-worker',
    name: 'research.ask',
    request: z.object({
      question: questionSchema,
      selection: selectionSchema,
      unknownOptions: z.array(z.string()).default([]),
    }),
    reply: outcomeSchema,
    timeoutMs: 15_000,
    abandonable: true,
  }),
} as const;

export const researchTopics = {
  /** A run has its answer, or has been given up: it is time to ask again. */
  ended: defineTopic({ topic: 'research.ended', payload: z.object({ run: z.string() }) }),
  /** Somebody waits for a run, or has gone away. It stops when the last has gone. */
  waiting: defineTopic({
    topic: 'research.waiting',
    payload: z.object({ run: z.string(), caller: z.string(), hasGone: z.boolean() }),
  }),
} as const;
