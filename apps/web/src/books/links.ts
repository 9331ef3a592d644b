import { hrefOf } from '../browser/address';

/** The page of one book, or of several read as one. No name holds a comma. */
export function booksHref(names: readonly string[]): string {
  return hrefOf(['books', names.join(',')]);
}

/** The form for a new game with these books. */
export function playHref(books: readonly string[]): string {
  return hrefOf(['play'], { books });
}
