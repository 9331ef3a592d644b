import { z } from 'zod';
import { gameBaseSchema, hintMoveSchema, seatNumberSchema, typedWordSchema } from '../games/common';

/** How many words each house list may hold. */
export const HOUSE_LIST_LIMIT = 1000;

const challengeRuleSchema = z.enum(['void', 'single', 'double', 'five-point']);
const premiumsSchema = z
  .enum(['once', 'always'])
  .describe('With `always` a premium counts on every use, except the star.');

const layoutSchema = z
  .array(z.string())
  .describe(
    'One string a row: `.` plain, `d` `t` `q` letter × 2, 3, 4, `D` `T` `Q` word × 2, 3, 4, and one star, `*`.',
  );

const tileSetSchema = z
  .record(z.string(), z.strictObject({ count: z.int(), value: z.int() }))
  .describe('By upper-case letter, with `?` for the blank. Only a blank can stand for a letter whose count is 0.');

const houseListSchema = z.array(typedWordSchema).max(HOUSE_LIST_LIMIT).default([]);

/** The options that decide which plays are legal and what they score. */
const scrabbleRuleOptionsSchema = z.object({
  rules: z.enum(['standard', 'classroom']).default('standard'),
  tiles: z
    .union([z.enum(['english', 'book']), tileSetSchema], {
      error:
        'Tiles are "english", "book", or a set such as {"A": {"count": 9, "value": 1}, "?": {"count": 2, "value": 0}}',
    })
    .default('english'),
  layout: layoutSchema.optional(),
  size: z.int().optional().describe('The side of a square board with the usual pattern: an odd number from 5 to 25.'),
  rackSize: z.int().optional(),
  bonus: z.int().optional().describe('Points for playing a full rack at once.'),
  premiums: premiumsSchema.optional(),
  allow: houseListSchema.describe('Words that are valid although no book has them.'),
  ban: houseListSchema.describe('Words that are invalid although a book has them.'),
});

export const scrabbleOptionsSchema = z
  .strictObject({
    ...scrabbleRuleOptionsSchema.shape,
    challenge: challengeRuleSchema.default('void'),
    hints: z.boolean().default(false).describe('Whether players may ask for hints. Everybody sees that they did.'),
  })
  .meta({ id: 'ScrabbleOptions' });
export type ScrabbleOptions = z.infer<typeof scrabbleOptionsSchema>;

export const scrabbleMoveSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('play'),
    at: z.string().max(20).describe('`8H` runs across from row 8, column H, and `H8` down.'),
    word: typedWordSchema.describe('Lower case is a blank. A tile already on the board is its letter or `.`.'),
  }),
  z.object({ type: z.literal('exchange'), tiles: z.string().max(50) }),
  z.object({ type: z.literal('pass') }),
  z.object({ type: z.literal('challenge') }),
  hintMoveSchema,
]);
export type ScrabbleMove = z.infer<typeof scrabbleMoveSchema>;

export const scrabbleEvidenceSchema = z.object({ book: z.string(), quote: z.string() });

const verdictSchema = z.object({
  word: z.string(),
  valid: z.boolean(),
  evidence: scrabbleEvidenceSchema.nullable(),
  house: z.literal(true).optional().describe('A house list decided, not the books.'),
});
export type ScrabbleVerdict = z.infer<typeof verdictSchema>;

const challengeShape = {
  upheld: z.boolean().describe('A word was invalid, so the play is withdrawn.'),
  verdicts: z.array(verdictSchema),
};

const entrySchema = z.object({ seat: seatNumberSchema, score: z.int(), total: z.int() });

const scrabbleEntrySchema = z
  .discriminatedUnion('type', [
    entrySchema.extend({
      type: z.literal('play'),
      at: z.string(),
      word: z.string(),
      placed: z.array(z.object({ row: z.int(), column: z.int(), tile: z.string() })).describe('Counted from 0.'),
      words: z.array(z.object({ word: z.string(), score: z.int() })),
      bonus: z.int(),
      withdrawn: z.boolean(),
    }),
    entrySchema.extend({
      type: z.literal('exchange'),
      count: z.int(),
      tiles: z.string().optional().describe('Own seat only.'),
    }),
    entrySchema.extend({ type: z.literal('challenge'), ...challengeShape }),
    entrySchema.extend({ type: z.enum(['rack-bonus', 'rack-penalty']), tiles: z.string() }),
    entrySchema.extend({ type: z.enum(['pass', 'withdrawal', 'challenge-bonus', 'resign']) }),
  ])
  .meta({ id: 'ScrabbleEntry' });
export type ScrabbleEntry = z.infer<typeof scrabbleEntrySchema>;

export const scrabbleGameSchema = gameBaseSchema
  .extend({
    kind: z.literal('scrabble'),
    board: z.array(z.string()).describe('One string a row: `.` empty, upper case a tile, lower case a blank.'),
    rack: z.string().optional().describe('Own seat only; `?` is a blank.'),
    bag: z.int().describe('How many tiles are in the bag.'),
    rackSizes: z.array(z.int()).describe('How many tiles each seat holds.'),
    unseen: z.record(z.string(), z.int()).describe('How many of each tile are neither on the board nor on your rack.'),
    rules: z.object({
      layout: layoutSchema,
      tiles: tileSetSchema,
      rackSize: z.int(),
      bonus: z.int(),
      premiums: premiumsSchema,
      challenge: challengeRuleSchema,
    }),
    house: z.object({ allow: z.array(z.string()), ban: z.array(z.string()) }),
    hintsTaken: z.array(z.int()).nullable().describe('By seat; null in a game without hints.'),
    scorelessTurns: z.int().describe('The game ends at six.'),
    challengeable: z.array(z.string()).describe('The words of the play that the seat on turn may challenge.'),
    actions: z
      .array(z.enum(['play', 'exchange', 'pass', 'challenge', 'hint', 'resign']))
      .describe('The moves open to you now. After a play that goes out, a pass accepts it and ends the game.'),
    history: z.array(scrabbleEntrySchema).describe('The scoresheet, oldest line first.'),
    ending: z.enum(['went-out', 'scoreless', 'resigned']).nullable(),
  })
  .meta({ id: 'ScrabbleGame' });
export type ScrabbleGame = z.infer<typeof scrabbleGameSchema>;

export const scrabbleOutcomeSchema = z
  .object({
    score: z.int().describe('What the move itself scored, before any racks are settled.'),
    words: z.array(z.string()).describe('The words formed, in upper case, the main one first.'),
    challenge: z.object(challengeShape).optional(),
    hints: z.array(z.object({ at: z.string(), word: z.string(), score: z.int() })).optional(),
  })
  .meta({ id: 'ScrabbleOutcome' });
export type ScrabbleOutcome = z.infer<typeof scrabbleOutcomeSchema>;
