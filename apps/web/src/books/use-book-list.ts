import { type Book, bookRoutes, isSettled } from '@wordmill/contracts';
import { type Pages, usePages } from '../api/use-query';
import { useDebounced } from '../browser/use-debounced';

const PAGE = 200;
const WHILE_COUNTING_MS = 1000;

type BookPage = Readonly<{ books: Book[]; next: string | null }>;

export interface BookList extends Omit<Pages<BookPage>, 'data'> {
  readonly data: readonly Book[] | undefined;
  /** Whether the library has more than a page, so that `filter` matches only the start of a name. */
  readonly large: boolean;
}

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const textOf = ({ name, record }: Book): string => fold([name, ...Object.values(record)].join('\n'));

/**
 * The books whose names or records hold `filter`. A library too large to search here is searched by the server.
 * The list is kept up to date while a book is being counted, or while it is `growing`.
 */
export function useBookList(filter: string, growing = false): BookList {
  const poll = (pages: readonly BookPage[]): number | false =>
    (growing || !pages.every(({ books }) => books.every(isSettled))) && WHILE_COUNTING_MS;
  const all = usePages(bookRoutes.list, { query: { limit: PAGE } }, poll);
  const large = Boolean(all.data?.[0].next);
  const prefix = useDebounced(filter.trim());
  const askServer = large && prefix !== '';
  const found = usePages(bookRoutes.list, askServer ? { query: { limit: PAGE, prefix } } : undefined, poll);
  const pages = askServer ? found : all;
  const books = pages.data?.flatMap((page) => page.books);
  return {
    ...pages,
    data: large ? books : books?.filter((book) => textOf(book).includes(fold(filter.trim()))),
    large,
  };
}
