import { z } from 'zod';
import { defineRoute } from '../core/route';
import { gameParamsSchema } from '../games/models';
import { playListSchema, playSearchSchema, positionSearchSchema, rankSchema, scrabbleReviewSchema } from './models';

const board = Array.from({ length: 15 }, (_, row) => (row === 7 ? '.....HORN......' : '...............'));
const params = { id: '5f0c2a9e41d7b3688e1a4c07d92b6f35' };
const listing = {
  body: { board, rack: 'T', limit: 1 },
  reply: { total: 2, moves: [{ at: '8E', word: 'THORN', score: 8 }] },
};
const ofFinishedGame = [
  'unknown-game',
  'wrong-token',
  'not-scrabble',
  'game-not-over',
  'too-many-words',
  'damaged-data',
] as const;

export const scrabbleBotRoutes = {
  moves: defineRoute({
    method: 'POST',
    path: '/v1/scrabble/moves',
    tag: 'Scrabble',
    summary: 'Every legal play of a rack on a board',
    body: playSearchSchema,
    reply: playListSchema,
    errors: [
      'bad-board',
      'bad-rack',
      'bad-options',
      'unknown-book',
      'book-not-ready',
      'unknown-chapter',
      'unplayable-book',
      'too-many-plays',
      'too-many-words',
      'damaged-data',
    ],
    example: listing,
  }),
  analysis: defineRoute({
    method: 'POST',
    path: '/v1/games/{id}/analysis',
    tag: 'Scrabble',
    summary: 'The plays of any position, by the books and rules of a finished game',
    access: 'game',
    params: gameParamsSchema,
    body: positionSearchSchema,
    reply: playListSchema,
    errors: [...ofFinishedGame, 'bad-board', 'bad-rack', 'too-many-plays'],
    example: { params, ...listing },
  }),
  review: defineRoute({
    method: 'GET',
    path: '/v1/games/{id}/review',
    tag: 'Scrabble',
    summary: 'The best play that each turn of a finished game missed',
    access: 'game',
    params: gameParamsSchema,
    query: z.object({ rank: rankSchema }),
    reply: scrabbleReviewSchema,
    errors: ofFinishedGame,
    example: {
      params,
      reply: {
        players: [
          { name: 'North', missed: 64 },
          { name: 'South', missed: 0 },
        ],
        turns: [
          {
            entry: 0,
            seat: 0,
            rack: 'AEHNORT',
            type: 'play',
            played: { at: '8F', word: 'HORN' },
            withdrawn: false,
            score: 14,
            best: { at: '8H', word: 'ANOTHER', score: 78 },
            missed: 64,
          },
        ],
      },
    },
  }),
} as const;
