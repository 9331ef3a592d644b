import { z } from 'zod';
import { bookList, commaList, flagInQuery, wholeNumberInQuery } from '../core/fields';
import { questionShapes } from '../research/questions';

/** How long a list of words may be, and the texts in it. */
export const LIST_LIMITS = { entries: 200, word: 60, definition: 500, sentence: 1000, title: 200 } as const;

export const PUZZLE_KINDS = ['gaps', 'shuffles', 'ladders', 'cipher', 'matching', 'crossword', 'wordsearch'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const partOfSpeechSchema = z.enum(['noun', 'verb', 'adjective', 'adverb']);

/** A word as a teacher types it. */
export const listedWord = z.string().trim().min(1).max(LIST_LIMITS.word);

/** What a sheet or a quiz needs of a word. All but `lemma` may be left out. */
export const listEntrySchema = z
  .object({
    lemma: listedWord,
    partOfSpeech: partOfSpeechSchema.nullable().default(null),
    definition: z.string().trim().max(LIST_LIMITS.definition).nullable().default(null),
    sentence: z.string().trim().max(LIST_LIMITS.sentence).nullable().default(null),
    forms: z.array(listedWord).max(30).default([]).describe('How the book writes it, the commonest first.'),
    firstChapter: z.int().nullable().default(null),
  })
  .meta({ id: 'ListEntry' });
export type ListEntry = z.output<typeof listEntrySchema>;

const { format, guard, limit, cursor, exclude, stoplist } = questionShapes.words;
const paging = { format, guard, limit, cursor };
const words = commaList(z.array(listedWord).max(LIST_LIMITS.entries).optional());

const choice = {
  minBand: wholeNumberInQuery(1, 5).default(3).describe('From 1, everyday, to 5, rare.'),
  maxBand: wholeNumberInQuery(1, 5).default(5),
  list: words.describe('Just these words, separated by commas.'),
  exclude,
  stoplist,
};

/** The options of the questions about a book's words, as they stand in a query. */
export const wordQuestionShapes = {
  names: paging,
  vocabulary: {
    ...choice,
    new: flagInQuery.describe('Only the families that no earlier chapter has.'),
    ...paging,
  },
  sheet: {
    seed: z.string().max(200).default('1').describe('Another seed makes another sheet.'),
    part: z.enum(['both', 'puzzles', 'answers']).default('both'),
    puzzles: commaList(z.array(z.enum(PUZZLE_KINDS)).default(['gaps', 'shuffles', 'ladders', 'cipher'])),
    words: wholeNumberInQuery(1, 30).default(8).describe('How many words get a sentence. All of a list do.'),
    title: z.string().max(LIST_LIMITS.title).optional().describe("The heading; the book's name unless given."),
    version: z.enum(['a', 'b', 'both']).optional().describe('A and B ask for the same words in different ways.'),
    clues: z
      .enum(['meanings', 'sentences'])
      .default('meanings')
      .describe('For matching and the crossword. A word with no fair meaning gets a sentence.'),
    swap: words.describe(
      "Replaces the item that each word belongs to: an answer, a ladder's first word, or a word of the secret sentence. A word of a list gets another sentence.",
    ),
    against: commaList(bookList.optional()).describe('Books to find its characteristic words against.'),
    ...choice,
    exclude: exclude.describe('Words that appear nowhere on the sheet, separated by commas.'),
  },
};

/** The questions that `@wordmill/classroom` answers. */
export const wordQuestionSchemas = [
  z.object({ kind: z.literal('names'), ...wordQuestionShapes.names }),
  z.object({
    kind: z.literal('vocabulary'),
    ...wordQuestionShapes.vocabulary,
    /** For `new`: the earlier chapters. */
    against: bookList.optional(),
  }),
  z.object({
    kind: z.literal('sheet'),
    ...wordQuestionShapes.sheet,
    format: z.enum(['html', 'json']).default('html'),
    /** A kept list, with the teacher's own meanings and sentences. */
    entries: z.array(listEntrySchema).max(LIST_LIMITS.entries).optional(),
  }),
] as const;

export type WordQuestion = z.output<(typeof wordQuestionSchemas)[number]>;

export function isWordQuestion(question: { readonly kind: string }): question is WordQuestion {
  return wordQuestionSchemas.some(({ shape }) => shape.kind.value === question.kind);
}
