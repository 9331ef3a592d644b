import { Inject, Injectable } from '@nestjs/common';
import { OpenBook } from '@wordmill/books';
import type { BookVersion } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import type { BloomFilter, VocabularyReader } from '@wordmill/lexicon';
import { Blobs, Lifecycle, Metrics } from '@wordmill/platform';
import { Gauge } from 'prom-client';
import { LookupSettings } from './lookup-settings';

const IDLE_MS = 10 * 60_000;
const IDLE_CHECK_MS = 60_000;
/** The objects around a book's filter and index, so that a great many tiny books count too. */
const BOOK_OVERHEAD_BYTES = 2048;

/** All that is kept in memory of one version of a book. */
type Dictionary = Readonly<{ bloom: BloomFilter; vocabulary: VocabularyReader }>;

interface Entry {
  readonly book: Promise<Dictionary>;
  bytes: number;
  usedAt: number;
}

/**
 * Opens books on demand, and closes those unused for longest when they are idle or exceed the memory budget. An open
 * book holds no file, so closing is forgetting, and a look-up that still has the book finishes undisturbed.
 */
@Injectable()
export class DictionaryManager {
  /** By version, least recently used first. */
  private readonly entries = new Map<string, Entry>();
  private bytes = 0;
  private readonly report: () => void;

  constructor(
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(LookupSettings) private readonly settings: LookupSettings,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Lifecycle) lifecycle: Lifecycle,
    @Inject(Metrics) metrics: Metrics,
  ) {
    const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers: [metrics] });
    const books = gauge('wordmill_dictionary_open_books', 'Books whose filter and index are in memory.');
    const bytes = gauge('wordmill_dictionary_open_bytes', 'The memory that the open books take.');
    this.report = () => {
      books.set(this.entries.size);
      bytes.set(this.bytes);
    };
    lifecycle.every(IDLE_CHECK_MS, 'closing idle books', () => {
      this.closeWhile(({ usedAt }) => clock.now() - usedAt > IDLE_MS);
      return Promise.resolve();
    });
  }

  /** Callers that come while a book is being opened share that work. A failure is not remembered. */
  open(version: BookVersion): Promise<Dictionary> {
    const entry = this.entries.get(version.id) ?? this.startOpening(version);
    entry.usedAt = this.clock.now();
    this.entries.delete(version.id);
    this.entries.set(version.id, entry);
    return entry.book;
  }

  private startOpening(version: BookVersion): Entry {
    const entry = { book: this.read(version), bytes: 0, usedAt: 0 };
    const isKept = (): boolean => this.entries.get(version.id) === entry;
    entry.book.then(
      ({ bloom, vocabulary }) => {
        if (!isKept()) return;
        entry.bytes = BOOK_OVERHEAD_BYTES + bloom.byteLength + vocabulary.byteLength;
        this.bytes += entry.bytes;
        // A book larger than the whole budget stays, or each look-up would read its filter again.
        this.closeWhile((other) => other !== entry && this.bytes > this.settings.WORDMILL_OPEN_BOOKS_MB * 2 ** 20);
      },
      () => isKept() && this.entries.delete(version.id),
    );
    return entry;
  }

  private async read(version: BookVersion): Promise<Dictionary> {
    const book = new OpenBook(version, this.blobs);
    const [bloom, vocabulary] = await Promise.all([book.bloom(), book.vocabulary()]);
    return { bloom, vocabulary };
  }

  private closeWhile(shouldClose: (oldest: Entry) => boolean): void {
    for (const [id, entry] of this.entries) {
      if (!shouldClose(entry)) break;
      this.entries.delete(id);
      this.bytes -= entry.bytes;
    }
    this.report();
  }
}
