import { z } from 'zod';

/** The most entries in an outline that a user sends. */
export const MAX_CORRECTED_CHAPTERS = 10_000;
const LONGEST_TITLE = 300;

/** A run of chapters. Without `from` it starts with the book, and without `to` it ends with it. */
export interface ChapterChoice {
  readonly from: number | undefined;
  readonly to: number | undefined;
  /** Whether it stands for the rest of the book instead. */
  readonly except: boolean;
}

/** Reads `3`, `1-3`, `4-` or `-3`, each perhaps after `except:`. */
export function parseChapters(text: string): ChapterChoice | undefined {
  const [, except, first, dash, last] =
    /^(except:)?(\d{1,9})?(?:([-–])(\d{1,9})?)?$/.exec(text.replace(/ /g, '')) ?? [];
  if (first === undefined && last === undefined) return undefined;
  const [from, to] = [first, dash ? last : first].map((digits) => (digits === undefined ? undefined : Number(digits)));
  return (from ?? 0) > (to ?? Infinity) ? undefined : { from, to, except: except !== undefined };
}

/** The one spelling of a choice. */
export function chaptersText({ from, to, except }: ChapterChoice): string {
  return `${except ? 'except:' : ''}${from === to ? String(from) : `${from ?? ''}-${to ?? ''}`}`;
}

/** The name of some chapters of a book, or of the whole book if none are given. */
export function excerptName(book: string, chapters: string | undefined): string {
  return chapters === undefined ? book : `${book}/${chapters}`;
}

/** The book and the chapters that a name such as `emma.txt/1-3` stands for. */
export function splitExcerptName(name: string): { book: string; chapters: ChapterChoice | undefined } {
  const slash = name.lastIndexOf('/');
  const chapters = slash < 0 ? undefined : parseChapters(name.slice(slash + 1));
  return { book: chapters ? name.slice(0, slash) : name, chapters };
}

/** The name of what an excerpt leaves out of its book. A whole book leaves nothing out. */
export function restOfBook(name: string): string | undefined {
  const { book, chapters } = splitExcerptName(name);
  return chapters && excerptName(book, chaptersText({ ...chapters, except: !chapters.except }));
}

const CHAPTERS_RULE = 'must be a chapter or a run of them, such as 3, 1-3, 4- or -3';

/** `chapters` in a query. Hand it to `excerptName`. */
export const chaptersInQuery = z
  .preprocess(
    (value) => (value === '' ? undefined : typeof value === 'number' ? String(value) : value),
    z
      .string(CHAPTERS_RULE)
      .max(26, CHAPTERS_RULE)
      .refine((text) => parseChapters(text) !== undefined, CHAPTERS_RULE)
      .optional(),
  )
  .describe('Only these chapters: `3`, `1-3`, `4-` or `-3`. `except:3` is the rest of the book.');

/** Where a passage stands, for a citation. */
export const placeSchema = z.object({
  chapter: z.int().nullable().describe('`null` outside the numbered chapters.'),
  page: z.string().nullable().describe("The page's label, if the file has pages."),
});
export type Place = z.infer<typeof placeSchema>;

const position = z.int().min(1).describe('The number of its first token in the book, from 1.');
const title = z.string().max(LONGEST_TITLE, `must be at most ${LONGEST_TITLE} characters`);

export const chapterSchema = z
  .object({
    number: z.int().nullable().describe('From 1, on through volumes; `null` for a preface, an appendix and the like.'),
    title: z.string(),
    part: z.string().nullable().describe('The heading of its volume.'),
    position,
    tokens: z.int(),
  })
  .meta({ id: 'Chapter' });
export type Chapter = z.infer<typeof chapterSchema>;

/** An outline as a user wants it: where each entry begins, in order. */
export const correctionSchema = z
  .array(
    z.object({
      number: z.int().min(1).max(999_999_999).nullable().default(null),
      title: title.default(''),
      part: title.nullable().default(null),
      position,
    }),
  )
  .max(MAX_CORRECTED_CHAPTERS, `must hold at most ${MAX_CORRECTED_CHAPTERS} entries`);
export type Correction = z.infer<typeof correctionSchema>;

const stretch = z.object({ start: z.int(), end: z.int() });

export const paragraphSchema = z.object({
  position,
  text: z.string().describe('As written, with its line breaks.'),
  heading: z.boolean(),
  italics: z.array(stretch).describe('Stretches of `text`, in UTF-16 units.'),
  mark: stretch.optional().describe('What it holds of the tokens that were asked to be marked.'),
  ...placeSchema.shape,
  pages: z
    .array(z.object({ start: z.int(), label: z.string() }))
    .describe('The pages that begin within it, each at a place in `text`.'),
});
export type Paragraph = z.infer<typeof paragraphSchema>;
