import { z } from 'zod';
import { bookReference } from '../core/fields';
import { Problem } from '../core/problem';

/** The most fields in one book's record. */
export const MAX_RECORD_FIELDS = 100;
/** The most that it takes as JSON, so that a page of books fits in one message. */
export const MAX_RECORD_LENGTH = 6000;
/** The longest value of a field, in UTF-16 units. */
export const MAX_FIELD_LENGTH = 2000;
/** The largest CSV file that `POST /v1/catalogue` takes. */
export const MAX_CATALOGUE_BYTES = 8 * 2 ** 20;
export const MAX_SAVED_CORPORA = 1000;
/** The most books that a saved corpus lists by name. */
export const MAX_CORPUS_NAMES = 10_000;

const FIELD_RULE = 'a field is named by 1 to 100 characters, with no colon or line break';

const fieldName = z.string().regex(/^(?=.*\S)[^:\p{Cc}]{1,100}$/u, FIELD_RULE);
const fieldValue = z.union(
  [z.string().max(MAX_FIELD_LENGTH, `must be at most ${MAX_FIELD_LENGTH} characters`), z.number(), z.boolean()],
  'must be text, a number, true, false or null',
);

/** What is known about a book: its title, author, year, or any other field. */
export const catalogueRecordSchema = z.record(z.string(), fieldValue);
export type CatalogueRecord = z.infer<typeof catalogueRecordSchema>;

/** Fields to set. `null` removes one. */
export const recordEditSchema = z.record(fieldName, fieldValue.nullable(), {
  error: ({ code }) => (code === 'invalid_key' ? FIELD_RULE : 'must be an object of fields'),
});
export type RecordEdit = z.infer<typeof recordEditSchema>;

/** Fields and their values are compared whatever their case, their Unicode form and the space around them. */
export function foldField(text: string): string {
  return text.trim().normalize('NFC').toLowerCase();
}

/** A record's value for a field, however its name is cased. */
export function fieldOf(record: CatalogueRecord, field: string): CatalogueRecord[string] | undefined {
  const wanted = foldField(field);
  return Object.entries(record).find(([name]) => foldField(name) === wanted)?.[1];
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const RANGE = new RegExp(`^(?=.*\\d)(${NUMBER})? ?[-–] ?(${NUMBER})?$`);

/**
 * Whether a record meets a condition: `author:Austen`, a range such as `year:1800-1850`, `year:1800-` or `year:-1850`,
 * either of two values as in `author:Austen|Eliot`, or `author:` for a record without that field.
 */
export function meetsCondition(record: CatalogueRecord, condition: string): boolean {
  const colon = condition.indexOf(':');
  const value = foldField(String(fieldOf(record, condition.slice(0, colon)) ?? ''));
  const wanted = foldField(condition.slice(colon + 1));
  return [wanted, ...wanted.split('|').map(foldField)].some((one) => {
    const range = value === '' ? null : RANGE.exec(one);
    const isWithin =
      range && Number(range[1] ?? -Infinity) <= Number(value) && Number(value) <= Number(range[2] ?? Infinity);
    return one === value || Boolean(isWithin);
  });
}

/** Conditions on records, all of which must hold. */
export const conditionsSchema = z
  .array(
    z
      .string()
      .max(MAX_FIELD_LENGTH)
      .regex(/^[^:]*[^:\s][^:]*:/, 'must be a field and a value, as in author:Austen or year:1800-1850'),
  )
  .max(20);

/** `where` in a query. It is repeated, not split at commas, which a value may hold. */
export const whereInQuery = z
  .preprocess((value) => {
    const given = [value ?? []].flat().filter((item) => item !== '');
    return given.length > 0 ? given : undefined;
  }, conditionsSchema.optional())
  .describe('`author:Austen`, `author:Austen|Eliot` or `year:1800-1850`. Repeated, all must hold.');

export const patternRequestSchema = z.object({
  pattern: z.string().max(200),
  books: z.array(bookReference).max(10_000).optional().describe('Every book unless given.'),
  preview: z.boolean().default(false).describe('Changes nothing.'),
});

export const patternReplySchema = z.object({
  updated: z.int().describe('How many names fit.'),
  unmatched: z.array(z.string()).describe('The first 1,000 that do not.'),
  sample: z.array(z.object({ name: z.string(), record: catalogueRecordSchema })).describe('The first 20 that do.'),
});

/** A choice of books that is kept under a name. */
export const corpusChoiceSchema = z.object({
  books: z.array(bookReference).max(MAX_CORPUS_NAMES).optional().describe('Every book unless given.'),
  where: conditionsSchema.default([]),
});
export type CorpusChoice = z.infer<typeof corpusChoiceSchema>;

export const savedCorpusSchema = corpusChoiceSchema.extend({ name: z.string() }).meta({ id: 'SavedCorpus' });
export type SavedCorpus = z.infer<typeof savedCorpusSchema>;

/** The problem for a name that is no saved corpus. */
export function unknownCorpus(corpus: string): Problem {
  return new Problem('unknown-corpus', `No choice of books is saved as ${JSON.stringify(corpus)}.`, { corpus });
}
