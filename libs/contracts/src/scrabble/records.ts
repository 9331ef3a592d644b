import { z } from 'zod';
import { seatNumberSchema } from '../games/common';
import { scrabbleEvidenceSchema } from './game';

export const scrabbleReplaySchema = z
  .object({
    players: z.array(z.object({ name: z.string(), nickname: z.string(), score: z.int() })),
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
          at: z.string().optional(),
          word: z.string().optional(),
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

export const scrabbleQuotationSchema = z.object({
  word: z.string(),
  evidence: scrabbleEvidenceSchema.nullable().describe('`null` for a word that no book has.'),
});
