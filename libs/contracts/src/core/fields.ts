import { z } from 'zod';

/** The built-in book. */
export const ENGLISH = 'english';
/** The most books that one request can name. */
export const MAX_BOOKS_PER_REQUEST = 100;
/** The longest name of a book, in UTF-16 units. */
export const MAX_BOOK_NAME_LENGTH = 200;
/** What may follow a name to choose its chapters, such as `/except:12-14`. */
const LONGEST_EXCERPT_SUFFIX = 27;

/** A name to look up. Systems differ in how they compose accents, so names are compared in NFC. */
export const bookReference = z
  .string()
  .trim()
  .normalize('NFC')
  .min(1)
  .max(MAX_BOOK_NAME_LENGTH + LONGEST_EXCERPT_SUFFIX);

/** `books` in a body, with no default. */
export const bookList = z.array(bookReference).min(1).max(MAX_BOOKS_PER_REQUEST);

/** `books` in a body. */
export const booksInBody = bookList.default([ENGLISH]).describe('Names of books; a word counts if any of them has it.');

/** A list in a query: separated by commas, or the parameter repeated. An empty value counts as absent. */
export function commaList<List extends z.ZodType>(list: List): z.ZodPreprocess<List> {
  return z.preprocess((value) => {
    const split = (item: unknown): unknown[] => (typeof item === 'string' ? item.split(',') : [item]);
    // `flatMap` costs more than the rest of reading a query, and a parameter is seldom repeated.
    const items = Array.isArray(value) ? value.flatMap(split) : split(value ?? '');
    const given = items.filter((item) => item !== '');
    return given.length > 0 ? given : undefined;
  }, list);
}

/** `books` in a query. */
export const booksInQuery = commaList(booksInBody).describe('Names of books, separated by commas.');

/** A whole number in a query. */
export function wholeNumberInQuery(min: number, max: number): z.ZodPreprocess<z.ZodInt> {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.preprocess(
    (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
    z.int(message).min(min, message).max(max, message),
  );
}

const FLAG_WORDS = new Map<unknown, boolean>([
  ['', true],
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** A switch in a query: `?all`, `?all=true` or `?all=false`. */
export const flagInQuery = z.preprocess(
  (value) => FLAG_WORDS.get(value) ?? value,
  z.boolean('must be true or false').default(false),
);

/** What makes a random draw repeatable. `7` and `"7"` are one seed. */
export const seedSchema = z.union([z.string().max(200), z.int()], 'must be text of up to 200 characters or an integer');

/** `cursor` in the query of a list. */
export const cursorInQuery = z.string().max(2000).optional().describe('The `next` of the page before.');

/** `next` in the answer of a list. */
export const nextCursor = z.string().nullable().describe('The `cursor` of the next page; `null` on the last.');

/** Immutable bytes, named by their SHA-256. */
export const blobRefSchema = z.object({ hash: z.string().regex(/^[0-9a-f]{64}$/), size: z.int().nonnegative() });
export type BlobRef = z.infer<typeof blobRefSchema>;

const REASONS =
  'Narrows some codes, with the fields in brackets. For a game’s options and plays: `layout-size` (`rows`, `width`), ' +
  '`unknown-square` (`row`, `square`), `uneven-row` (`row`, `squares`, `width`), `star-count` (`stars`), ' +
  '`unknown-tile` (`tile`), `letter-count` (`letters`), `bag-size` (`tiles`), `allowed-and-banned` (`word`), ' +
  '`no-words`, `not-in-books` (`words`, `books`). For `wrong-token`: `unknown`, `replaced`, `seat-token`, `watch-token`.';

/** An RFC 9457 problem, as sent over HTTP. */
export const problemSchema = z
  .looseObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable: programs can rely on it.'),
    detail: z.string().describe('The cause, in a sentence for people.'),
    reason: z.string().optional().describe(REASONS),
  })
  .meta({ id: 'Problem' });
