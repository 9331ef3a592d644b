import { normaliseWord } from '@wordmill/text';

/** A book as it was when a game began. Replacing or deleting the book leaves this version to the game. */
export type GameBook = Readonly<{ name: string; version: string }>;

/** A sentence of a book that holds a word. */
export type Evidence = Readonly<{ book: string; quote: string }>;

/** The words of a game's books: the dictionary-service on a server, plain files at the terminal. */
export interface Words {
  /** For each word, in any case, whether any of the books has it. */
  has(words: readonly string[]): Promise<boolean[]>;
  /** The verdict of a scan of the text itself. */
  challenge(word: string): Promise<{ valid: boolean; evidence: Evidence | null }>;
  /** A sentence that holds the word, if any book has one. */
  quote(word: string): Promise<Evidence | null>;
}

/** A word as the books hold it, whatever its case and the spaces around it. */
export function typedWord(typed: string): string {
  return normaliseWord(typed.trim());
}
