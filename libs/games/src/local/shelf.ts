import type { OpenBook } from '@wordmill/books';
import { ENGLISH, type GameEvidence } from '@wordmill/contracts';
import { englishWords, type WordKinds } from '@wordmill/lexicon';
import { answer, type AskPuzzler } from '../puzzler/ask';
import { Puzzler, remembered } from '../puzzler/puzzler';
import { type BookVocabulary, readVocabularies, type WordBook } from '../puzzler/word-books';
import type { GameBook, Words, WordSource } from '../table/words';

/** A book of a game without a server. One that has no text to `open` is `english`. */
export type LocalBook = Readonly<{ name: string; open?: Promise<OpenBook> }>;

export const ENGLISH_BOOK: LocalBook = { name: ENGLISH };

const english: WordBook = {
  version: { builtIn: true },
  language: 'en',
  words() {
    const words = englishWords();
    return Promise.resolve({ words, counts: new Array<number>(words.length).fill(1) });
  },
  kinds: () => Promise.reject(new Error('english is a bare list, and its words have no kinds.')),
};

/** The books of a game that is played without a server. Each is read when its words are first needed. */
export class Shelf implements Words {
  readonly gameBooks: readonly GameBook[];
  private readonly puzzlers = new Map<boolean, Promise<Puzzler>>();
  private readonly sets = new Map<string, Promise<ReadonlySet<string>>>();

  constructor(private readonly books: readonly LocalBook[]) {
    this.gameBooks = books.map(({ name }, index) => ({ name, version: String(index) }));
  }

  readonly ask: AskPuzzler = async (source, question, input) => {
    const make = async (): Promise<Puzzler> => new Puzzler(await this.vocabularies(source));
    return answer(await remembered(this.puzzlers, source.fair, make), question, input);
  };

  async vocabularies({ books, fair }: WordSource): Promise<BookVocabulary[]> {
    return readVocabularies(await Promise.all(books.map((book) => this.open(book))), fair);
  }

  async has(books: readonly GameBook[], words: readonly string[]): Promise<boolean[]> {
    const setOf = (book: GameBook): Promise<ReadonlySet<string>> =>
      remembered(this.sets, book.version, async () => new Set((await (await this.open(book)).words()).words));
    const sets = await Promise.all(books.map(setOf));
    return words.map((word) => sets.some((set) => set.has(word)));
  }

  challenge(books: readonly GameBook[], word: string): Promise<GameEvidence | null> {
    return this.quote(books, word);
  }

  async quote(books: readonly GameBook[], word: string): Promise<GameEvidence | null> {
    let listed: GameEvidence | undefined;
    for (const book of books) {
      if (!(await this.has([book], [word]))[0]) continue;
      const text = await this.books[Number(book.version)]!.open;
      const found = text && (await (await import('@wordmill/books')).quoteWords(text, [word])).get(word);
      const { isListed, ...quotation } = found ?? { isListed: true, quote: word, chapter: null, page: null };
      if (!isListed) return { book: book.name, ...quotation };
      listed ??= { book: book.name, ...quotation };
    }
    return listed ?? null;
  }

  async kinds(book: GameBook): Promise<WordKinds> {
    return (await this.open(book)).kinds();
  }

  async language(book: GameBook): Promise<string | undefined> {
    return (await this.open(book)).language;
  }

  private async open({ version }: GameBook): Promise<WordBook> {
    return (await this.books[Number(version)]!.open) ?? english;
  }
}
