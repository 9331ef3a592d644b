import { Inject, Injectable } from '@nestjs/common';
import {
  type BookRecord,
  bookRecords,
  bookTopics,
  ENGLISH,
  jobRecords,
  libraryRevision,
  Problem,
  unknownBook,
} from '@wordmill/contracts';
import { ANY_REVISION, Bus, put, remove, Store, type Stored, type Write } from '@wordmill/platform';
import { LibrarySettings } from '../library-settings';

/** Goes into every commit that could change which books a choice stands for. */
export const revised = (): Write => put(libraryRevision, 'books', null, ANY_REVISION);

/** The id of the version that a name points to. Throws `unknown-book` or `book-not-ready`. */
export function currentOf(book: string, record: BookRecord | undefined): string {
  if (!record) throw unknownBook(book);
  if (record.current) return record.current.version;
  const state = record.failure ? `could not be read. ${record.failure.detail}` : 'is still being analysed.';
  throw new Problem('book-not-ready', `The book ${JSON.stringify(book)} ${state}`, { book });
}

/** Changes what names point to. Each change is one commit, so the last upload accepted wins. */
@Injectable()
export class Names {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(LibrarySettings) private readonly settings: LibrarySettings,
  ) {}

  /** The name's record, unless giving it a text is refused. */
  async admit(book: string, onlyIfNew: boolean): Promise<Stored<BookRecord> | undefined> {
    const record = await this.store.get(bookRecords, book);
    if (onlyIfNew && (record?.value.current ?? record?.value.pending)) {
      throw new Problem('book-exists', `There is a book named ${JSON.stringify(book)} already.`, { book });
    }
    const most = this.settings.WORDMILL_MAX_BOOKS;
    // The count takes in `english`.
    if (!record && book !== ENGLISH && (await this.store.count(bookRecords)) > most) {
      throw new Problem('library-full', `The library holds its limit of ${most} books (WORDMILL_MAX_BOOKS).`);
    }
    return record;
  }

  /**
   * Gives a name its next record, or none, unless it has changed since `before` was read. A job that it no longer
   * points to is cancelled: its steps and parts mean nothing without it, so workers and the sweep drop them.
   */
  async write(
    book: string,
    before: Stored<BookRecord> | undefined,
    next: BookRecord | undefined,
    ...also: readonly Write[]
  ): Promise<boolean> {
    const { revision, value: { pending } = {} } = before ?? {};
    const own = next ? put(bookRecords, book, next, revision) : remove(bookRecords, book, revision);
    const cancelled =
      pending === undefined || pending === next?.pending ? [] : [remove(jobRecords, pending, ANY_REVISION)];
    if (!(await this.store.commit(own, revised(), ...cancelled, ...also))) return false;
    this.bus.broadcast(bookTopics.changed, { name: book });
    return true;
  }
}
