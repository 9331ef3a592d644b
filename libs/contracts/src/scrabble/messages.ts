import { z } from 'zod';
import { defineCall } from '../core/messages';
import { typedWordSchema } from '../games/common';
import { gameAccessSchema } from '../games/messages';
import { recordTilesSchema, scrabbleQuotationSchema, scrabbleReplaySchema } from './records';

const service = 'game-service';

export const scrabbleCalls = {
  replay: defineCall({
    service,
    name: 'scrabble.replay',
    request: z.object({ gcg: z.string(), tiles: recordTilesSchema }),
    reply: scrabbleReplaySchema,
  }),
  record: defineCall({
    service,
    name: 'scrabble.record',
    request: z.object({ access: gameAccessSchema }),
    reply: z.object({ gcg: z.string() }),
  }),
  quotation: defineCall({
    service,
    name: 'scrabble.quotation',
    request: z.object({ access: gameAccessSchema, word: typedWordSchema }),
    reply: scrabbleQuotationSchema,
    // It waits for a scan of the books.
    timeoutMs: 60_000,
  }),
} as const;
