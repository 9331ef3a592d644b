import { z } from 'zod';
import { defineRoute } from '../core/route';
import { typedWordSchema } from '../games/common';
import { gameParamsSchema } from '../games/models';
import { recordTilesSchema, scrabbleQuotationSchema, scrabbleReplaySchema } from './records';

const tag = 'Scrabble';
const id = '5f0c2a9e41d7b3688e1a4c07d92b6f35';
const gcg = '#player1 north North\n#player2 south South\n>north: AEHNORT 8F HORN +15 15\n';
const ofGame = ['unknown-game', 'wrong-token', 'not-scrabble'] as const;

export const scrabbleRoutes = {
  replay: defineRoute({
    method: 'POST',
    path: '/v1/scrabble/replays',
    tag,
    summary: 'Replay a GCG file, working out every score afresh',
    query: z.object({ tiles: recordTilesSchema }),
    body: 'bytes',
    reply: scrabbleReplaySchema,
    errors: ['bad-record', 'unsupported-format', 'damaged-file'],
    example: {
      body: gcg,
      reply: {
        players: [
          { name: 'North', nickname: 'north', score: 14 },
          { name: 'South', nickname: 'south', score: 0 },
        ],
        rules: {
          layout: ['T..d...T...d..T'],
          tiles: { A: { count: 9, value: 1 } },
          rackSize: 7,
          bonus: 50,
          premiums: 'once',
          challenge: 'void',
        },
        turns: [
          {
            line: 3,
            seat: 0,
            type: 'play',
            rack: 'AEHNORT',
            at: '8F',
            word: 'HORN',
            score: 14,
            recorded: 15,
            total: 14,
          },
        ],
        board: Array.from({ length: 15 }, (_, row) => (row === 7 ? '.....HORN......' : '...............')),
        notices: ['Line 3 records 15 for a turn worth 14.'],
      },
    },
  }),
  record: defineRoute({
    method: 'GET',
    path: '/v1/games/{id}/record.gcg',
    tag,
    summary: 'A finished game as GCG',
    access: 'game',
    params: gameParamsSchema,
    produces: ['text/plain'],
    errors: [...ofGame, 'game-not-over'],
    example: { params: { id }, reply: gcg },
  }),
  quotation: defineRoute({
    method: 'GET',
    path: '/v1/games/{id}/quotations/{word}',
    tag,
    summary: 'The meaning of a word played in this game, and the sentence of the book that holds it',
    access: 'game',
    params: gameParamsSchema.extend({ word: typedWordSchema }),
    reply: scrabbleQuotationSchema,
    errors: [...ofGame, 'word-not-played', 'word-still-challengeable'],
    example: {
      params: { id, word: 'HORN' },
      reply: { word: 'HORN', evidence: { book: 'tale.txt', quote: 'The horn sounded.' }, meaning: null },
    },
  }),
} as const;
