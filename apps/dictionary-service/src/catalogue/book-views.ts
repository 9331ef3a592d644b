import { Inject, Injectable } from '@nestjs/common';
import {
  type Book,
  type BookRecord,
  type BookVersion,
  ENGLISH,
  findingsOf,
  firstStepOf,
  isRereading,
  jobPrefix,
  jobRecords,
  partRecords,
  Problem,
  provenanceOf,
  stepId,
  stepRecords,
} from '@wordmill/contracts';
import { retryWhileStale, Store } from '@wordmill/platform';
import { Catalogue, type Entry, type Selection } from './catalogue';

type Standing = Pick<Book, 'status' | 'progress' | 'uploadedAt'>;

function factsOf(version: BookVersion, { current }: BookRecord): Partial<Book> {
  const { stats, upload, format, encoding, language } = version;
  const findings = [...findingsOf(version)];
  if (current?.unreadable) {
    const detail = `This release could not read the file again, so its earlier counts stand. ${current.unreadable.detail}`;
    findings.push({ code: 'not-read-again', detail });
  }
  const notices = findings.map(({ detail }) => detail);
  return { notices, findings, stats, size: upload.size, format, encoding, language, ...provenanceOf(version) };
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
    return this.viewsOf(await this.catalogue.entries(names));
  }

  async list(selection: Selection): Promise<{ books: Book[]; next: string | null }> {
    const { entries, next } = await this.catalogue.page(selection);
    return { books: (await this.viewsOf(entries)).filter((book) => book !== null), next };
  }

  private viewsOf(entries: readonly (Entry | undefined)[]): Promise<(Book | null)[]> {
    const afresh = async (name: string): Promise<Book | null | 'stale'> =>
      this.viewOf((await this.catalogue.entries([name]))[0]);
    return Promise.all(
      entries.map(async (entry) => {
        const view = await this.viewOf(entry);
        return view === 'stale' ? retryWhileStale(() => afresh(entry!.stored.id)) : view;
      }),
    );
  }

  /** `stale` if the book's job has ended since its record was read. */
  private async viewOf(entry: Entry | undefined): Promise<Book | null | 'stale'> {
    if (!entry) return null;
    const { stored, version, record } = entry;
    const { pending, failure } = stored.value;
    const isSettled = pending === undefined || isRereading(pending);
    const standing = isSettled ? settledStanding(stored.value, version) : await this.jobStanding(pending);
    if (!standing) return 'stale';
    return {
      name: stored.id,
      ...standing,
      notices: [],
      findings: [],
      record,
      ...(version && factsOf(version, stored.value)),
      ...(failure && { error: { status: Problem.from(failure).status, code: failure.code, detail: failure.detail } }),
      builtIn: stored.id === ENGLISH,
    };
  }

  private async jobStanding(id: string): Promise<Standing | undefined> {
    let job = (await this.store.get(jobRecords, id))?.value;
    if (!job) return undefined;
    const uploadedAt = new Date(job.uploadedAt).toISOString();
    if (!job.plan) {
      const first = (await this.store.get(stepRecords, stepId(firstStepOf(id, job))))?.value;
      const status = first && first.leasedUntil === undefined ? 'queued' : 'analysing';
      return { status, progress: { done: 0, total: 1 }, uploadedAt };
    }
    const parts = await this.store.count(partRecords, { prefix: jobPrefix(id) });
    // If the job is still there, none of its parts had been swept. Those past its ranges are merged ones.
    job = (await this.store.get(jobRecords, id))?.value;
    const total = job?.plan?.ranges;
    return total === undefined
      ? undefined
      : { status: 'analysing', progress: { done: Math.min(parts, total), total }, uploadedAt };
  }
}
