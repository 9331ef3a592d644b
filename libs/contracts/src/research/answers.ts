import { z } from 'zod';
import { provenanceSchema } from '../books/models';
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

const cited = { notices: z.array(z.string()), provenance: researchProvenanceSchema };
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
