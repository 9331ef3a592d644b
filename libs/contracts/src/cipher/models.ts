import { z } from 'zod';
import { bookList } from '../core/fields';

const KEY_RULE = 'must be a whole number from 0 to 25';

const key = z.int(KEY_RULE).min(0, KEY_RULE).max(25, KEY_RULE).describe('How many letters to step.');
const uppercase = z.boolean().default(false).describe('Whether `A`–`Z` move too.');

export const stepRequestSchema = z.object({ message: z.string(), key, uppercase });
export const stepReplySchema = z.object({ result: z.string() });

export const crackRequestSchema = z.object({
  message: z.string(),
  uppercase,
  books: bookList.optional().describe('Books in the language of the message; English unless given.'),
  limit: z.int().min(1).max(26).default(5).describe('How many candidates to give.'),
});

export const crackReplySchema = z.object({
  candidates: z.array(
    z.object({ key, result: z.string(), confidence: z.number().describe('The chance that this is the key, 0 to 1.') }),
  ),
  notice: z.string().optional().describe('Why the first candidate should be doubted, when it should.'),
  finding: z
    .object({
      code: z.enum(['nothing-moves', 'no-key-fits', 'unsure']),
      detail: z.string(),
      capitals: z.boolean().describe('Whether `uppercase` might help.'),
    })
    .optional()
    .describe('The notice, for programs.'),
});
