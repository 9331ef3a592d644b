import { ENGLISH, type GameEvidence, type UnfairKind } from '@wordmill/contracts';
import { err, type Refusal, type Result } from '@wordmill/kernel';
import { whyUnfair, type WordKinds } from '@wordmill/lexicon';
import { normaliseWord } from '@wordmill/text';
import { isFairIn } from '../puzzler/word-books';

/** A book as it was when a game began. Replacing or deleting the book leaves this version to the game. */
export type GameBook = Readonly<{ name: string; version: string }>;

/** The words that count in a game: those of some books, all of them or only the fair ones. */
export type WordSource = Readonly<{ books: readonly GameBook[]; fair: boolean }>;

/** The words that count in a game of these books and options. */
export function sourceOf({ books, options }: Readonly<{ books: readonly GameBook[]; options: unknown }>): WordSource {
  return { books, fair: (options as { words?: string }).words === 'fair' };
}

/** The words of books: the dictionary-service on a server, plain files at the terminal. */
export interface Words {
  /** For each word, whether any of the books has it. */
  has(books: readonly GameBook[], words: readonly string[]): Promise<boolean[]>;
  /** A sentence that holds the word, by a scan of the text itself. Any sentence goes before a list's line. */
  challenge(books: readonly GameBook[], word: string): Promise<GameEvidence | null>;
  /** The same, sooner: only books whose index has the word are read. */
  quote(books: readonly GameBook[], word: string): Promise<GameEvidence | null>;
  /** Which of a book's words are names and the like. */
  kinds(book: GameBook): Promise<WordKinds>;
  language(book: GameBook): Promise<string | undefined>;
}

/** What it takes to judge a word. */
export type Judging = WordSource & Readonly<{ words: Words }>;

/** Why a word that a book has does not count. */
export type Unfairness = Readonly<{ kind: UnfairKind; book: string }>;

/** A word as the books hold it, whatever its case and the spaces around it. */
export function typedWord(typed: string): string {
  return normaliseWord(typed.trim());
}

export const isEnglish = ({ name }: GameBook): boolean => name === ENGLISH;

/** The kinds of each book's words. `english` is a bare list, and has none. */
export function kindsOf({ books, words }: Omit<Judging, 'fair'>): Promise<(WordKinds | undefined)[]> {
  return Promise.all(books.map(async (book) => (isEnglish(book) ? undefined : words.kinds(book))));
}

/** The books in which a word would count, if they had it, and what the first of the others takes it for. */
export async function homesOf(
  word: string,
  judging: Judging,
): Promise<{ homes: readonly GameBook[]; unfair?: Unfairness }> {
  const { books, fair } = judging;
  if (!fair) return { homes: books };
  const kinds = await kindsOf(judging);
  const homes = books.filter((_, index) => isFairIn(kinds, index, word));
  for (const [index, { name }] of books.entries()) {
    const kind = kinds[index]?.kindOf(word) ?? 'word';
    if (kind !== 'word') return { homes, unfair: { kind, book: name } };
  }
  return { homes };
}

/** For each word: whether it counts, or why not if a book has it all the same. */
export async function lookUp(typed: readonly string[], judging: Judging): Promise<(boolean | Unfairness)[]> {
  const { books, words } = judging;
  const found = await words.has(books, typed);
  const judge = async (word: string, index: number): Promise<boolean | Unfairness> => {
    if (!found[index]) return false;
    const { homes, unfair } = await homesOf(word, judging);
    return !unfair || (homes.length > 0 && (await words.has(homes, [word]))[0] === true) || unfair;
  };
  return Promise.all(typed.map(judge));
}

/** The refusal of a word that is not fair: "DARCY is a name in this book." */
export function refuseUnfair(word: string, { kind, book }: Unfairness): Result<never, Refusal<'unfair-word'>> {
  return err({ code: 'unfair-word', detail: whyUnfair(word, kind), word, kind, book });
}
