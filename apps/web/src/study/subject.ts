import { type Book, splitExcerptName, stemOf } from '@wordmill/contracts';
import { type Address, hrefOf, type QueryValues } from '../browser/address';

/** What is being studied: one book or some of its chapters, several books as one, or the whole library. */
export interface Subject {
  /** The address of its overview. */
  readonly path: readonly string[];
  /** Its books, as the research routes take them. */
  readonly selection: Readonly<{ books?: string[]; prefix?: string; where?: string[] }>;
  /** Present if it is one book. Its `stats` are those of the chapters that were chosen. */
  readonly book?: Book;
  /** Such as `1-3`, if it is only a part of the book. */
  readonly chapters?: string;
}

export interface TabProps {
  readonly subject: Subject;
  readonly query: Address['query'];
}

/** The conditions in an address. They stand on lines of their own, since a value may hold any other sign. */
export function conditionsOf(value: string | undefined): string[] | undefined {
  return value ? value.split('\n').filter(Boolean) : undefined;
}

/** Some books, or else the whole library, narrowed by conditions on their records. */
export function subjectOf(books: readonly string[] | undefined, where?: string[]): Subject {
  if (!books) return { path: ['corpus', 'all'], selection: { prefix: '', where } };
  const subject = { path: ['books', books.join(',')], selection: { books: [...books], where } };
  if (books.length > 1) return subject;
  const { book, chapters } = splitExcerptName(books[0]!);
  return { ...subject, path: ['books', book], chapters: chapters && books[0]!.slice(book.length + 1) };
}

/** A tab of a subject; `''` is its overview. */
export function tabHref({ path, chapters, selection }: Subject, tab: string, query: QueryValues = {}): string {
  return hrefOf([...path, tab].filter(Boolean), { ...query, chapters, where: selection.where?.join('\n') });
}

export function searchHref(subject: Subject, q: string, options: QueryValues = {}): string {
  return tabHref(subject, 'search', { q, ...options });
}

/** `alice-phrases.csv`, for `alice.txt` and `phrases.csv`. */
export function fileNameOf({ book, chapters }: Subject, ending: string): string {
  const stem = book ? stemOf(book.name) : 'corpus';
  return [stem, chapters && `chapters ${chapters.replace(':', ' ')}`, ending].filter(Boolean).join('-');
}
