import { z } from 'zod';
import { gameEvidenceSchema, seatNumberSchema } from '../games/common';
import { bookBonusSchema, placedTilesSchema, scrabbleRulesSchema, tileLanguageSchema } from './game';

export const recordTilesSchema = z
  .enum(['english', ...tileLanguageSchema.options])
  .optional()
  .describe('The tiles that the game was played with: English, unless the record names others.');

export const scrabbleReplaySchema = z
  .object({
    players: z.array(z.object({ name: z.string(), nickname: z.string(), score: z.int() })),
    rules: scrabbleRulesSchema,
    turns: z
      .array(
        z.object({
          line: z.int().describe('In the file, from 1.'),
          seat: seatNumberSchema,
          type: z.enum([
            'play',
            'exchange',
            'pass',
            'withdrawal',
            'challenge-bonus',
            'time-penalty',
            'rack-bonus',
            'rack-penalty',
          ]),
          rack: z.string().describe('As much of it as the record shows.'),
          at: z.string().optional(),
          word: z.string().optional(),
          placed: placedTilesSchema.optional(),
          bookBonus: bookBonusSchema,
          tiles: z.string().optional().describe('Those whose value is gained or lost at the end.'),
          score: z.int().describe('Worked out afresh.'),
          recorded: z.int().describe('As the file has it.'),
          total: z.int().describe("The sum of the player's scores so far."),
        }),
      )
      .describe('One for each `>` line.'),
    board: z.array(z.string()).describe('At the end.'),
    notices: z.array(z.string()).describe('Each score that the file has wrong, and whatever was guessed.'),
  })
  .meta({ id: 'ScrabbleReplay' });
export type ScrabbleReplay = z.infer<typeof scrabbleReplaySchema>;

export const scrabbleQuotationSchema = z.object({
  word: z.string(),
  evidence: gameEvidenceSchema.nullable().describe('`null` for a word that no book has.'),
  house: z.literal(true).optional().describe('The house list allows it.'),
  meaning: z
    .object({ lemma: z.string(), senses: z.array(z.object({ partOfSpeech: z.string(), definition: z.string() })) })
    .nullable()
    .describe('`null` where none is known.'),
});
