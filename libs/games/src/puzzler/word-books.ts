import type { Vocabulary, WordKinds } from '@wordmill/lexicon';

/** What games read of a book. An `OpenBook` is one. */
export interface WordBook {
  readonly version: Readonly<{ builtIn: boolean }>;
  readonly language: string | undefined;
  words(): Promise<Vocabulary>;
  kinds(): Promise<WordKinds>;
}

/** The vocabulary of one book, for puzzles and bots. */
export interface BookVocabulary extends Vocabulary {
  /** Whether this is `english`, most of whose words nobody knows. */
  readonly builtIn: boolean;
  readonly language: string | undefined;
  /** In a fair game: which of its words count. */
  readonly isFair?: ((word: string) => boolean) | undefined;
}

/**
 * Whether a fair game takes a word from one of its books, given the kinds of each. `english` has no kinds of its own
 * and follows the other books, or it would bring back their DARCY and ST as obscure words.
 */
export function isFairIn(kinds: readonly (WordKinds | undefined)[], book: number, word: string): boolean {
  const own = kinds[book];
  if (own) return own.kindOf(word) === 'word';
  return kinds.every((other) => other === undefined || other.kindInEnglish(word) === 'word');
}

/** Reads the vocabularies of a game's books. */
export async function readVocabularies(books: readonly WordBook[], fair: boolean): Promise<BookVocabulary[]> {
  const kinds = await Promise.all(
    books.map(async (book) => (fair && !book.version.builtIn ? book.kinds() : undefined)),
  );
  const read = async (book: WordBook, index: number): Promise<BookVocabulary> => ({
    ...(await book.words()),
    builtIn: book.version.builtIn,
    language: book.language,
    isFair: fair ? (word) => isFairIn(kinds, index, word) : undefined,
  });
  return Promise.all(books.map(read));
}
