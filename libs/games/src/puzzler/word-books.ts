import { englishWords, englishWordsOfLength, type Vocabulary, type WordKinds } from '@wordmill/lexicon';
import { hasLetters } from '@wordmill/puzzles';
import type { BookWords } from '@wordmill/scrabble-bots';

/** What games read of a book. An `OpenBook` is one. */
export interface WordBook {
  readonly version: Readonly<{ builtIn: boolean }>;
  readonly language: string | undefined;
  words(): Promise<Vocabulary>;
  kinds(): Promise<WordKinds>;
}

/** The words of a book, or for the built-in list outside a library, `english` itself. */
export type ShelvedBook = WordBook | 'english';

/** The vocabulary of one book, for puzzles and bots. */
export interface BookVocabulary {
  all(): Vocabulary;
  /** The words of so many letters. */
  ofLength(length: number): Vocabulary;
  /** Whether this is `english`, most of whose words nobody knows. */
  readonly builtIn: boolean;
  readonly language: string | undefined;
  /** In a fair game: which of its words count. */
  readonly isFair?: ((word: string) => boolean) | undefined;
  /** Which of those count only thanks to `english`, being names in the books. Players may play them; Wordmill does not. */
  readonly isShunned?: ((word: string) => boolean) | undefined;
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

const onceEach = (words: string[]): Vocabulary => ({ words, counts: new Array<number>(words.length).fill(1) });

/** A puzzle needs one length of word or a few, so the list is not parsed for it. */
const ENGLISH_LIST: BookVocabulary = {
  builtIn: true,
  language: 'en',
  all: () => onceEach(englishWords()),
  ofLength: (length) => onceEach(englishWordsOfLength(length)),
};

async function readVocabulary(book: WordBook): Promise<BookVocabulary> {
  const { words, counts } = await book.words();
  const ofLength = (length: number): Vocabulary => {
    const found = { words: [] as string[], counts: [] as number[] };
    words.forEach(
      (word, index) => hasLetters(word, length) && found.words.push(word) && found.counts.push(counts[index]!),
    );
    return found;
  };
  return { builtIn: book.version.builtIn, language: book.language, all: () => ({ words, counts }), ofLength };
}

/** Reads the vocabularies of a game's books. */
export async function readVocabularies(books: readonly ShelvedBook[], fair: boolean): Promise<BookVocabulary[]> {
  const kinds = await Promise.all(
    books.map(async (book) => (fair && book !== 'english' && !book.version.builtIn ? book.kinds() : undefined)),
  );
  const read = async (book: ShelvedBook, index: number): Promise<BookVocabulary> => ({
    ...(book === 'english' ? ENGLISH_LIST : await readVocabulary(book)),
    isFair: fair ? (word) => isFairIn(kinds, index, word) : undefined,
    isShunned:
      fair && !kinds[index] ? (word) => kinds.some((other) => other && other.kindOf(word) !== 'word') : undefined,
  });
  return Promise.all(books.map(read));
}

/** The same for the bots, who need every word. */
export async function readBotWords(books: readonly ShelvedBook[], fair: boolean): Promise<BookWords[]> {
  return (await readVocabularies(books, fair)).map((book) => ({
    ...book.all(),
    isFair: book.isFair,
    isShunned: book.isShunned,
  }));
}
