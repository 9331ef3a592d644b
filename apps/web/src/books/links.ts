import { hrefOf } from '../browser/address';

/** The page of one book, or of several read as one. No name holds a comma. */
export function booksHref(names: readonly string[]): string {
  return hrefOf(['books', names.join(',')]);
}

/** The form for a new game with these books. */
export function playHref(books: readonly string[]): string {
  return hrefOf(['play'], { books });
}

/** `emma.txt/1-3`, as every list of books takes it; with no chapters, the whole book. */
export function excerptName(book: string, chapters: string | undefined): string {
  return chapters ? `${book}/${chapters}` : book;
}

/** The reader at a token of a book, with `mark` tokens marked from there on. `book` may be an excerpt's name. */
export function passageHref(book: string, position: number, mark?: number): string {
  const [name = '', chapters] = book.split('/');
  return hrefOf(['books', name, 'read'], { at: position, in: chapters, mark });
}
