import { type Book, bookRoutes } from '@wordmill/contracts';
import { useCallback } from 'react';
import { api } from '../api/client';
import { type Pages, usePages } from '../api/use-pages';
import { useDebounced } from '../browser/use-debounced';

const PAGE = 200;

type BookPage = Readonly<{ books: Book[]; next: string | null }>;

export interface BookList extends Omit<Pages<BookPage>, 'data'> {
  readonly data: readonly Book[] | undefined;
  /** Whether the library has more than a page, so that `filter` matches only the start of a name. */
  readonly large: boolean;
}

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function usePagesOfBooks(prefix: string | undefined): Pages<BookPage> {
  return usePages(prefix, (cursor, signal) =>
    api().call(bookRoutes.list, { query: { limit: PAGE, prefix, cursor }, signal }),
  );
}

/** The books whose names hold `filter`. A library too large to search here is searched by the server. */
export function useBookList(filter: string): BookList {
  const all = usePagesOfBooks('');
  const large = Boolean(all.data?.[0].next);
  const prefix = useDebounced(filter.trim());
  const askServer = large && prefix !== '';
  const found = usePagesOfBooks(askServer ? prefix : undefined);
  const pages = askServer ? found : all;
  const books = pages.data?.flatMap((page) => page.books);
  const [reloadAll, reloadFound] = [all.reload, found.reload];
  const reload = useCallback(() => {
    reloadAll();
    reloadFound();
  }, [reloadAll, reloadFound]);
  return {
    ...pages,
    data: large ? books : books?.filter(({ name }) => fold(name).includes(fold(filter.trim()))),
    reload,
    large,
  };
}
