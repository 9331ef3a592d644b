import { Inject, Injectable } from '@nestjs/common';
import { OpenBook } from '@wordmill/books';
import { dictionaryCalls, type GameEvidence, unwrap } from '@wordmill/contracts';
import type { GameBook, SampleWords, Words } from '@wordmill/games';
import { Cache, CACHE_POLICIES, WordKinds } from '@wordmill/lexicon';
import { Blobs, Bus } from '@wordmill/platform';
import { GameBooks } from './game-books';
import { PuzzleThreads } from './puzzle-threads';

const KINDS_KEPT = 64;
/** Words read at one place. Neighbours may be alphabetical, so a sample needs many places. */
const STRETCH = 100;

/** The words of games' books. The work done here is bounded however large a book is, and comes in short steps. */
@Injectable()
export class GameWords implements Words {
  private readonly kindsKept = new Cache<WordKinds>(KINDS_KEPT, CACHE_POLICIES.lru);

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(PuzzleThreads) private readonly threads: PuzzleThreads,
  ) {}

  async has(books: readonly GameBook[], words: readonly string[]): Promise<boolean[]> {
    if (words.length === 0) return [];
    const versions = books.map(({ version }) => version);
    return (await this.bus.call(dictionaryCalls.checkWords, { versions, words: [...words] })).valid;
  }

  challenge(books: readonly GameBook[], word: string): Promise<GameEvidence | null> {
    return this.find(dictionaryCalls.challengeWords, books, word);
  }

  quote(books: readonly GameBook[], word: string): Promise<GameEvidence | null> {
    return this.find(dictionaryCalls.quoteWords, books, word);
  }

  async kinds(book: GameBook): Promise<WordKinds> {
    const kinds = this.kindsKept.get(book.version) ?? unwrap(WordKinds.fromBytes(await this.threads.kinds(book)));
    this.kindsKept.set(book.version, kinds);
    return kinds;
  }

  async language(book: GameBook): Promise<string | undefined> {
    return (await this.open(book)).language;
  }

  readonly sample: SampleWords = async (book, limit) => {
    const vocabulary = await (await this.open(book)).vocabulary();
    const stretches = vocabulary.size <= limit ? 1 : Math.ceil(limit / STRETCH);
    const words: string[] = [];
    for (let index = 0; index < stretches; index++) {
      const start = Math.floor((index * vocabulary.size) / stretches);
      const ranked = unwrap(await vocabulary.ranked(start, stretches === 1 ? limit : STRETCH));
      words.push(...ranked.map(({ word }) => word));
    }
    return words;
  };

  private async open(book: GameBook): Promise<OpenBook> {
    return new OpenBook((await this.books.versions([book]))[0]!, this.blobs);
  }

  private async find(
    call: typeof dictionaryCalls.quoteWords,
    books: readonly GameBook[],
    word: string,
  ): Promise<GameEvidence | null> {
    const versions = books.map(({ version }) => version);
    const [found] = (await this.bus.call(call, { versions, words: [word] })).quotes;
    if (!found) return null;
    const { version, ...quotation } = found;
    return { book: books[versions.indexOf(version)]!.name, ...quotation };
  }
}
