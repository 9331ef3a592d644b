import { z } from 'zod';
import { gameBaseSchema, hintMoveSchema, typedWordSchema, wordsOptionSchema } from './common';

/** What one question to the ladder solver may ask. */
export const LADDER_LIMITS = { avoid: 500, listed: 1000, usuallyListed: 100, length: 64 } as const;

const pathSchema = z.array(z.string());
export const avoidedWordsSchema = z.array(typedWordSchema).max(LADDER_LIMITS.avoid);

export const ladderOptionsSchema = z
  .strictObject({
    from: typedWordSchema.optional(),
    to: typedWordSchema.optional(),
    length: z.int().min(2).max(12).optional().describe('The letters in each word of a made puzzle.'),
    steps: z.int().min(1).max(30).optional().describe('The steps of its shortest ladder.'),
    words: wordsOptionSchema,
    undo: z
      .enum(['free', 'costs'])
      .optional()
      .describe('With `costs` a step that is taken back still counts. The default is `free`.'),
  })
  .refine(({ from, to }) => (from === undefined) === (to === undefined), 'Give both from and to, or neither');
export type LadderOptions = z.infer<typeof ladderOptionsSchema>;

export const ladderMoveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('step'), word: typedWordSchema }),
  hintMoveSchema,
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('solve'), all: z.boolean().optional(), avoid: avoidedWordsSchema.optional() }),
]);
export type LadderMove = z.infer<typeof ladderMoveSchema>;

export const ladderAnswerSchema = z.object({
  steps: z.int().nullable(),
  path: pathSchema.nullable(),
  count: z.number().optional().describe('With `all`: how many shortest ladders there are.'),
  paths: z.array(pathSchema).optional().describe('With `all`: the first of them.'),
});
export type LadderAnswer = z.infer<typeof ladderAnswerSchema>;

export const ladderOutcomeSchema = ladderAnswerSchema.partial().extend({
  message: z.string().describe('A sentence for the player.'),
  arrived: z.boolean().optional().describe('Whether a step reached the target.'),
  shortest: z.int().nullable().optional(),
  hint: z.string().nullable().optional(),
});
export type LadderOutcome = z.infer<typeof ladderOutcomeSchema>;

export const ladderGameSchema = gameBaseSchema.extend({
  kind: z.literal('ladder'),
  options: ladderOptionsSchema,
  start: z.string(),
  target: z.string(),
  shortest: z.int().nullable().describe('The steps of a shortest ladder; null when there is none.'),
  current: z.string(),
  steps: z.int(),
  path: pathSchema.describe('The words so far. In a race, a player sees only their own until the end.'),
  hint: z.string().nullable().describe('The hint taken at the current word.'),
  climbers: z.array(
    z.object({
      status: z.enum(['climbing', 'arrived', 'gave-up']),
      steps: z.int(),
      hints: z.int(),
      undos: z.int(),
      path: pathSchema.nullable(),
    }),
  ),
  solution: pathSchema.nullable().describe('A shortest ladder, for whoever has finished.'),
  costs: z
    .object({ hint: z.int(), step: z.int(), undo: z.int() })
    .describe('The points lost for a hint, for a step more than the shortest, and for an undo.'),
  ending: z.enum(['finished', 'resigned']).nullable(),
});
export type LadderGame = z.infer<typeof ladderGameSchema>;
