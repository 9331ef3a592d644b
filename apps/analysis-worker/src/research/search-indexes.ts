import { Inject, Injectable } from '@nestjs/common';
import type { BlobRef } from '@wordmill/contracts';
import { Blobs, derivedBlob, Store } from '@wordmill/platform';
import { INDEX_FORMAT, rangesOf, SECTION_BYTES } from '@wordmill/research';
import { type Span, TOKEN_RULES_VERSION } from '@wordmill/text';
import type { StoredBook } from './thread/inquiry';
import { ResearchThreads } from './threads';

/** The text that one index file covers: the most work that a crash can lose, and the most that is in memory. */
const FILE_BYTES = 8 * SECTION_BYTES;

/** A shorter book is indexed faster than its index would be stored and found. */
const SHORTEST_STORED = 128 * 1024;

export const bytesOf = ({ body }: StoredBook): number => body.end - body.start;

/** The stored search indexes of books: each token as a number, which is many times faster to read than the text. */
@Injectable()
export class SearchIndexes {
  private readonly making = new Map<string, Promise<BlobRef>>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(ResearchThreads) private readonly threads: ResearchThreads,
  ) {}

  /** The books with their indexes, made now where they are missing. `report` hears of each file that is there. */
  async attach(books: readonly StoredBook[], report: (done: number, total: number) => void): Promise<StoredBook[]> {
    const indexes = new Map(
      books.filter((book) => bytesOf(book) >= SHORTEST_STORED).map((book) => [book, [] as BlobRef[]]),
    );
    const files = [...indexes].flatMap(([book, index]) =>
      rangesOf(book.body, FILE_BYTES).map((range, number) => ({ book, range, index, number })),
    );
    // A few at a time, so that the files of two questions take turns on the threads.
    const waiting = files.values();
    let done = 0;
    const takeTurns = async (): Promise<void> => {
      for (const { book, range, index, number } of waiting) {
        index[number] = await this.file(book, range);
        report(++done, files.length);
      }
    };
    report(0, files.length);
    await Promise.all(Array.from({ length: this.threads.width }, takeTurns));
    return books.map((book) => ({ ...book, index: indexes.get(book) }));
  }

  private file(book: StoredBook, range: Span): Promise<BlobRef> {
    const key = `search-index-${INDEX_FORMAT}-${TOKEN_RULES_VERSION}-${range.start}-${range.end}`;
    const name = `${book.id}/${key}`;
    let file = this.making.get(name);
    if (!file) {
      const make = (): Promise<Uint8Array> => this.threads.long.run('index', { book, range });
      const ports = { store: this.store, blobs: this.blobs };
      file = derivedBlob(ports, { versions: [book.id], key }, make).finally(() => this.making.delete(name));
      this.making.set(name, file);
    }
    return file;
  }
}
