import { z } from 'zod';
import { blobRefSchema } from '../core/fields';
import { defineCall } from '../core/messages';
import { questionShapes as shapes, selectionShape } from './questions';

const questionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('concordance'), ...shapes.concordance }),
  z.object({ kind: z.literal('dispersion'), ...shapes.dispersion }),
  z.object({ kind: z.literal('phrases'), ...shapes.phrases }),
  z.object({ kind: z.literal('collocates'), ...shapes.collocates }),
  z.object({ kind: z.literal('keywords'), ...shapes.keywords }),
  z.object({ kind: z.literal('measures'), ...shapes.measures }),
  z.object({ kind: z.literal('words'), ...shapes.words }),
  z.object({ kind: z.literal('sheet'), ...shapes.sheet }),
]);
export type ResearchQuestion = z.output<typeof questionSchema>;

const selectionSchema = z.object(selectionShape);
export type BookSelection = z.output<typeof selectionSchema>;

/** The longest that a worker holds a call before it answers that it is still working. */
export const LONGEST_PATIENCE_MS = 5000;

/** An answer is the finished text of the HTTP response: in the message if it is small, and else in a blob. */
const outcomeSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('answered'), body: z.string() }),
  z.object({ status: z.literal('stored'), blob: blobRefSchema }),
  z.object({ status: z.literal('working'), progress: z.object({ done: z.int(), total: z.int() }) }),
]);
export type ResearchOutcome = z.output<typeof outcomeSchema>;

export const researchCalls = {
  /** Starts work on a question, or joins the work that an earlier call started on any worker. */
  ask: defineCall({
    service: 'analysis-worker',
    name: 'research.ask',
    request: z.object({
      question: questionSchema,
      selection: selectionSchema,
      patienceMs: z.int().min(0).max(LONGEST_PATIENCE_MS),
    }),
    reply: outcomeSchema,
    timeoutMs: LONGEST_PATIENCE_MS + 10_000,
  }),
} as const;
