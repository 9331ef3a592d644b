import { z } from 'zod';
import { type BlobRef, blobRefSchema, problemSchema } from '../core/fields';
import { catalogueRecordSchema } from './catalogue';

const count = z.int().nonnegative();

export const wordCountSchema = z.object({ word: z.string(), count });

export const statsSchema = z
  .object({
    words: count.describe('What stands between white space.'),
    tokens: count.describe('Runs of letters and digits.'),
    distinct: count.describe('Different tokens.'),
    sentences: count.describe('As a reader counts them.'),
    sentencesByPunctuation: count.describe('Stretches that end in `.`, `?` or `!`, or at the end of the text.'),
    top: z.array(wordCountSchema).describe('The ten commonest tokens.'),
  })
  .meta({ id: 'Stats' });
export type BookStats = z.infer<typeof statsSchema>;

/** What an uploader may say about a file. Whatever is left out is detected. */
export const bookOptionsSchema = z.object({
  encoding: z.string().optional().describe('Such as `windows-1252`; detected unless given.'),
  language: z.string().optional().describe('Such as `fr`; detected unless given.'),
  boilerplate: z
    .enum(['skip', 'keep'], 'must be skip or keep')
    .default('skip')
    .describe("`keep` counts Project Gutenberg's header and licence too."),
});
export type BookOptions = z.infer<typeof bookOptionsSchema>;

/** What a result was made from, so that it can be cited and repeated. */
export const provenanceSchema = z.object({
  hash: z.string().describe('The SHA-256 of the uploaded file.'),
  options: bookOptionsSchema,
  tokenRules: z.int().describe('The version of the token rules.'),
  excerpt: z.string().optional().describe('The chapters, if it was not the whole book.'),
});
export type Provenance = z.infer<typeof provenanceSchema>;

/** Something that was guessed or left out, as a code with fields of its own. */
export const findingSchema = z
  .looseObject({ code: z.string(), detail: z.string().describe('The same, in a sentence for people.') })
  .meta({ id: 'Finding' });
export type Finding = z.infer<typeof findingSchema>;

/** A text's findings. Release 1.0.0 kept only their sentences. */
export function findingsOf({ findings, notices }: Pick<BookText, 'findings' | 'notices'>): Finding[] {
  return findings ?? notices.map((detail) => ({ code: 'other', detail }));
}

/** A book's text as UTF-8. */
export const bookTextSchema = z.object({
  /** The upload itself, if that was plain UTF-8. */
  text: blobRefSchema,
  /** The bytes of `text` that are the book: no byte-order mark and, unless kept, no boilerplate. */
  body: z.object({ start: count, end: count }),
  /** An ISO 639 code, given or detected; absent if the text does not tell. */
  language: z.string().optional(),
  format: z.string(),
  encoding: z.string(),
  notices: z.array(z.string()),
  findings: z.array(findingSchema).optional(),
  /** The version of the extractors that read it; absent for those of release 1.0.0. */
  extractors: z.int().optional(),
  /** The headings, pages and italics that the file marks. */
  structure: blobRefSchema.optional(),
  /** What the file says of itself. */
  record: catalogueRecordSchema.optional(),
});
export type BookText = z.infer<typeof bookTextSchema>;

/** What counting a text gives. */
const bookIndexSchema = z.object({
  stats: statsSchema,
  vocabulary: blobRefSchema,
  /** Absent for a few words, whose filter is made when the book is opened. */
  bloom: blobRefSchema.optional(),
});

export const versionIdSchema = z.string().regex(/^[0-9a-f]{32}$/);

/**
 * One analysed text. Its id follows from the upload's hash, the options, the rules that read and counted it, and a
 * user's outline. It never changes, except that `outline` and `kinds` are stored once they have been worked out.
 */
export const bookVersionSchema = z.object({
  id: versionIdSchema,
  upload: blobRefSchema,
  options: bookOptionsSchema,
  tokenRules: z.int(),
  /** Whether this is the `english` word list. */
  builtIn: z.boolean(),
  /** How many ranges it was counted in. */
  ranges: count,
  ...bookTextSchema.shape,
  ...bookIndexSchema.shape,
  /** Its chapters and pages, with their token positions. */
  outline: blobRefSchema.optional(),
  /** Which of its words are names, numerals and the like. */
  kinds: blobRefSchema.optional(),
  /** A user's outline, in the form that can be carried over to another analysis. */
  correction: blobRefSchema.optional(),
  /** Present if this is some chapters of another version. Its own positions count from 1. */
  excerpt: z
    .object({
      of: versionIdSchema,
      chapters: z.string(),
      tokensBefore: count,
      /** The rest of a book leaves out this many tokens before its own token `position`. */
      gap: z.object({ position: count, tokens: count }).optional(),
    })
    .optional(),
});
export type BookVersion = z.infer<typeof bookVersionSchema>;

/** Every blob of a version: what the sweep spares and a backup saves. */
export function blobsOfVersion(version: BookVersion): BlobRef[] {
  const { upload, text, vocabulary, bloom, structure, outline, kinds, correction } = version;
  return [upload, text, vocabulary, bloom, structure, outline, kinds, correction].filter((ref) => ref !== undefined);
}

export function provenanceOf({ upload, options, tokenRules, excerpt }: BookVersion): Provenance {
  return { hash: upload.hash, options, tokenRules, ...(excerpt && { excerpt: excerpt.chapters }) };
}

export const bookSchema = z
  .object({
    name: z.string(),
    status: z.enum(['queued', 'analysing', 'ready', 'failed']),
    progress: z.object({ done: count, total: count }).describe('Ranges counted.'),
    notices: z.array(z.string()).describe('What was guessed or left out.'),
    findings: z.array(findingSchema).describe('The same, for programs.'),
    record: catalogueRecordSchema.describe("What the file says of itself, and over that a user's fields."),
    stats: statsSchema.optional().describe('Present whenever a text answers: the old one, during a replacement.'),
    error: problemSchema
      .pick({ status: true, code: true, detail: true })
      .optional()
      .describe('Why the latest upload failed. The book is still `ready` if it has an earlier text.'),
    builtIn: z.boolean(),
    uploadedAt: z.iso.datetime().optional(),
    size: count.optional().describe('Of the uploaded file, in bytes.'),
    format: z.string().optional(),
    encoding: z.string().optional(),
    language: z.string().optional(),
    ...provenanceSchema.partial().shape,
  })
  .meta({ id: 'Book' });
export type Book = z.infer<typeof bookSchema>;

export const deletedBookSchema = z.object({
  name: z.string(),
  deletedAt: z.iso.datetime(),
  keptUntil: z.iso.datetime(),
});
export type DeletedBook = z.infer<typeof deletedBookSchema>;

/** Whether nothing more will happen to a book by itself. */
export function isSettled({ status }: Book): boolean {
  return status === 'ready' || status === 'failed';
}

/** How a file that did not become a book is listed among those that did. */
export function failedUpload(
  name: string,
  { status, code, detail }: Readonly<{ status: number; code: string; detail: string }>,
): Book {
  const progress = { done: 0, total: 1 };
  const error = { status, code, detail };
  return { name, status: 'failed', progress, notices: [], findings: [], record: {}, error, builtIn: false };
}
