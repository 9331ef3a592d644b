import { z } from 'zod';
import { placeSchema } from '../books/chapters';
import { booksInBody, booksInQuery, cursorInQuery, nextCursor, seedSchema, wholeNumberInQuery } from '../core/fields';

/** The most words in one batch of look-ups. */
export const MAX_BATCH_WORDS = 10_000;
/** The most words on one page of the word finder. */
export const MAX_FOUND_WORDS = 100_000;
/** The longest anagram, set of letters or pattern. */
export const MAX_PATTERN_LENGTH = 200;

/** The layers that answer a look-up, in the order they are asked. */
export const answerSources = ['hot', 'lru', 'lfu', 'bloom', 'index'] as const;
export type AnswerSource = (typeof answerSources)[number];

const askedWord = z.string().describe('In any case or Unicode form. What is not exactly one token is not valid.');
const normalWord = z.string().describe('The word as it was looked up: lower case, NFC.');

export const wordParamsSchema = z.object({ word: askedWord.min(1, 'must not be empty') });
export const wordRequestSchema = wordParamsSchema.extend({ books: booksInBody });

export const lookUpReplySchema = z.object({
  word: normalWord,
  valid: z.boolean(),
  source: z.enum(answerSources).describe('The layer that settled it. Every layer is exact.'),
});

export const batchRequestSchema = z.object({
  words: z.array(askedWord).max(MAX_BATCH_WORDS, `must hold at most ${MAX_BATCH_WORDS} words`),
  books: booksInBody,
});
export const batchReplySchema = z.object({ valid: z.array(z.boolean()).describe('One answer a word, in order.') });

/** A sentence of a book, and where the word that it was quoted for stands. */
export const quotationSchema = z.object({
  quote: z.string(),
  ...placeSchema.shape,
  position: z.int().describe("The number of the word's token in the book, from 1."),
});
export type Quotation = z.infer<typeof quotationSchema>;

export const challengeReplySchema = z.object({
  word: normalWord,
  valid: z.boolean(),
  evidence: z
    .object({ book: z.string(), ...quotationSchema.shape })
    .nullable()
    .describe('The first sentence with the word, in the first book that has it, word lists last; `null` if none has.'),
});

// A form sends the fields that were left blank too.
const unlessBlank = <Field extends z.ZodType>(field: Field): z.ZodPreprocess<z.ZodOptional<Field>> =>
  z.preprocess((value) => (value === '' ? undefined : value), field.optional());
const symbols = unlessBlank(z.string().max(MAX_PATTERN_LENGTH, `must be at most ${MAX_PATTERN_LENGTH} characters`));
const length = unlessBlank(wholeNumberInQuery(1, 1000));
const pageSize = wholeNumberInQuery(1, MAX_FOUND_WORDS);

export const wordQuerySchema = z.object({
  books: booksInQuery,
  anagram: symbols.describe('Other words with exactly these letters. `?` is a blank, and spaces are ignored.'),
  letters: symbols.describe('Words made of some or all of these letters. `?` is a blank.'),
  pattern: symbols.describe('`?` is one letter and `*` any number, as in `c?t*`.'),
  length: length.describe('The exact number of letters.'),
  minLength: length,
  maxLength: length,
  order: unlessBlank(z.enum(['alphabetical', 'longest', 'random'])).describe(
    'Unless given: `random` with a `seed`, `longest` with `letters`, else `alphabetical` (by code point).',
  ),
  seed: unlessBlank(seedSchema).describe('Repeats a random order.'),
  limit: unlessBlank(pageSize).describe('10000 unless given, or 10 in random order.'),
  cursor: cursorInQuery,
});

export const foundWordsSchema = z.object({
  words: z.array(z.string()),
  next: nextCursor,
  seed: z.string().optional().describe('In random order, the seed that repeats these words.'),
  notices: z.array(z.string()).optional().describe('Hints about the search.'),
});
