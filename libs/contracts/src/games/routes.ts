import { z } from 'zod';
import { booksInQuery, commaList, cursorInQuery, flagInQuery, nextCursor, wholeNumberInQuery } from '../core/fields';
import { defineRoute } from '../core/route';
import { scrabbleErrors } from '../scrabble/errors';
import { playerNameSchema, seatNumberSchema, typedWordSchema, wordsOptionSchema } from './common';
import { avoidedWordsSchema, LADDER_LIMITS, ladderAnswerSchema } from './ladder';
import {
  gameEventSchema,
  gameFilterShape,
  gameListSchema,
  gameMoveSchema,
  gameOutcomeSchema,
  gameParamsSchema,
  gameSchema,
  moveReplySchema,
  newGameSchema,
} from './models';

const tag = 'Games';
const versionSchema = wholeNumberInQuery(0, 1_000_000);
const idempotencyHeaders = z.object({
  'idempotency-key': z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe('Send a request again with the same key, and get the first answer again.'),
});
const seatReplySchema = z.object({ game: gameSchema, token: z.string() });

const params = { id: '5f0c2a9e41d7b3688e1a4c07d92b6f35' };
const token = 'seat_Jx0n2Yc8Qm4Vt6Rb1Kd9Fh3Ls5Wp7Ze0';
const invite = 'invite_Bq5Tn7Xc1Mv3Gd9Hs2Kw4Ry6Lp8Fa0Uj';
const watch = 'watch_Cw2Pn6Hy0Sd4Vk8Mb1Tf5Xr9Ga3Ql7Ez';
const summary = {
  ...params,
  kind: 'shuffle',
  status: 'playing',
  version: 2,
  turn: 0,
  players: [
    { name: 'North', score: 0 },
    { name: 'South', score: 0 },
  ],
  winner: null,
  books: ['english'],
  seeded: false,
  notices: [],
  findings: [],
  rematch: null,
  createdAt: '2026-01-05T09:00:00.000Z',
  updatedAt: '2026-01-05T09:01:00.000Z',
};
const game = {
  ...summary,
  seat: 0,
  options: { target: 40, turns: 'keep' },
  round: 1,
  scramble: 'lahew',
  guessesLeft: 5,
  guesses: [],
  lastRound: null,
  points: [],
  ending: null,
};
const waiting = {
  ...game,
  status: 'waiting',
  version: 1,
  players: [game.players[0], { name: 'Player 2', score: 0, open: true }],
};
const miss = { move: { type: 'guess', word: 'wheel' }, outcome: { correct: false, points: 0 } };

/** What every route of one game has. */
const ofGame = { tag, access: 'game', params: gameParamsSchema } as const;
const watching = ['unknown-game', 'wrong-token'] as const;
const playing = [...watching, 'not-a-player'] as const;
const badBooks = ['unknown-book', 'book-not-ready', 'unknown-chapter', 'too-many-words'] as const;
const badStep = ['unknown-word', 'unfair-word', 'not-letters', 'wrong-length'] as const;
const againstScrabble = Object.keys(scrabbleErrors) as (keyof typeof scrabbleErrors)[];

