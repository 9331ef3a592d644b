import { Inject, Injectable } from '@nestjs/common';
import {
  type BookRecord,
  bookRecords,
  type BookVersion,
  Problem,
  unknownBook,
  versionRecords,
} from '@wordmill/contracts';
import { Cache, CACHE_POLICIES } from '@wordmill/lexicon';
import { Store, type Stored } from '@wordmill/platform';
import { Arrivals } from './arrivals';

const VERSIONS_CACHED = 4000;
// A version that is swept and made again keeps its id, but need not keep its blobs.
const CACHED_FOR_MS = 10_000;
const PATIENCE_MS = 12_000;

export function sweptVersion(): Problem {
  return new Problem('unknown-book', 'That text of the book has been deleted or replaced.');
}

function currentOf(book: string, record: BookRecord | undefined): string {
  if (!record) throw unknownBook(book);
  if (record.current) return record.current.version;
  const state = record.failure ? `could not be read. ${record.failure.detail}` : 'is still being analysed.';
  throw new Problem('book-not-ready', `The book ${JSON.stringify(book)} ${state}`, { book });
}

/** Finds versions. Names are read afresh every time; versions never change, so they are cached. */
@Injectable()
export class Catalogue {
  private readonly cached = new Cache<{ version: BookVersion; readAt: number }>(VERSIONS_CACHED, CACHE_POLICIES.lru);

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Arrivals) private readonly arrivals: Arrivals,
  ) {}

  /** The current version of each name, in order. Throws `unknown-book` or `book-not-ready`. */
  async resolve(names: readonly string[]): Promise<BookVersion[]> {
    const records = await this.records(names, PATIENCE_MS);
    return this.versions(names.map((name, i) => currentOf(name, records[i]?.value)));
  }

  /** Versions by id, in order. Throws `unknown-book` for one that has been swept. */
  async versions(ids: readonly string[]): Promise<BookVersion[]> {
    const now = Date.now();
    const found = ids.map((id) => {
      const entry = this.cached.get(id);
      return entry && now - entry.readAt < CACHED_FOR_MS ? entry.version : undefined;
    });
    if (found.every((version) => version !== undefined)) return found;
    return (await this.store.getMany(versionRecords, ids)).map((record) => {
      if (!record) throw sweptVersion();
      this.cached.set(record.id, { version: record.value.version, readAt: now });
      return record.value.version;
    });
  }

  /** The records of names, after a bounded wait for any book that the service itself is still loading. */
  async records(names: readonly string[], patienceMs: number): Promise<(Stored<BookRecord> | undefined)[]> {
    for (const deadline = Date.now() + patienceMs; ; await this.arrivals.pause()) {
      const records = await this.store.getMany(bookRecords, names);
      if (Date.now() >= deadline || !names.some((name, i) => this.arrivals.isAwaited(name, records[i]?.value))) {
        return records;
      }
    }
  }
}
