import { z } from 'zod';
import { findingSchema, provenanceSchema } from '../books/models';
import { nextCursor } from '../core/fields';

const source = provenanceSchema.extend({ name: z.string(), language: z.string().nullable() });

/** What is needed to cite a result and to get it again. */
export const researchProvenanceSchema = z
  .object({
    release: z.string().describe('The version of Wordmill.'),
    question: z.record(z.string(), z.unknown()).describe('The kind of question and its options, defaults included.'),
    books: z.array(source),
    against: z.array(source).optional(),
    stoplist: source.optional(),
  })
  .meta({ id: 'ResearchProvenance' });
export type ResearchProvenance = z.infer<typeof researchProvenanceSchema>;

const cited = { notices: z.array(z.string()), findings: z.array(findingSchema), provenance: researchProvenanceSchema };
const paged = { total: z.int().describe('The rows on all pages.'), next: nextCursor, ...cited };

const perMillion = z.number().describe('The count in a million tokens.');
const books = z.int().describe('How many of the books have it.');

const keyness = {
  logLikelihood: z.number().describe('How sure the difference is.'),
  logRatio: z.number().describe('How large it is: each 1 is a doubling of the rate.'),
  p: z.number().nullable().describe('The least of 0.05, 0.01, 0.001 and 0.0001 that it passes.'),
};

export const concordanceSchema = z.object({
  lines: z.array(
    z.object({
      left: z.string(),
      match: z.string(),
      right: z.string(),
      book: z.string(),
      position: z.int().describe('The number of its first token in the book, from 1.'),
      sentence: z.int().describe('The number of its sentence, from 1.'),
      percent: z.number().describe('How much of the book comes before it.'),
      length: z.int().describe('How many tokens it has.'),
      chapter: z.int().nullable(),
      page: z.string().nullable().describe("The page's label, as the book prints it."),
    }),
  ),
  ...paged,
});

export const dispersionSchema = z.object({
  parts: z.array(
    z.object({
      book: z.string().describe('The book in which the part begins.'),
      from: z.int().describe('Its first token, counted from 1 through all the books.'),
      to: z.int(),
      position: z.int().describe('Its first token, counted in that book.'),
      chapter: z.int().nullable().optional().describe('With `parts=chapters`.'),
      title: z.string().optional(),
      counts: z.array(z.int()).describe('The hits of each term.'),
    }),
  ),
  terms: z.array(
    z.object({
      q: z.string(),
      total: z.int(),
      perMillion,
      range: z.int().describe('How many parts have it.'),
      deviation: z.number().nullable().describe("Gries's DP: 0 is evenly spread, and near 1 all in one place."),
    }),
  ),
  ...cited,
});

export const phraseListSchema = z.object({
  phrases: z.array(z.object({ phrase: z.string(), count: z.int(), perMillion, books })),
  minCount: z.int().describe('The least count listed. It is raised where there are over a million distinct phrases.'),
  ...paged,
});

export const collocateListSchema = z.object({
  collocates: z.array(
    z.object({
      word: z.string(),
      count: z.int().describe('How often it stands near a hit.'),
      left: z.int(),
      right: z.int(),
      overall: z.int().describe('How often it occurs at all.'),
      ...keyness,
    }),
  ),
  ...paged,
});

export const keywordListSchema = z.object({
  keywords: z.array(
    z.object({
      word: z.string(),
      count: z.int(),
      againstCount: z.int(),
      perMillion,
      againstPerMillion: z.number(),
      range: z.number().describe('The share of the books that have it, on the side that uses it more.'),
      ...keyness,
    }),
  ),
  ...paged,
});

export const corpusWordListSchema = z.object({
  words: z.array(z.object({ word: z.string(), count: z.int(), perMillion, books })),
  ...paged,
});

const figure = z.number().nullable();
const measures = z.object({
  tokens: z.int(),
  distinct: z.int(),
  hapaxes: z.int().describe('Words that occur once.'),
  sentences: z.int(),
  wordsPerSentence: figure,
  lettersPerWord: figure,
  readingMinutes: z.number(),
  typeTokenRatio: figure.describe('Distinct words over tokens. It falls as a text grows.'),
  movingTypeTokenRatio: figure.describe('The mean ratio in every window of 100 tokens. It does not depend on length.'),
  fleschReadingEase: figure.describe('English only.'),
  fleschKincaidGrade: figure.describe('English only.'),
  colemanLiau: figure.describe('English only.'),
});

export const measuresSchema = measures.extend({ books: z.array(measures.extend({ book: z.string() })), ...cited });

export const chapterMeasuresSchema = z.object({
  chapters: z.array(
    measures
      .pick({ tokens: true, distinct: true, sentences: true, wordsPerSentence: true, fleschReadingEase: true })
      .extend({
        number: z.int().nullable(),
        title: z.string(),
        position: z.int(),
        newWords: z.int().describe('Distinct words that no earlier chapter has.'),
      }),
  ),
  ...cited,
});

export const trendsSchema = z.object({
  points: z.array(
    z.object({
      group: z.union([z.string(), z.number()]).describe('The value of the field; with `step`, the first of its span.'),
      term: z.string(),
      count: z.int(),
      tokens: z.int().describe("All the tokens of the group's books."),
      perMillion,
      books: z.int().describe('How many books are in the group.'),
      range: z.int().describe('How many of them have the term.'),
      where: z.string().describe('The condition that chooses the group.'),
    }),
  ),
  ...cited,
});

export const matrixSchema = z.object({
  words: z.array(z.string()).describe('By falling count in the corpus.'),
  rows: z.array(z.object({ book: z.string(), tokens: z.int(), counts: z.array(z.int()) })),
  ...cited,
});

export const distancesSchema = z.object({
  books: z.array(z.string()),
  distances: z.array(z.array(z.number())),
  nearest: z.array(z.array(z.int())).describe('For each book, the places in `books` of its five nearest, in order.'),
  tree: z
    .array(z.object({ left: z.int(), right: z.int(), distance: z.number(), size: z.int() }))
    .describe("Ward's clustering, as in SciPy: nodes 0 to n − 1 are the n books, and entry i makes node n + i."),
  ...cited,
});
