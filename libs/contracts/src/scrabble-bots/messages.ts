import { z } from 'zod';
import { defineCall } from '../core/messages';
import { gameAccessSchema } from '../games/messages';
import { playListSchema, playSearchSchema, scrabbleReviewSchema } from './models';

// Long enough to compile the largest word graph first.
const common = { service: 'game-service', timeoutMs: 30_000 } as const;

export const scrabbleBotCalls = {
  moves: defineCall({ ...common, name: 'scrabble.moves', request: playSearchSchema, reply: playListSchema }),
  review: defineCall({
    ...common,
    name: 'scrabble.review',
    request: z.object({ access: gameAccessSchema }),
    reply: scrabbleReviewSchema,
  }),
} as const;
