import { z } from 'zod';
import { gameBaseSchema, seatNumberSchema, typedWordSchema, wordsOptionSchema } from './common';

const lengthSchema = z.int().min(2).max(20);

export const shuffleOptionsSchema = z
  .strictObject({
    target: z.int().min(1).max(100).default(40).describe('The first to reach this score wins.'),
    turns: z.enum(['keep', 'alternate']).default('keep').describe('Whether a player who scores keeps the turn.'),
    minLength: lengthSchema.optional().describe('4 unless `maxLength` is less.'),
    maxLength: lengthSchema.optional().describe('8 unless `minLength` is more.'),
    rounds: z
      .int()
      .min(1)
      .max(100)
      .optional()
      .describe('The game ends after this many words, and the best score wins.'),
    words: wordsOptionSchema,
    anagrams: z
      .enum(['books', 'everyday'])
      .optional()
      .describe('`everyday` also takes an everyday English anagram that the books lack. The default is `books`.'),
    accents: z
      .enum(['exact', 'ignore'])
      .optional()
      .describe('`ignore` takes an answer typed without its accents. The default is `exact`.'),
    slips: z
      .enum(['cost', 'warn'])
      .optional()
      .describe('`warn` refuses a repeated guess, or one of other letters, so it costs no try. The default is `cost`.'),
  })
  .refine(({ minLength = 0, maxLength = Infinity }) => minLength <= maxLength, 'minLength is above maxLength');
export type ShuffleOptions = z.infer<typeof shuffleOptionsSchema>;

const round = z.int().optional().describe('The round that this is meant for. It is refused if that round is over.');
const answer = z.string().optional().describe('The word that was credited, if it is not the one drawn.');

export const shuffleMoveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('guess'), word: typedWordSchema, round }),
  z.object({ type: z.literal('reveal'), round }),
]);
export type ShuffleMove = z.infer<typeof shuffleMoveSchema>;

export const shuffleOutcomeSchema = z.object({
  correct: z.boolean(),
  points: z.int(),
  word: z.string().optional().describe('The word that was drawn, once its round is over.'),
  answer,
});
export type ShuffleOutcome = z.infer<typeof shuffleOutcomeSchema>;

export const shuffleGameSchema = gameBaseSchema.extend({
  kind: z.literal('shuffle'),
  options: shuffleOptionsSchema,
  round: z.int(),
  scramble: z.string().describe('The letters of the word to guess, out of order.'),
  guessesLeft: z.int().describe('Also the points that a right guess would score.'),
  guesses: z.array(z.string()).describe('The misses of this round.'),
  lastRound: z
    .object({ seat: seatNumberSchema, scramble: z.string(), word: z.string(), answer, points: z.int() })
    .nullable(),
  points: z.array(z.int()).describe('What each finished round scored.'),
  ending: z.enum(['target', 'rounds', 'resigned']).nullable(),
});
export type ShuffleGame = z.infer<typeof shuffleGameSchema>;
