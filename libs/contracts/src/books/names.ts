import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { ENGLISH, MAX_BOOK_NAME_LENGTH } from '../core/fields';
import { Problem } from '../core/problem';

const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'is empty'],
  [/^\.\.?$/, 'would be read as a folder in an address'],
  [/,/, 'holds a comma, which separates books in a list'],
  [/[/\\]/, 'holds a slash'],
  [/[\p{Cc}\p{Zl}\p{Zp}]/u, 'holds a line break or another control character'],
  [/[\p{Cs}\p{Noncharacter_Code_Point}]/u, 'is not valid Unicode'],
];

/** The name under which a book may be stored: trimmed and in NFC, as every look-up spells it. */
export function checkBookName(given: string): Result<string, Refusal<'bad-book-name' | 'built-in-book'>> {
  const name = given.trim().normalize('NFC');
  const fault =
    name.length > MAX_BOOK_NAME_LENGTH
      ? `is longer than ${MAX_BOOK_NAME_LENGTH} characters`
      : FAULTS.find(([pattern]) => pattern.test(name))?.[1];
  if (fault) return refuse('bad-book-name', `The book name ${JSON.stringify(name.slice(0, 80))} ${fault}.`);
  if (name === ENGLISH) return refuse('built-in-book', `"${ENGLISH}" is built in, and cannot be replaced or deleted.`);
  return ok(name);
}

/** The name that a file's book gets unless one is given: no folders, and a space for each comma. */
export function bookNameOfFile(path: string): string {
  const file = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  return file.replace(/, ?/g, ' ').trim().normalize('NFC');
}

/** A book's name without its file's extension: `alice` for `alice.txt`, but `Vol.12` as it is. */
export function stemOf(name: string): string {
  return name.replace(/\.\p{L}[\p{L}\d]{1,4}$/u, '');
}

/** The problem for a name that is no book. */
export function unknownBook(book: string): Problem {
  return new Problem('unknown-book', `There is no book named ${JSON.stringify(book)}.`, { book });
}

/** The problem for a version that nothing kept. */
export function sweptVersion(): Problem {
  return new Problem('unknown-book', 'That text of the book has been deleted or replaced.');
}
