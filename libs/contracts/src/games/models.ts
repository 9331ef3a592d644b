import { z } from 'zod';
import { booksInBody, nextCursor, seedSchema } from '../core/fields';
import { scrabbleGameSchema, scrabbleMoveSchema, scrabbleOptionsSchema, scrabbleOutcomeSchema } from '../scrabble/game';
import {
  daySchema,
  GAME_LIMITS,
  gameBaseSchema,
  gameKindSchema,
  playerSchema,
  resignMoveSchema,
  seatNumberSchema,
} from './common';
import { ladderGameSchema, ladderMoveSchema, ladderOptionsSchema, ladderOutcomeSchema } from './ladder';
import { shuffleGameSchema, shuffleMoveSchema, shuffleOptionsSchema, shuffleOutcomeSchema } from './shuffle';

/** A game as one viewer sees it. */
export const gameSchema = z
  .discriminatedUnion('kind', [scrabbleGameSchema, shuffleGameSchema, ladderGameSchema])
  .meta({ id: 'Game' });
export type GameView = z.infer<typeof gameSchema>;

const tableShape = {
  books: booksInBody,
  players: z
    .array(playerSchema)
    .min(1)
    .max(GAME_LIMITS.seats)
    .optional()
    .describe('The first begins. Two unless given, or one for a ladder.'),
  seed: seedSchema.optional(),
};

const daily = daySchema
  .optional()
  .describe("That day's puzzle from these books: the same for everyone. It takes one player, and no options or seed.");

export const newGameSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('scrabble'), ...tableShape, options: scrabbleOptionsSchema.optional() }),
  z.object({ kind: z.literal('shuffle'), ...tableShape, options: shuffleOptionsSchema.optional(), daily }),
  z.object({ kind: z.literal('ladder'), ...tableShape, options: ladderOptionsSchema.optional(), daily }),
]);
export type NewGame = z.input<typeof newGameSchema>;

const moves = [...scrabbleMoveSchema.options, ...shuffleMoveSchema.options, ...ladderMoveSchema.options];

/** A move of any game. Kinds share some, such as `hint`. */
export const gameMoveSchema = z.discriminatedUnion('type', [resignMoveSchema, ...new Set(moves)]).meta({ id: 'Move' });
export type GameMove = z.infer<typeof gameMoveSchema>;

/** What a move brought, by the kind of game. A resignation brings nothing. */
export const gameOutcomeSchema = z
  .union([scrabbleOutcomeSchema, shuffleOutcomeSchema, ladderOutcomeSchema, z.strictObject({})])
  .meta({ id: 'Outcome' });
export type GameOutcome = z.infer<typeof gameOutcomeSchema>;

export const moveReplySchema = z.object({ game: gameSchema, outcome: gameOutcomeSchema });

/** What made one version of a game. What the viewer may not know of a move is left out of it. */
export const gameEventSchema = z
  .object({
    version: z.int(),
    at: z.string(),
    type: z.enum(['created', 'joined', 'invited', 'moved', 'resigned', 'timed-out', 'rematch']),
    seat: seatNumberSchema.optional(),
    move: z.looseObject({ type: z.string() }).optional(),
    outcome: gameOutcomeSchema.optional(),
    game: gameSchema.optional().describe('In the event stream: the game as it was after this event.'),
  })
  .meta({ id: 'GameEvent' });
export type GameEvent = z.infer<typeof gameEventSchema>;

export const gameParamsSchema = z.object({ id: z.string().max(100) });

/** What every game has, as a spectator sees it. */
export const gameSummarySchema = gameBaseSchema.omit({ seat: true, invite: true }).meta({ id: 'GameSummary' });
export type GameSummary = z.infer<typeof gameSummarySchema>;

export const gameFilterShape = { status: gameBaseSchema.shape.status.optional(), kind: gameKindSchema.optional() };
export const gameListSchema = z.object({ games: z.array(gameSummarySchema), next: nextCursor });
