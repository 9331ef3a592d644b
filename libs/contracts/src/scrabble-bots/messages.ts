import { z } from 'zod';
import { defineCall } from '../core/messages';
import { gameAccessSchema } from '../games/messages';
import { playListSchema, playSearchSchema, positionSearchSchema, rankSchema, scrabbleReviewSchema } from './models';

// Long enough to compile the largest word graph first.
const common = { service: 'game-service', timeoutMs: 30_000, abandonable: true } as const;
const asJson = z.object({ json: z.string() });

export const scrabbleBotCalls = {
  moves: defineCall({ ...common, name: 'scrabble.moves', request: playSearchSchema, reply: playListSchema }),
  /** The same list, written as JSON on a thread: a long one would hold up every process that parsed it. */
  movesAsJson: defineCall({ ...common, name: 'scrabble.moves-as-json', request: playSearchSchema, reply: asJson }),
  analysis: defineCall({
    ...common,
    name: 'scrabble.analysis',
    request: positionSearchSchema.extend({ access: gameAccessSchema }),
    reply: asJson,
  }),
  review: defineCall({
    ...common,
    name: 'scrabble.review',
    request: z.object({ access: gameAccessSchema, rank: rankSchema }),
    reply: scrabbleReviewSchema,
  }),
} as const;
