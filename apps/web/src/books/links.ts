import { hrefOf } from '../browser/address';

/** The page of one book or excerpt, or of several read as one. No name holds a comma. */
export function booksHref(names: readonly string[]): string {
  const [book = '', chapters] = names.length === 1 ? names[0]!.split('/') : [names.join(',')];
  return hrefOf(['books', book], { chapters });
}

/** The form for a new game with these books. */
export function playHref(books: readonly string[]): string {
  return hrefOf(['play'], { books });
}

/** The reader at a token of a book, or of the book that an excerpt is from, with `mark` tokens marked from there on. */
export function passageHref(book: string, position: number, mark?: number): string {
  return hrefOf(['books', book.split('/')[0]!, 'read'], { at: position, mark });
}
