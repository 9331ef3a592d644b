import { z } from 'zod';
import { bookList } from '../core/fields';
import { defineCall, defineTopic } from '../core/messages';
import { GAME_LIMITS, playerNameSchema, seatNumberSchema, typedWordSchema, wordsOptionSchema } from './common';
import { avoidedWordsSchema, LADDER_LIMITS, ladderAnswerSchema } from './ladder';
import {
  gameEventSchema,
  gameFilterShape,
  gameListSchema,
  gameMoveSchema,
  gameOutcomeSchema,
  gameSchema,
  moveReplySchema,
  newGameSchema,
} from './models';

const service = 'game-service';
/** Long enough to index a large book for its first game. */
const timeoutMs = 15_000;

const gameIdSchema = z.string().regex(/^[\w-]{1,100}$/);
/** The SHA-256 of a token. Tokens themselves never leave the gateway. */
const digestSchema = z.string().max(64);

/** Who asks about which game. The gateway has already turned away callers with neither a token nor the right to watch. */
export const gameAccessSchema = z.object({ id: gameIdSchema, digest: digestSchema.nullable(), isKey: z.boolean() });
export type GameAccess = z.infer<typeof gameAccessSchema>;

const access = gameAccessSchema;
const gameReply = z.object({ game: gameSchema });
const moving = { request: z.object({ access, move: gameMoveSchema, key: digestSchema }), reply: moveReplySchema };

/** The gateway chooses every id, token and key, so that a call which arrives twice does its work once. */
export const gameCalls = {
  create: defineCall({
    service,
    name: 'games.create',
    request: z.object({
      id: gameIdSchema,
      game: newGameSchema,
      /** One of each for every possible seat; a seat keeps the one that it needs. */
      digests: z.array(z.object({ token: digestSchema, invite: digestSchema })).length(GAME_LIMITS.seats),
      watch: digestSchema,
    }),
    reply: gameReply,
    timeoutMs,
  }),
  join: defineCall({
    service,
    name: 'games.join',
    request: z.object({ access, token: digestSchema, name: playerNameSchema.optional() }),
    reply: gameReply,
  }),
  invite: defineCall({
    service,
    name: 'games.invite',
    request: z.object({ access, seat: seatNumberSchema, invite: digestSchema }),
    reply: gameReply,
  }),
  watch: defineCall({
    service,
    name: 'games.watch',
    request: z.object({ access, watch: digestSchema }),
    reply: z.object({}),
  }),
  list: defineCall({
    service,
    name: 'games.list',
    request: z.object({ ...gameFilterShape, limit: z.int().min(1), cursor: z.string().optional() }),
    reply: gameListSchema,
    timeoutMs,
  }),
  get: defineCall({ service, name: 'games.get', request: z.object({ access }), reply: gameReply }),
  move: defineCall({ service, name: 'games.move', ...moving, timeoutMs: 10_000 }),
  /** A move like any other, but it waits for a scan of the books. */
  challenge: defineCall({ service, name: 'games.challenge', ...moving, timeoutMs: 60_000 }),
  dryRun: defineCall({
    service,
    name: 'games.dry-run',
    request: z.object({ access, move: gameMoveSchema }),
    reply: z.object({ outcome: gameOutcomeSchema }),
  }),
  rematch: defineCall({
    service,
    name: 'games.rematch',
    request: z.object({ access, id: gameIdSchema }),
    reply: gameReply,
    timeoutMs,
  }),
  remove: defineCall({ service, name: 'games.remove', request: z.object({ id: gameIdSchema }), reply: z.object({}) }),
  events: defineCall({
    service,
    name: 'games.events',
    /** Without `after`, or with one that the game has not reached, the latest event alone. */
    request: z.object({ access, after: z.int().min(0).optional(), limit: z.int().min(1), withGames: z.boolean() }),
    reply: z.object({ events: z.array(gameEventSchema), version: z.int() }),
  }),
  versions: defineCall({
    service,
    name: 'games.versions',
    request: z.object({ ids: z.array(gameIdSchema) }),
    reply: z.object({ versions: z.array(z.int().nullable()) }),
  }),
  solveLadder: defineCall({
    service,
    name: 'games.solve-ladder',
    request: z.object({
      books: bookList,
      from: typedWordSchema,
      to: typedWordSchema,
      words: wordsOptionSchema,
      avoid: avoidedWordsSchema.optional(),
      list: z.int().min(1).max(LADDER_LIMITS.listed).optional(),
    }),
    reply: ladderAnswerSchema,
    abandonable: true,
    timeoutMs,
  }),
} as const;

/** A game has a new version. */
export const gameChanged = defineTopic({
  topic: 'games.changed',
  payload: z.object({ id: gameIdSchema, version: z.int() }),
});
