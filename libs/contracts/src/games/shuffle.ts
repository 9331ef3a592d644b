import { z } from 'zod';
import { gameBaseSchema, seatNumberSchema, typedWordSchema } from './common';

const lengthSchema = z.int().min(2).max(20);

export const shuffleOptionsSchema = z
  .strictObject({
    target: z.int().min(1).max(100).default(40).describe('The first to reach this score wins.'),
    turns: z.enum(['keep', 'alternate']).default('keep').describe('Whether a player who scores keeps the turn.'),
    minLength: lengthSchema.optional().describe('4 unless `maxLength` is less.'),
    maxLength: lengthSchema.optional().describe('8 unless `minLength` is more.'),
  })
  .refine(({ minLength = 0, maxLength = Infinity }) => minLength <= maxLength, 'minLength is above maxLength');
export type ShuffleOptions = z.infer<typeof shuffleOptionsSchema>;

export const shuffleMoveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('guess'), word: typedWordSchema }),
  z.object({ type: z.literal('reveal') }),
]);
export type ShuffleMove = z.infer<typeof shuffleMoveSchema>;

export const shuffleOutcomeSchema = z.object({
  correct: z.boolean(),
  points: z.int(),
  word: z.string().optional().describe('The word that was drawn, once its round is over.'),
});
export type ShuffleOutcome = z.infer<typeof shuffleOutcomeSchema>;

export const shuffleGameSchema = gameBaseSchema.extend({
  kind: z.literal('shuffle'),
  options: shuffleOptionsSchema,
  round: z.int(),
  scramble: z.string().describe('The letters of the word to guess, out of order.'),
  guessesLeft: z.int().describe('Also the points that a right guess would score.'),
  guesses: z.array(z.string()).describe('The misses of this round.'),
  lastRound: z.object({ seat: seatNumberSchema, scramble: z.string(), word: z.string(), points: z.int() }).nullable(),
});
export type ShuffleGame = z.infer<typeof shuffleGameSchema>;
