import { z } from 'zod';
import {
  gameBaseSchema,
  gameEvidenceSchema,
  hintMoveSchema,
  seatNumberSchema,
  typedWordSchema,
  unfairKindSchema,
  wordsOptionSchema,
} from '../games/common';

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

export const tileLanguageSchema = z.enum(['french', 'german', 'spanish', 'catalan', 'dutch', 'polish']);

const DAY_SECONDS = 86_400;

const clockSchema = z.strictObject({
  seconds: z.int().min(1).max(DAY_SECONDS).describe('For each seat, for the whole game.'),
  increment: z.int().min(0).max(3600).default(0).describe("Seconds added after each of a seat's turns."),
  overtime: z
    .int()
    .min(0)
    .max(DAY_SECONDS)
    .default(0)
    .describe('Seconds that a seat may run over, at ten points a minute begun, before it loses.'),
});
const daysPerMoveSchema = z.int().min(1).max(14).describe('A seat that takes longer over one move loses.');

export const scrabbleRulesSchema = z.object({
  layout: layoutSchema,
  tiles: tileSetSchema,
  language: tileLanguageSchema.optional().describe('Whose official tiles and spelling these are.'),
  rackSize: z.int(),
  bonus: z.int(),
  bookBonus: z.int().optional(),
  premiums: premiumsSchema,
  challenge: challengeRuleSchema,
  playOn: z.boolean().optional(),
});

export const placedTilesSchema = z
  .array(z.object({ row: z.int(), column: z.int(), tile: z.string() }))
  .describe('Counted from 0.');

export const bookBonusSchema = z.int().optional().describe("The part of the score that the book's bonus makes up.");

const houseListSchema = z.array(typedWordSchema).max(HOUSE_LIST_LIMIT).default([]);

/** The options that decide which plays are legal and what they score. */
const scrabbleRuleOptionsSchema = z.object({
  rules: z.enum(['standard', 'classroom']).default('standard'),
  tiles: z
    .union([z.enum(['english', 'book', ...tileLanguageSchema.options]), tileSetSchema], {
      error:
        'Tiles are "english", "french", "german", "spanish", "catalan", "dutch", "polish", "book", or a set such as {"A": {"count": 9, "value": 1}, "?": {"count": 2, "value": 0}}',
    })
    .default('english'),
  layout: layoutSchema.optional(),
  size: z.int().optional().describe('The side of a square board with the usual pattern: an odd number from 5 to 25.'),
  rackSize: z.int().optional(),
  bonus: z.int().optional().describe('Points for playing a full rack at once.'),
  bookBonus: z
    .int()
    .optional()
    .describe('Points for a main word of four letters or more that is in the first of `books`. The default is 0.'),
  premiums: premiumsSchema.optional(),
  words: wordsOptionSchema,
  allow: houseListSchema.describe('Words that are valid although no book has them.'),
  ban: houseListSchema.describe('Words that are invalid although a book has them.'),
});

export const scrabbleOptionsSchema = z
  .strictObject({
    ...scrabbleRuleOptionsSchema.shape,
    challenge: challengeRuleSchema.default('void'),
    hints: z.boolean().default(false).describe('Whether players may ask for hints. Everybody sees that they did.'),
    clock: clockSchema.optional(),
    daysPerMove: daysPerMoveSchema.optional(),
    playOn: z.boolean().optional().describe('When one of three or four players leaves, the rest play on.'),
  })
  .meta({ id: 'ScrabbleOptions' });
export type ScrabbleOptions = z.infer<typeof scrabbleOptionsSchema>;

export const scrabbleMoveSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('play'),
    at: z.string().max(20).describe('`8H` runs across from row 8, column H, and `H8` down.'),
    word: typedWordSchema.describe(
      'Lower case is a blank, and `[CH]` one tile. A tile already on the board is its letter or `.`.',
    ),
  }),
  z.object({ type: z.literal('exchange'), tiles: z.string().max(50) }),
  z.object({ type: z.literal('pass') }),
  z.object({ type: z.literal('challenge') }),
  hintMoveSchema,
]);
export type ScrabbleMove = z.infer<typeof scrabbleMoveSchema>;

const verdictSchema = z.object({
  word: z.string(),
  valid: z.boolean(),
  evidence: gameEvidenceSchema.nullable(),
  kind: unfairKindSchema.optional().describe('Why a word that a book has is not fair.'),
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
      placed: placedTilesSchema,
      words: z.array(z.object({ word: z.string(), score: z.int() })),
      bonus: z.int(),
      bookBonus: bookBonusSchema,
      withdrawn: z.boolean(),
    }),
    entrySchema.extend({
      type: z.literal('exchange'),
      count: z.int(),
      tiles: z.string().optional().describe('Own seat only.'),
    }),
    entrySchema.extend({ type: z.literal('challenge'), ...challengeShape }),
    entrySchema.extend({ type: z.enum(['rack-bonus', 'rack-penalty']), tiles: z.string() }),
    entrySchema.extend({
      type: z.enum(['pass', 'withdrawal', 'challenge-bonus', 'resign', 'timed-out', 'time-penalty']),
    }),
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
    rules: scrabbleRulesSchema,
    house: z.object({ allow: z.array(z.string()), ban: z.array(z.string()) }),
    hintsTaken: z.array(z.int()).nullable().describe('By seat; null in a game without hints.'),
    scorelessTurns: z.int().describe('The game ends at six.'),
    challengeable: z.array(z.string()).describe('The words of the play that the seat on turn may challenge.'),
    actions: z
      .array(z.enum(['play', 'exchange', 'pass', 'challenge', 'hint', 'resign']))
      .describe('The moves open to you now. After a play that goes out, a pass accepts it and ends the game.'),
    history: z.array(scrabbleEntrySchema).describe('The scoresheet, oldest line first.'),
    ending: z.enum(['went-out', 'scoreless', 'resigned', 'time']).nullable(),
    words: z.enum(['all', 'fair']),
    timeControl: z.union([clockSchema, z.object({ daysPerMove: daysPerMoveSchema })]).nullable(),
    clocks: z
      .array(z.int())
      .nullable()
      .describe('Milliseconds left for each seat at the time of this answer; negative in overtime.'),
  })
  .meta({ id: 'ScrabbleGame' });
export type ScrabbleGame = z.infer<typeof scrabbleGameSchema>;

export const scrabbleOutcomeSchema = z
  .object({
    score: z.int().describe('What the move itself scored, before any racks are settled.'),
    words: z.array(z.string()).describe('The words formed, in upper case, the main one first.'),
    bookBonus: bookBonusSchema,
    challenge: z.object(challengeShape).optional(),
    hints: z
      .array(z.object({ at: z.string(), word: z.string(), score: z.int(), bookBonus: bookBonusSchema }))
      .optional(),
  })
  .meta({ id: 'ScrabbleOutcome' });
export type ScrabbleOutcome = z.infer<typeof scrabbleOutcomeSchema>;
