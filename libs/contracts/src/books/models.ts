import { z } from 'zod';
import { type BlobRef, blobRefSchema } from '../core/fields';
import { problemSchema } from '../core/problem';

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
});
export type Provenance = z.infer<typeof provenanceSchema>;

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
});
export type BookText = z.infer<typeof bookTextSchema>;

/** What counting a text gives. */
const bookIndexSchema = z.object({ stats: statsSchema, vocabulary: blobRefSchema, bloom: blobRefSchema });

export const versionIdSchema = z.string().regex(/^[0-9a-f]{32}$/);

/** One analysed text. It never changes, and its id follows from the upload's hash, the options and the token rules. */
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
});
export type BookVersion = z.infer<typeof bookVersionSchema>;

/** Every blob of a version: what the sweep spares and a backup saves. */
export function blobsOfVersion({ upload, text, vocabulary, bloom }: BookVersion): BlobRef[] {
  return [upload, text, vocabulary, bloom];
}

export function provenanceOf({ upload, options, tokenRules }: BookVersion): Provenance {
  return { hash: upload.hash, options, tokenRules };
}

export const bookSchema = z
  .object({
    name: z.string(),
    status: z.enum(['queued', 'analysing', 'ready', 'failed']),
    progress: z.object({ done: count, total: count }).describe('Ranges counted.'),
    notices: z.array(z.string()).describe('What was guessed or left out.'),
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
  return { name, status: 'failed', progress, notices: [], error: { status, code, detail }, builtIn: false };
}
