import { Inject, Injectable } from '@nestjs/common';
import {
  blobsOfVersion,
  type BookRecord,
  bookRecords,
  ENGLISH,
  type ErrorCode,
  isRereading,
  type JobOutcome,
  type JobRecord,
  jobRecords,
  NAMED_STEPS,
  type ProblemData,
  stepId,
  stepRecords,
  versionRecords,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import {
  ANY_REVISION,
  Log,
  Metrics,
  put,
  remove,
  retryWhileStale,
  Store,
  type Stored,
  type Write,
} from '@wordmill/platform';
import { Histogram } from 'prom-client';
import { Names } from '../catalogue/names';
import { keepAlive, Versions } from '../catalogue/versions';
import { idOfUpload, Jobs, RULES, withVersion } from './jobs';

const MOST_RESTARTS = 5;
const JOB_SECONDS_BUCKETS = [0.1, 0.5, 2, 10, 60, 300, 1800];
const MIXED_RELEASES: ProblemData = {
  code: 'analysis-failed',
  detail: 'The workers disagree on the token rules. Run one release of Wordmill, and upload the book again.',
};

type Analysed = Extract<JobOutcome, { version: unknown }>['version'];

/** The steps that can end a job well go with it, which spares their worker a commit. */
function lastSteps(job: string): Write[] {
  return NAMED_STEPS.map((step) => remove(stepRecords, stepId({ job, step }), ANY_REVISION));
}

/** Ends jobs: the name moves to the new version, or keeps its old one and records the cause. */
@Injectable()
export class JobEndings {
  private readonly seconds: Histogram<'outcome'>;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(Names) private readonly names: Names,
    @Inject(Versions) private readonly versions: Versions,
    @Inject(Log) private readonly log: Log,
    @Inject(Metrics) metrics: Metrics,
  ) {
    this.seconds = new Histogram({
      name: 'wordmill_analysis_seconds',
      help: 'Time from accepting a book to the end of its analysis, by outcome: ready, or an error code.',
      labelNames: ['outcome'],
      buckets: JOB_SECONDS_BUCKETS,
      registers: [metrics],
    });
  }

  /** Does nothing for a job that has ended or been cancelled, so it may be called twice. */
  async finish(id: string, outcome: JobOutcome): Promise<void> {
    await retryWhileStale(async () => {
      const job = await this.store.get(jobRecords, id);
      const record = job && (await this.store.get(bookRecords, job.value.book));
      if (!job || record?.value.pending !== id) return this.store.commit(...lastSteps(id));
      return (await this.end(job, record, outcome)) || 'stale';
    });
  }

  private async end(job: Stored<JobRecord>, record: Stored<BookRecord>, outcome: JobOutcome): Promise<boolean> {
    if ('version' in outcome) return this.succeed(job, record, outcome.version);
    const { plan, lanesDone, restarts = 0, ...upload } = job.value;
    if ('outdated' in outcome && restarts < MOST_RESTARTS) {
      return this.jobs.start(record, { ...upload, restarts: restarts + 1 }, isRereading(job.id));
    }
    const failure =
      'refusal' in outcome ? { ...outcome.refusal, code: outcome.refusal.code as ErrorCode } : MIXED_RELEASES;
    const { pending, current, ...rest } = record.value;
    const next =
      isRereading(job.id) && current
        ? { ...rest, current: { ...current, unreadable: { ...RULES, detail: failure.detail } } }
        : { ...rest, current, failure };
    if (!(await this.names.write(record.id, record, next, ...lastSteps(job.id)))) return false;
    this.observe(job.value, failure.code);
    this.log.warn(
      { book: record.id, ...failure },
      isRereading(job.id) ? 'a book could not be read again' : 'a book failed',
    );
    return true;
  }

  private async succeed(job: Stored<JobRecord>, record: Stored<BookRecord>, analysed: Analysed): Promise<boolean> {
    const { book, upload, options, uploadedAt } = job.value;
    const made = { id: idOfUpload(job.value, analysed), upload, options, builtIn: book === ENGLISH, ...analysed };
    const known = await this.store.get(versionRecords, made.id);
    const isKnown = known !== undefined && (await this.jobs.isWhole(known.value.version));
    const version = isKnown ? known.value.version : made;
    if (!isKnown) await this.jobs.demandBlobs(blobsOfVersion(made));
    const stored = isKnown ? keepAlive(known) : put(versionRecords, made.id, { version }, known?.revision);
    const next = withVersion(record.value, version, uploadedAt, isRereading(job.id));
    if (!(await this.names.write(book, record, next, stored, ...lastSteps(job.id)))) return false;
    this.versions.workAhead(book, version);
    this.log.debug({ book, ms: this.observe(job.value, 'ready') }, 'a book is ready');
    return true;
  }

  private observe({ acceptedAt }: JobRecord, outcome: string): number {
    const ms = this.clock.now() - acceptedAt;
    this.seconds.observe({ outcome }, ms / 1000);
    return ms;
  }
}
