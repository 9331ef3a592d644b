import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import {
  analysisQueues,
  type BlobRef,
  type BookRecord,
  bookRecords,
  bookTopics,
  ENGLISH,
  type JobRecord,
  jobRecords,
  Problem,
  stepId,
  stepRecords,
  unknownBook,
  versionRecords,
} from '@wordmill/contracts';
import {
  ANY_REVISION,
  Blobs,
  Bus,
  type Change,
  put,
  remove,
  retryWhileStale,
  Store,
  type Stored,
  unavailable,
} from '@wordmill/platform';
import { TOKEN_RULES_VERSION } from '@wordmill/text';
import { LibrarySettings } from './library-settings';
import { keepAlive, versionIdOf } from './versions';

/** A file that is to become a book. */
export type Upload = Omit<JobRecord, 'acceptedAt' | 'plan' | 'lanesDone'>;

// By time first, so that steps which have to be queued again keep their order.
const newJobId = (): string => `${Date.now().toString(36)}-${randomBytes(9).toString('base64url')}`;

/** A job's steps and parts mean nothing without it; workers and the sweep drop them. */
function cancel(record: BookRecord | undefined): Change[] {
  return record?.pending === undefined ? [] : [remove(jobRecords, record.pending, ANY_REVISION)];
}

/** Adds, replaces and deletes books. Each is one commit, so the last upload accepted wins. */
@Injectable()
export class Library {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(LibrarySettings) private readonly settings: LibrarySettings,
  ) {}

  /** The name's record, unless an upload to it is refused. */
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

  /** Records an upload durably. It is ready at once if the same file has been analysed in the same way. */
  async accept(upload: Upload, onlyIfNew = false): Promise<void> {
    await this.demandBlobs([upload.upload]);
    await retryWhileStale(async () => {
      const record = await this.admit(upload.book, onlyIfNew);
      return (await this.isUnderWay(upload, record?.value)) || (await this.replace(record, upload)) || 'stale';
    });
  }

  /** Makes an upload the latest of its name, unless the name has changed since `record` was read. */
  async replace(record: Stored<BookRecord> | undefined, upload: Upload): Promise<boolean> {
    const { book, uploadedAt } = upload;
    const known = await this.store.get(versionRecords, versionIdOf(upload, TOKEN_RULES_VERSION));
    const first = { job: newJobId(), step: 'prepare' } as const;
    const name = (value: BookRecord): Change => put(bookRecords, book, value, record?.revision);
    const changes = known
      ? [name({ current: { version: known.id, tokenRules: TOKEN_RULES_VERSION, uploadedAt } }), keepAlive(known)]
      : [
          name({ current: record?.value.current, pending: first.job }),
          put(jobRecords, first.job, { ...upload, acceptedAt: Date.now() }, undefined),
          put(stepRecords, stepId(first), { attempts: 0, dueAt: Date.now() }, undefined),
        ];
    if (!(await this.store.commit(...changes, ...cancel(record?.value)))) return false;

    // The book is safe in the store; if the queue is away, the supervisor sees to it.
    if (!known) this.bus.enqueue(analysisQueues.books, first).catch(() => undefined);
    this.bus.broadcast(bookTopics.changed, { name: book });
    return true;
  }

  async remove(book: string): Promise<void> {
    await retryWhileStale(async () => {
      const record = await this.store.get(bookRecords, book);
      if (!record) throw unknownBook(book);
      return (await this.store.commit(remove(bookRecords, book, record.revision), ...cancel(record.value))) || 'stale';
    });
    this.bus.broadcast(bookTopics.changed, { name: book });
  }

  /** Nothing is acknowledged that this service cannot see. */
  async demandBlobs(refs: readonly BlobRef[]): Promise<void> {
    const found = await Promise.all(refs.map(({ hash }) => this.blobs.stat(hash)));
    if (found.includes(undefined)) {
      throw unavailable('blob store', 'lacks what another service wrote: all need the same WORDMILL_DATA or S3_URL');
    }
  }

  /** A client that repeats its upload should not send the analysis back to its start. */
  private async isUnderWay(upload: Upload, record: BookRecord | undefined): Promise<boolean> {
    const job = record?.pending === undefined ? undefined : await this.store.get(jobRecords, record.pending);
    return job !== undefined && versionIdOf(job.value, 0) === versionIdOf(upload, 0);
  }
}
