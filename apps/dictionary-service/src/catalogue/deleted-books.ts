import { Inject, Injectable } from '@nestjs/common';
import {
  type BookRecord,
  bookRecords,
  bookTopics,
  type DeletedBook,
  Problem,
  unknownBook,
  versionRecords,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import {
  ANY_REVISION,
  Bus,
  defineCollection,
  put,
  remove,
  retryWhileStale,
  Store,
  type Stored,
} from '@wordmill/platform';
import { LibrarySettings } from '../library-settings';
import { Names } from './names';
import { keepAlive } from './versions';

const DAY_MS = 24 * 3600_000;

export interface DeletedRecord extends Pick<BookRecord, 'record'> {
  readonly current: NonNullable<BookRecord['current']>;
  readonly deletedAt: number;
  readonly keptUntil: number;
}

/** By name: the book that last had it. The sweep spares its version, and removes it when its time is up. */
export const deletedRecords = defineCollection<DeletedRecord>({ name: 'deleted-books', format: 1 });

function notKept(book: string): Problem {
  return new Problem('unknown-book', `No deleted book named ${JSON.stringify(book)} is kept.`, { book });
}

/** Deletes books, and keeps them for a while so that they can be brought back. */
@Injectable()
export class DeletedBooks {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Names) private readonly names: Names,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(LibrarySettings) private readonly settings: LibrarySettings,
  ) {}

  /** A book that never had a text leaves nothing to bring back. Purging takes an earlier book of its name too. */
  async remove(book: string, purge: boolean): Promise<void> {
    await retryWhileStale(async () => {
      const stored = await this.store.get(bookRecords, book);
      if (!stored) return purge ? this.purge(book, unknownBook) : Promise.reject(unknownBook(book));
      const { current, record } = stored.value;
      const deletedAt = this.clock.now();
      const keptUntil = deletedAt + this.settings.WORDMILL_KEEP_DELETED_DAYS * DAY_MS;
      const also = [];
      if (purge) also.push(remove(deletedRecords, book, ANY_REVISION));
      else if (current && keptUntil > deletedAt) {
        also.push(put(deletedRecords, book, { current, record, deletedAt, keptUntil }, ANY_REVISION));
      }
      return (await this.names.write(book, stored, undefined, ...also)) || 'stale';
    });
  }

  async list(page: { after?: string; limit: number }): Promise<{ books: DeletedBook[]; next: string | null }> {
    const records = await this.store.list(deletedRecords, page);
    const books = records
      .filter(({ value }) => value.keptUntil > this.clock.now())
      .map(({ id, value: { deletedAt, keptUntil } }) => ({
        name: id,
        deletedAt: new Date(deletedAt).toISOString(),
        keptUntil: new Date(keptUntil).toISOString(),
      }));
    return { books, next: records.length === page.limit ? records.at(-1)!.id : null };
  }

  async restore(book: string, as: string): Promise<void> {
    await retryWhileStale(async () => {
      const deleted = await this.kept(book);
      const version = deleted && (await this.store.get(versionRecords, deleted.value.current.version));
      if (!deleted || !version) throw notKept(book);
      const { current, record } = deleted.value;
      const also = [remove(deletedRecords, book, deleted.revision), keepAlive(version)];
      return (await this.names.write(as, await this.names.admit(as, true), { current, record }, ...also)) || 'stale';
    });
  }

  async purge(book: string, refusal = notKept): Promise<void> {
    if (!(await this.kept(book))) throw refusal(book);
    await this.store.commit(remove(deletedRecords, book, ANY_REVISION));
    this.bus.broadcast(bookTopics.changed, { name: book });
  }

  private async kept(book: string): Promise<Stored<DeletedRecord> | undefined> {
    const deleted = await this.store.get(deletedRecords, book);
    return deleted && deleted.value.keptUntil > this.clock.now() ? deleted : undefined;
  }
}
