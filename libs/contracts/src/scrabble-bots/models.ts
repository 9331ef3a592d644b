import { z } from 'zod';
import { booksInBody } from '../core/fields';
import { seatNumberSchema } from '../games/common';
import { bookBonusSchema, scrabbleOptionsSchema } from '../scrabble/game';

/** `words`: the distinct words of the books that one word graph is compiled from, added up. */
export const SCRABBLE_BOT_LIMITS = { plays: 100_000, words: 5_000_000 } as const;

const limitMessage = `must be a whole number from 1 to ${SCRABBLE_BOT_LIMITS.plays}`;

const writtenPlaySchema = z.object({
  at: z.string().describe('`8H` runs across from row 8, column H, and `H8` down.'),
  word: z.string().describe('The whole word, with the tiles that it passes through; lower case is a blank.'),
});

const equityShape = {
  leave: z.string().optional().describe('By equity: the tiles kept.'),
  equity: z.number().optional().describe('By equity: the score and the value of the tiles kept.'),
};

export const rankSchema = z
  .enum(['score', 'equity'])
  .optional()
  .describe('`equity` counts the tiles kept too, as the `hard` bot does. The default is `score`.');

const scoredPlaySchema = writtenPlaySchema
  .extend({ score: z.number(), bookBonus: bookBonusSchema, ...equityShape })
  .meta({ id: 'ScoredPlay' });

export const positionSearchSchema = z.object({
  board: z
    .array(z.string().max(200))
    .max(100)
    .describe('One string a row: `.` empty, upper case a tile, lower case a blank.'),
  rack: z.string().max(100).describe('`?` is a blank.'),
  limit: z.int(limitMessage).min(1, limitMessage).max(SCRABBLE_BOT_LIMITS.plays, limitMessage).default(100),
  rank: rankSchema,
});

export const playSearchSchema = positionSearchSchema.extend({
  books: booksInBody,
  options: scrabbleOptionsSchema.prefault({}).describe("A game's options, for another board, tile set or house list."),
});

export const playListSchema = z.object({
  total: z.int().describe('Distinct tile placements: a one-tile play once, an opening in both directions.'),
  moves: z.array(scoredPlaySchema).describe('Best first.'),
});
export type ScrabblePlayList = z.infer<typeof playListSchema>;

export const scrabbleReviewSchema = z
  .object({
    players: z.array(z.object({ name: z.string(), missed: z.number().describe('Over all of their turns.') })),
    turns: z.array(
      z.object({
        entry: z.int().describe("The turn's place in the game's `history`, from 0."),
        seat: seatNumberSchema,
        rack: z.string(),
        type: z.enum(['play', 'exchange', 'pass']),
        played: writtenPlaySchema.nullable(),
        withdrawn: z.boolean().describe('The play was challenged off, and scored nothing.'),
        score: z.number(),
        ...equityShape,
        best: scoredPlaySchema.nullable().describe('The best play of that rack; null if it had none.'),
        exchange: z.string().optional().describe('By equity: the tiles to exchange, if that was better than `best`.'),
        missed: z.number().describe('How many more points, or how much more equity, the best move had.'),
      }),
    ),
  })
  .meta({ id: 'ScrabbleReview' });
export type ScrabbleReview = z.infer<typeof scrabbleReviewSchema>;
