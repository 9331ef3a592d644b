import { Inject, Injectable } from '@nestjs/common';
import {
  type Book,
  type BookRecord,
  bookRecords,
  type BookVersion,
  ENGLISH,
  findingsOf,
  jobPrefix,
  jobRecords,
  partRecords,
  Problem,
  provenanceOf,
  stepId,
  stepRecords,
} from '@wordmill/contracts';
import { retryWhileStale, Store, type Stored } from '@wordmill/platform';
import { Catalogue } from './catalogue';

// Within a call's time-out. With no worker running, `english` is then shown as it is.
const PATIENCE_MS = 3000;

type Standing = Pick<Book, 'status' | 'progress' | 'uploadedAt'>;

interface PageRequest {
  readonly prefix: string;
  readonly after?: string;
  readonly limit: number;
}

function factsOf(version: BookVersion): Partial<Book> {
  const { notices, stats, upload, format, encoding, language } = version;
  return { notices, stats, size: upload.size, format, encoding, language, ...provenanceOf(version) };
}

function settledStanding({ current }: BookRecord, version: BookVersion | undefined): Standing {
  if (!current || !version) return { status: 'failed', progress: { done: 0, total: 1 } };
  const progress = { done: version.ranges, total: version.ranges };
  return { status: 'ready', progress, uploadedAt: new Date(current.uploadedAt).toISOString() };
}

/** Shows books as the API does. */
@Injectable()
export class BookViews {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Catalogue) private readonly catalogue: Catalogue,
  ) {}

  /** `null` for a name that is no book. */
  async describe(names: readonly string[]): Promise<(Book | null)[]> {
    if (names.includes(ENGLISH)) await this.catalogue.records([ENGLISH], PATIENCE_MS);
    return this.viewsOf(names, await this.store.getMany(bookRecords, names));
  }

  async list(request: PageRequest): Promise<{ books: Book[]; next: string | null }> {
    const { records, next } = await this.page(request);
    const books = await this.viewsOf(
      records.map(({ id }) => id),
      records,
    );
    return { books: books.filter((book) => book !== null), next };
  }

  async readyBooks(
    request: PageRequest,
  ): Promise<{ books: { name: string; version: BookVersion; record: Book['record'] }[]; next: string | null }> {
    const { records, next } = await this.page(request);
    const ready = records.flatMap(({ id, value }) => (value.current ? [{ name: id, id: value.current.version }] : []));
    const versions = await this.catalogue.versions(ready.map(({ id }) => id));
    return { books: ready.map(({ name }, i) => ({ name, version: versions[i]!, record: {} })), next };
  }

  private async page({
    limit,
    ...selection
  }: PageRequest): Promise<{ records: Stored<BookRecord>[]; next: string | null }> {
    await this.catalogue.records([ENGLISH], PATIENCE_MS);
    const records = await this.store.list(bookRecords, { ...selection, limit: limit + 1 });
    return { records: records.slice(0, limit), next: records.length > limit ? records[limit - 1]!.id : null };
  }

  private viewsOf(names: readonly string[], records: (Stored<BookRecord> | undefined)[]): Promise<(Book | null)[]> {
    const afresh = async (name: string): Promise<Book | null | 'stale'> =>
      this.viewOf(await this.store.get(bookRecords, name));
    return Promise.all(
      names.map(async (name, i) => {
        const view = await this.viewOf(records[i]);
        return view === 'stale' ? retryWhileStale(() => afresh(name)) : view;
      }),
    );
  }

  /** `stale` if the book's job has ended since its record was read. */
  private async viewOf(record: Stored<BookRecord> | undefined): Promise<Book | null | 'stale'> {
    if (!record) return null;
    const { current, pending, failure } = record.value;
    const [version] = current ? await this.catalogue.versions([current.version]) : [];
    const standing = pending === undefined ? settledStanding(record.value, version) : await this.jobStanding(pending);
    if (!standing) return 'stale';
    return {
      name: record.id,
      ...standing,
      notices: [],
      findings: version ? findingsOf(version) : [],
      record: {},
      ...(version && factsOf(version)),
      ...(failure && { error: { status: Problem.from(failure).status, code: failure.code, detail: failure.detail } }),
      builtIn: record.id === ENGLISH,
    };
  }

  private async jobStanding(id: string): Promise<Standing | undefined> {
    // The job is read last: if it is still there, none of its parts had been swept.
    const [done, first] = await Promise.all([
      this.store.count(partRecords, { prefix: jobPrefix(id) }),
      this.store.get(stepRecords, stepId({ job: id, step: 'prepare' })),
    ]);
    const job = (await this.store.get(jobRecords, id))?.value;
    if (!job) return undefined;
    return {
      status: first?.value.leasedUntil === undefined && !job.plan ? 'queued' : 'analysing',
      progress: { done, total: job.plan?.ranges ?? 1 },
      uploadedAt: new Date(job.uploadedAt).toISOString(),
    };
  }
}