export const gameRoutes = {
  create: defineRoute({
    method: 'POST',
    path: '/v1/games',
    tag,
    summary: 'Start a game',
    description: 'Tokens and invites are shown this once. `game` is as a spectator sees it.',
    body: newGameSchema,
    statuses: [201],
    reply: z.object({
      game: gameSchema,
      seats: z
        .array(
          z.object({
            token: z.string().optional().describe("The `Bearer` of this player's moves."),
            invite: z.string().optional().describe('For an open seat: `join` exchanges it for a token.'),
          }),
        )
        .describe('In the order of `players`. A bot has neither field.'),
      watch: z.string().describe('A token for spectators, who need one on a server with an API key.'),
    }),
    errors: [
      ...badBooks,
      'wrong-player-count',
      'no-usable-word',
      'no-puzzle',
      ...badStep,
      'bad-options',
      'unplayable-book',
      'too-many-games',
    ],
    example: {
      body: { kind: 'shuffle', players: [{ name: 'North' }, { open: true }] },
      reply: { game: { ...waiting, seat: null }, seats: [{ token }, { invite }], watch },
    },
  }),
  join: defineRoute({
    ...ofGame,
    method: 'POST',
    path: '/v1/games/{id}/join',
    summary: 'Take an open seat',
    headers: idempotencyHeaders,
    body: z.object({ invite: z.string().trim().max(200), name: playerNameSchema.optional() }),
    reply: seatReplySchema,
    errors: [...watching, 'seat-taken', 'game-over'],
    example: { params, body: { invite, name: 'South' }, reply: { game: { ...game, seat: 1 }, token } },
  }),
  invite: defineRoute({
    ...ofGame,
    method: 'POST',
    path: '/v1/games/{id}/invites',
    summary: 'Invite somebody again',
    description:
      'For a player who made the game. The seat must be open, or taken by somebody who has not moved yet; its earlier invite and token stop working.',
    body: z.object({ seat: seatNumberSchema }),
    reply: z.object({ game: gameSchema, invite: z.string() }),
    errors: [...playing, 'seat-taken', 'game-over'],
    example: { params, body: { seat: 1 }, reply: { game: { ...waiting, version: 2 }, invite } },
  }),
  watch: defineRoute({
    ...ofGame,
    method: 'POST',
    path: '/v1/games/{id}/watch',
    summary: 'Get a token that only watches',
    description: 'Takes a seat token or an invite as `Bearer`, and always gives it the same answer.',
    reply: z.object({ watch: z.string() }),
    errors: watching,
    example: { params, reply: { watch } },
  }),
  list: defineRoute({
    method: 'GET',
    path: '/v1/games',
    tag,
    summary: "List the server's games",
    role: 'owner',
    description: 'Needs the API key, when one is set. Games come in the order of their ids.',
    query: z.object({ ...gameFilterShape, limit: wholeNumberInQuery(1, 500).default(100), cursor: cursorInQuery }),
    reply: gameListSchema,
    errors: [],
    example: { query: { status: 'playing' }, reply: { games: [summary], next: null } },
  }),
  get: defineRoute({
    ...ofGame,
    method: 'GET',
    path: '/v1/games/{id}',
    summary: 'See a game',
    description: 'As the bearer of a seat token sees it; otherwise as a spectator does.',
    reply: gameSchema,
    errors: watching,
    example: { params, reply: game },
  }),
  move: defineRoute({
    ...ofGame,
    method: 'POST',
    path: '/v1/games/{id}/moves',
    summary: 'Make a move',
    description: 'Takes a seat token as `Bearer`. A refused move changes nothing.',
    headers: idempotencyHeaders,
    body: gameMoveSchema,
    reply: moveReplySchema,
    errors: [
      ...playing,
      'not-your-turn',
      'game-not-started',
      'game-over',
      'too-many-moves',
      'round-over',
      'already-guessed',
      'wrong-letters',
      'idempotency-key-reused',
      ...badStep,
      'not-one-letter-apart',
      'nothing-to-undo',
      ...againstScrabble,
    ],
    example: {
      params,
      body: miss.move,
      reply: { game: { ...game, version: 3, guessesLeft: 4, guesses: ['wheel'] }, outcome: miss.outcome },
    },
  }),
  dryRun: defineRoute({
    ...ofGame,
    method: 'POST',
    path: '/v1/games/{id}/dry-runs',
    summary: 'Score a Book Scrabble play without making it',
    body: gameMoveSchema,
    reply: z.object({ outcome: gameOutcomeSchema }),
    errors: [...playing, 'game-over', 'no-dry-run', 'unknown-word', 'unfair-word', ...againstScrabble],
    example: {
      params,
      body: { type: 'play', at: '8F', word: 'HORN' },
      reply: { outcome: { score: 14, words: ['HORN'] } },
    },
  }),
  history: defineRoute({
    ...ofGame,
    method: 'GET',
    path: '/v1/games/{id}/history',
    summary: 'List what has happened in a game, oldest first',
    query: z.object({
      limit: wholeNumberInQuery(1, 500).default(200),
      cursor: versionSchema.default(0).describe('The `next` of the page before, or any version: the events after it.'),
    }),
    reply: z.object({ events: z.array(gameEventSchema), next: nextCursor }),
    errors: watching,
    example: {
      params,
      query: { cursor: 2 },
      reply: { events: [{ version: 3, at: '2026-01-05T09:02:00.000Z', type: 'moved', seat: 0, ...miss }], next: null },
    },
  }),
  events: defineRoute({
    ...ofGame,
    method: 'GET',
    path: '/v1/games/{id}/events',
    summary: 'Follow a game',
    description:
      "Server-sent events, each a `GameEvent` with its `game`, and the game's version as its id. The stream begins with the latest event, or after `Last-Event-ID`.",
    headers: z.object({ 'last-event-id': versionSchema.optional() }),
    produces: ['text/event-stream'],
    errors: watching,
    example: { params },
  }),
  rematch: defineRoute({
    ...ofGame,
    method: 'POST',
    path: '/v1/games/{id}/rematch',
    summary: 'Play a finished game again',
    description:
      'The same players, books and options; the next player begins. Every seat that asks gets the same game, and keeps its token.',
    reply: seatReplySchema,
    errors: [...playing, 'game-not-over', 'too-many-games'],
    example: {
      params,
      reply: { game: { ...game, id: 'c81e6d04b7a2935f0e4d18a6b3c7f920', version: 1, seat: 1 }, token },
    },
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/v1/games/{id}',
    tag,
    summary: 'Delete a game now',
    description: 'Needs the API key, when one is set.',
    params: gameParamsSchema,
    statuses: [204],
    errors: ['unknown-game'],
    example: { params },
  }),
  ladder: defineRoute({
    method: 'GET',
    path: '/v1/ladder',
    tag,
    summary: 'Find a shortest word ladder',
    query: z.object({
      from: typedWordSchema,
      to: typedWordSchema,
      books: booksInQuery,
      words: wordsOptionSchema,
      avoid: commaList(avoidedWordsSchema.optional()).describe('Words not to pass through, separated by commas.'),
      all: flagInQuery.describe('Count all the shortest ladders, and list up to `limit` of them.'),
      limit: wholeNumberInQuery(1, LADDER_LIMITS.listed).default(LADDER_LIMITS.usuallyListed),
    }),
    reply: ladderAnswerSchema,
    errors: [...badBooks, ...badStep],
    example: {
      query: { from: 'cold', to: 'warm' },
      reply: { steps: 4, path: ['cold', 'cord', 'card', 'ward', 'warm'] },
    },
  }),
} as const;
