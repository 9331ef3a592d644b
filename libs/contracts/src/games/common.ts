import { z } from 'zod';

/** What one server allows of games. */
export const GAME_LIMITS = {
  seats: 4,
  nameLength: 40,
  wordLength: 200,
  moves: 2000,
  puzzleWords: 3_000_000,
} as const;

export const gameKindSchema = z.enum(['scrabble', 'shuffle', 'ladder']);
export type GameKindName = z.infer<typeof gameKindSchema>;

export const botLevelSchema = z.enum(['easy', 'medium', 'hard']);
export type BotLevel = z.infer<typeof botLevelSchema>;

export const wordsOptionSchema = z
  .enum(['all', 'fair'])
  .optional()
  .describe('`fair` leaves out names, Roman numerals, abbreviations and stray letters. The default is `all`.');

/** Why a word of a book is not fair. */
export const unfairKindSchema = z.enum(['name', 'numeral', 'abbreviation', 'letter']);
export type UnfairKind = z.infer<typeof unfairKindSchema>;

const gameFindingSchema = z.object({
  code: z.enum(['few-words', 'tiles-mismatch', 'no-ladder', 'names-untold']),
  detail: z.string(),
  words: z.int().optional().describe('`few-words`: how many can be played.'),
  share: z.int().optional().describe("`tiles-mismatch`: the percentage of the book's words that cannot be spelt."),
  tiles: z.string().optional().describe('`tiles-mismatch`: the `tiles` that would suit, if any do.'),
});
export type GameFinding = z.infer<typeof gameFindingSchema>;

export const daySchema = z.iso.date('must be a day such as 2026-01-05');

export const seatNumberSchema = z.int().min(0);

export const playerNameSchema = z
  .string()
  .trim()
  .min(1, 'A name needs at least one character')
  .max(GAME_LIMITS.nameLength)
  .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]*$/u, 'A name holds no control characters');

/** A word as a player typed it; the rules normalise it. */
export const typedWordSchema = z.string().max(GAME_LIMITS.wordLength).regex(/\S/, 'A word needs at least one letter');

/** Who takes a seat. */
export const playerSchema = z
  .object({
    name: playerNameSchema.optional(),
    bot: botLevelSchema.optional().describe('The computer takes the seat, at this level.'),
    open: z.boolean().optional().describe('Leaves the seat to whoever is given its invite.'),
  })
  .refine(
    ({ name, bot, open }) => (open === true ? bot === undefined : name !== undefined || bot !== undefined),
    'A player is {name}, {bot: "easy" | "medium" | "hard"} or {open: true}',
  );
export type Player = z.infer<typeof playerSchema>;

/** The fields of every game. Each kind extends it, with its own literal `kind`. */
export const gameBaseSchema = z.object({
  id: z.string(),
  kind: gameKindSchema,
  status: z.enum(['waiting', 'playing', 'over']),
  version: z.int().describe('Starts at 1 and grows by one with each event.'),
  turn: seatNumberSchema,
  players: z.array(
    z.object({
      name: z.string(),
      label: z
        .string()
        .optional()
        .describe('Where players share a name: one that tells them apart, such as `Sam (2)`.'),
      score: z.number(),
      bot: botLevelSchema.optional(),
      open: z.literal(true).optional().describe('Nobody has taken this seat yet.'),
      resigned: z.literal(true).optional().describe('The player has left, or has run out of time.'),
    }),
  ),
  winner: seatNumberSchema.nullable(),
  seat: seatNumberSchema.nullable().describe('The seat of whoever asked; null for a spectator.'),
  books: z.array(z.string()),
  seeded: z.boolean().describe('Whoever chose the seed can know what will be drawn.'),
  notices: z.array(z.string()),
  findings: z.array(gameFindingSchema).describe('What `notices` say, for programs.'),
  calledOff: z.literal(true).optional().describe('Somebody left while a seat was open, so the game never began.'),
  daily: z.string().optional().describe('The day whose puzzle this is.'),
  invite: z
    .object({ seat: seatNumberSchema, used: z.boolean() })
    .optional()
    .describe('For the bearer of an invite: its seat, and whether that has been taken.'),
  rematch: z.string().nullable().describe('The id of the game that follows this one. The same tokens open it.'),
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type GameBase = z.infer<typeof gameBaseSchema>;

export const resignMoveSchema = z.object({ type: z.literal('resign') });
export const hintMoveSchema = z.object({ type: z.literal('hint') });

/** A sentence of a book that holds a word, and where it stands. */
export const gameEvidenceSchema = z.object({
  book: z.string(),
  quote: z.string(),
  chapter: z.int().nullable().optional(),
  page: z.string().nullable().optional(),
  position: z.int().nullable().optional().describe("The number of the word's token in the book."),
});
export type GameEvidence = z.infer<typeof gameEvidenceSchema>;
