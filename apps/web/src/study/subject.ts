import type { Book } from '@wordmill/contracts';
import { type Address, hrefOf } from '../browser/address';

/** What is being studied: one book, several as one, or the whole library. */
export interface Subject {
  /** The address of its overview. */
  readonly path: readonly string[];
  /** Its books, as the research routes take them. */
  readonly selection: Readonly<{ books?: string[]; prefix?: string }>;
  /** Present if it is one book. */
  readonly book?: Book;
}

export interface TabProps {
  readonly subject: Subject;
  readonly query: Address['query'];
}

export function searchHref({ path }: Pick<Subject, 'path'>, q: string): string {
  return hrefOf([...path, 'search'], { q });
}

/** `alice-phrases.csv`, for `alice.txt` and `phrases.csv`. */
export function fileNameOf({ book }: Subject, ending: string): string {
  return `${book?.name.replace(/\.\w{1,5}$/, '') ?? 'corpus'}-${ending}`;
}
