import { z } from 'zod';
import { excerptName, splitExcerptName } from '../books/chapters';
import { findingSchema } from '../books/models';
import { bookReference, nextCursor } from '../core/fields';
import { defineCall } from '../core/messages';
import { defineRoute } from '../core/route';
import { wordParamsSchema } from '../dictionary/models';
import { researchProvenanceSchema } from '../research/answers';
import { excerptShape, waitShape } from '../research/questions';
import { partOfSpeechSchema, PUZZLE_KINDS, wordQuestionShapes as shapes } from './questions';

const band = z
  .int()
  .min(1)
  .max(5)
  .nullable()
  .describe('From 1, everyday, to 5, rare; `null` in a language without bands.');
const firstChapter = z.int().nullable().describe('`null` if no numbered chapter has it.');
const cited = { notices: z.array(z.string()), findings: z.array(findingSchema), provenance: researchProvenanceSchema };
const paged = { total: z.int().describe('The rows on all pages.'), next: nextCursor, ...cited };

export const meaningSchema = z.object({
  word: z.string(),
  lemma: z.string(),
  band,
  senses: z
    .array(z.object({ partOfSpeech: partOfSpeechSchema, definition: z.string() }))
    .describe('The commonest first.'),
  notices: z.array(z.string()),
});

const nameSchema = z.object({
  word: z.string().describe('The token.'),
  written: z.string(),
  count: z.int().describe('Of a name that is also a word, the uses with a capital.'),
  firstChapter,
  alsoWord: z.boolean().describe('Whether the book has it as an ordinary word too, as "Rose" and "rose".'),
});
export type NameRow = z.output<typeof nameSchema>;

const entrySchema = z.object({
  lemma: z.string(),
  forms: z.array(z.string()).describe('How the book writes it, the commonest first.'),
  count: z.int(),
  band,
  firstChapter,
  partOfSpeech: partOfSpeechSchema.nullable(),
  definition: z.string().nullable().describe('The sense that suits the sentence best.'),
  sentence: z.string().nullable().describe('`null` only for a word of `list` that has no sentence fit to show.'),
});
export type VocabularyEntry = z.output<typeof entrySchema>;

const puzzleSchema = z.object({
  kind: z.enum(PUZZLE_KINDS),
  items: z.array(
    z.object({
      prompt: z.string(),
      answer: z.string(),
      number: z.int().optional().describe("A crossword clue's number."),
      row: z.int().optional(),
      column: z.int().optional(),
      direction: z.enum(['across', 'down', 'diagonal']).optional(),
    }),
  ),
  grid: z.array(z.string()).optional().describe('Solved, one string a row, with `.` for a black square.'),
});
export type PuzzleData = z.output<typeof puzzleSchema>;

const language = z.string().max(35).optional().describe('An ISO 639-1 code; English unless given.');
const listId = z.string().max(100).optional().describe('A kept list, in place of `list`.');
const sheetQuery = z.object({ ...shapes.sheet, listId, ...excerptShape, ...waitShape });

const ofBook = { method: 'GET', params: z.object({ name: bookReference }) } as const;
const ERRORS = ['unknown-book', 'book-not-ready', 'unknown-chapter', 'still-working', 'too-many-scans'] as const;
const SHEET_ERRORS = [...ERRORS, 'unknown-list', 'too-little-text', 'nothing-to-compare', 'stoplist-too-long'] as const;
const params = { name: 'moby-dick.txt' };
const told = { notices: [], findings: [], provenance: { release: '1.1.0', question: {}, books: [] } };

export const sheetRoute = defineRoute({
  ...ofBook,
  path: '/v1/books/{name}/sheet.html',
  tag: 'Classroom',
  summary: 'A puzzle sheet to print, with its answer key on a page of its own',
  query: sheetQuery,
  produces: ['text/html'],
  errors: SHEET_ERRORS,
  example: { params, query: { seed: 'monday' } },
});

export const wordRoutes = {
  meaning: defineRoute({
    method: 'GET',
    path: '/v1/dictionary/{word}/meaning',
    tag: 'Words',
    summary: "A word's lemma, band and meanings",
    description: 'An unknown word is its own `lemma`, with no senses.',
    params: wordParamsSchema,
    query: z.object({ language }),
    reply: meaningSchema,
    example: {
      params: { word: 'oars' },
      reply: {
        word: 'oars',
        lemma: 'oar',
        band: 4,
        senses: [{ partOfSpeech: 'noun', definition: 'an implement used to propel or steer a boat' }],
        notices: [],
      },
    },
  }),
  names: defineRoute({
    ...ofBook,
    path: '/v1/books/{name}/names',
    tag: 'Words',
    summary: 'People and places, the commonest first',
    query: z.object({ ...shapes.names, ...excerptShape, ...waitShape }),
    reply: z.object({ names: z.array(nameSchema), ...paged }),
    produces: ['text/csv'],
    errors: ERRORS,
    example: {
      params,
      query: { limit: 1 },
      reply: {
        names: [{ word: 'ahab', written: 'Ahab', count: 440, firstChapter: 16, alsoWord: false }],
        total: 950,
        next: '1',
        ...told,
      },
    },
  }),
  vocabulary: defineRoute({
    ...ofBook,
    path: '/v1/books/{name}/vocabulary',
    tag: 'Words',
    summary: 'The words worth teaching, one entry for each family',
    query: z.object({ ...shapes.vocabulary, ...excerptShape, ...waitShape }),
    reply: z.object({ entries: z.array(entrySchema), ...paged }),
    produces: ['text/csv'],
    errors: [...ERRORS, 'stoplist-too-long'],
    example: {
      params,
      query: { chapters: '1-3', list: 'harpoon' },
      reply: {
        entries: [
          {
            lemma: 'harpoon',
            forms: ['harpoon', 'harpoons'],
            count: 6,
            band: 4,
            firstChapter: 2,
            partOfSpeech: 'noun',
            definition: 'a spear with a shaft and barbed point for throwing',
            sentence: 'Mixed with these were rusty old whaling lances and harpoons all broken and deformed.',
          },
        ],
        total: 1,
        next: null,
        ...told,
      },
    },
  }),
  sheetData: defineRoute({
    ...ofBook,
    path: '/v1/books/{name}/sheet.json',
    tag: 'Classroom',
    summary: 'The same sheet as data',
    query: sheetQuery,
    reply: z.object({
      puzzles: z.array(puzzleSchema),
      versionB: z.array(puzzleSchema).optional().describe('With `version=both`.'),
      ...cited,
    }),
    errors: SHEET_ERRORS,
    example: {
      params,
      query: { puzzles: 'shuffles', list: 'harpoon' },
      reply: { puzzles: [{ kind: 'shuffles', items: [{ prompt: 'nohoarp', answer: 'harpoon' }] }], ...told },
    },
  }),
} as const;

export const wordCalls = {
  meaning: defineCall({
    service: 'dictionary-service',
    name: 'words.meaning',
    request: z.object({ word: z.string(), language }),
    reply: meaningSchema,
  }),
} as const;

/** The chapters before those of a name such as `emma.txt/4-6`, which `new` compares with. The first has none. */
export function earlierChapters(name: string): string[] | undefined {
  const { book, chapters } = splitExcerptName(name);
  const from = chapters?.except === false ? (chapters.from ?? 1) : 1;
  return from > 1 ? [excerptName(book, `1-${from - 1}`)] : undefined;
}
