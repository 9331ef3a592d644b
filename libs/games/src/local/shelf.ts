import type { OpenBook } from '@wordmill/books';
import { ENGLISH, type GameEvidence } from '@wordmill/contracts';
import { englishWordsOfLength, type WordKinds } from '@wordmill/lexicon';
import type { BookWords } from '@wordmill/scrabble-bots';
import { answer, type AskPuzzler } from '../puzzler/ask';
import { Puzzler, remembered } from '../puzzler/puzzler';
import { readBotWords, readVocabularies, type ShelvedBook } from '../puzzler/word-books';
import type { GameBook, Words, WordSource } from '../table/words';

/** A book of a game without a server. One that has no text to `open` is `english`. */
export type LocalBook = Readonly<{ name: string; open?: Promise<OpenBook> }>;

export const ENGLISH_BOOK: LocalBook = { name: ENGLISH };

/** The books of a game that is played without a server. Each is read when its words are first needed. */
export class Shelf implements Words {
  readonly gameBooks: readonly GameBook[];
  private readonly puzzlers = new Map<boolean, Promise<Puzzler>>();
  private readonly sets = new Map<string, Promise<ReadonlySet<string>>>();

  constructor(private readonly books: readonly LocalBook[]) {
    this.gameBooks = books.map(({ name }, index) => ({ name, version: String(index) }));
  }

  readonly ask: AskPuzzler = async ({ books, fair }, question, input) => {
    const make = async (): Promise<Puzzler> => new Puzzler(await readVocabularies(await this.shelved(books), fair));
    return answer(await remembered(this.puzzlers, fair, make), question, input);
  };

  async botWords({ books, fair }: WordSource): Promise<BookWords[]> {
    return readBotWords(await this.shelved(books), fair);
  }

  has(books: readonly GameBook[], words: readonly string[]): Promise<boolean[]> {
    const isIn = async (word: string): Promise<boolean> =>
      (await Promise.all(books.map((book) => this.wordsLike(word, book)))).some((set) => set.has(word));
    return Promise.all(words.map(isIn));
  }

  challenge(books: readonly GameBook[], word: string): Promise<GameEvidence | null> {
    return this.quote(books, word);
  }

  async quote(books: readonly GameBook[], word: string): Promise<GameEvidence | null> {
    let listed: GameEvidence | undefined;
    for (const book of books) {
      if (!(await this.has([book], [word]))[0]) continue;
      const text = await this.open(book);
      const found = text && (await (await import('@wordmill/books')).quoteWords(text, [word])).get(word);
      const { isListed, ...quotation } = found ?? { isListed: true, quote: word, chapter: null, page: null };
      if (!isListed) return { book: book.name, ...quotation };
      listed ??= { book: book.name, ...quotation };
    }
    return listed ?? null;
  }

  async kinds(book: GameBook): Promise<WordKinds> {
    return (await this.open(book)!).kinds();
  }

  async language(book: GameBook): Promise<string | undefined> {
    const text = await this.open(book);
    return text ? text.language : 'en';
  }

  /** Those of a book's words that a word could be: of `english`, only the ones as long. */
  private wordsLike({ length }: string, book: GameBook): Promise<ReadonlySet<string>> {
    const text = this.open(book);
    const read = async (): Promise<ReadonlySet<string>> =>
      new Set(text ? (await (await text).words()).words : englishWordsOfLength(length));
    return remembered(this.sets, text ? book.version : `${ENGLISH} ${length}`, read);
  }

  private shelved(books: readonly GameBook[]): Promise<ShelvedBook[]> {
    return Promise.all(books.map(async (book) => (await this.open(book)) ?? 'english'));
  }

  private open({ version }: GameBook): Promise<OpenBook> | undefined {
    return this.books[Number(version)]!.open;
  }
}
