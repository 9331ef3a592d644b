import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { versionIdOf } from '@wordmill/books';
import {
  type BlobRef,
  blobsOfVersion,
  type BookRecord,
  type BookVersion,
  ENGLISH,
  firstStepOf,
  isRereading,
  type JobRecord,
  jobRecords,
  queueOf,
  REREADING,
  stepId,
  stepRecords,
  versionRecords,
} from '@wordmill/contracts';
import { EXTRACTORS_VERSION } from '@wordmill/formats';
import { Clock } from '@wordmill/kernel';
import { Blobs, Bus, put, retryWhileStale, Store, type Stored, unavailable } from '@wordmill/platform';
import { TOKEN_RULES_VERSION } from '@wordmill/text';
import { Names } from '../catalogue/names';
import { keepAlive, Versions } from '../catalogue/versions';

/** A file that is to become a book. */
export type Upload = Omit<JobRecord, 'acceptedAt' | 'plan' | 'lanesDone' | 'correction'>;

/** The rules that this release reads and counts by. */
export const RULES = { tokenRules: TOKEN_RULES_VERSION, extractors: EXTRACTORS_VERSION } as const;

/** The id of the version that an upload becomes under some rules. */
export function idOfUpload(
  job: Upload & Pick<JobRecord, 'correction'>,
  { tokenRules, extractors }: Pick<BookVersion, 'tokenRules' | 'extractors'> = RULES,
): string {
  return versionIdOf({ ...job, builtIn: job.book === ENGLISH, tokenRules, extractors });
}

/** What a name holds once it has a new version. A failed replacement is still news after the old text is read again. */
export function withVersion(
  before: BookRecord | undefined,
  version: BookVersion,
  uploadedAt: number,
  isAgain: boolean,
): BookRecord {
  const { id, tokenRules, extractors } = version;
  const current = { version: id, tokenRules, extractors, uploadedAt };
  return { current, record: before?.record, failure: isAgain ? before?.failure : undefined };
}

/** Turns uploads into jobs for the workers. */
@Injectable()
export class Jobs {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Names) private readonly names: Names,
    @Inject(Versions) private readonly versions: Versions,
  ) {}

  /** Records an upload durably. It is ready at once if the same file has been analysed in the same way. */
  async accept(upload: Upload, onlyIfNew = false): Promise<void> {
    await this.demandBlobs([upload.upload]);
    await retryWhileStale(async () => {
      const record = await this.names.admit(upload.book, onlyIfNew);
      return (await this.isUnderWay(upload, record?.value)) || (await this.start(record, upload)) || 'stale';
    });
  }

  /**
   * Makes an upload the latest of its name, unless the name has changed since `record` was read. With `isAgain` it is
   * the stored one, and nobody sees it being read.
   */
  async start(record: Stored<BookRecord> | undefined, upload: Upload, isAgain = false): Promise<boolean> {
    const { book, uploadedAt } = upload;
    const { current, failure, record: fields } = record?.value ?? {};
    const [before] = await this.versions.byId(current ? [current.version] : []);
    const job = { ...upload, correction: before?.correction, acceptedAt: this.clock.now() };

    const known = await this.store.get(versionRecords, idOfUpload(job));
    if (known && (await this.isWhole(known.value.version))) {
      const next = withVersion(record?.value, known.value.version, uploadedAt, isAgain);
      return this.names.write(book, record, next, keepAlive(known));
    }

    // By time first, so that steps which have to be queued again keep their order.
    const id = `${isAgain ? REREADING : ''}${job.acceptedAt.toString(36)}-${randomBytes(9).toString('base64url')}`;
    const first = firstStepOf(id, job);
    const next = { current, pending: id, record: fields, failure: isAgain ? failure : undefined };
    const due = put(stepRecords, stepId(first), { attempts: 0, dueAt: job.acceptedAt }, undefined);
    if (!(await this.names.write(book, record, next, put(jobRecords, id, job, undefined), due))) return false;
    // The book is safe in the store; if the queue is away, the supervisor sees to it.
    this.bus.enqueue(queueOf(first), first).catch(() => undefined);
    return true;
  }

  /** Whether none of a version's blobs has been lost. */
  async isWhole(version: BookVersion): Promise<boolean> {
    return this.areStored(blobsOfVersion(version));
  }

  /** Nothing is acknowledged that this service cannot see. */
  async demandBlobs(refs: readonly BlobRef[]): Promise<void> {
    if (await this.areStored(refs)) return;
    throw unavailable('blob store', 'lacks what another service wrote: all need the same WORDMILL_DATA or S3_URL');
  }

  private async areStored(refs: readonly BlobRef[]): Promise<boolean> {
    const hashes = [...new Set(refs.map(({ hash }) => hash))];
    return !(await Promise.all(hashes.map((hash) => this.blobs.stat(hash)))).includes(undefined);
  }

  /** A client that repeats its upload should not send the analysis back to its start. */
  private async isUnderWay(upload: Upload, { pending }: BookRecord = {}): Promise<boolean> {
    const job = pending === undefined || isRereading(pending) ? undefined : await this.store.get(jobRecords, pending);
    return job !== undefined && idOfUpload({ ...job.value, correction: undefined }) === idOfUpload(upload);
  }
}
