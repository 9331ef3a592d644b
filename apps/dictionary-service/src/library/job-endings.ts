import { Inject, Injectable } from '@nestjs/common';
import {
  type BookRecord,
  bookRecords,
  bookTopics,
  ENGLISH,
  type ErrorCode,
  type JobOutcome,
  type JobRecord,
  jobRecords,
  type ProblemData,
  stepId,
  stepRecords,
  versionRecords,
} from '@wordmill/contracts';
import {
  ANY_REVISION,
  Bus,
  type Change,
  Log,
  Metrics,
  put,
  remove,
  retryWhileStale,
  Store,
  type Stored,
} from '@wordmill/platform';
import { Histogram } from 'prom-client';
import { Library } from './library';
import { keepAlive, versionIdOf } from './versions';

const MOST_RESTARTS = 5;
const JOB_SECONDS_BUCKETS = [0.1, 0.5, 2, 10, 60, 300, 1800];
const MIXED_RELEASES: ProblemData = {
  code: 'analysis-failed',
  detail: 'The workers disagree on the token rules. Run one release of Wordmill, and upload the book again.',
};

type Analysed = Extract<JobOutcome, { version: unknown }>['version'];

/** Ends jobs: the name moves to the new version, or keeps its old one and records the cause. */
@Injectable()
export class JobEndings {
  private readonly seconds: Histogram<'outcome'>;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Library) private readonly library: Library,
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

  private end(job: Stored<JobRecord>, record: Stored<BookRecord>, outcome: JobOutcome): Promise<boolean> {
    if ('version' in outcome) return this.succeed(job, record, outcome.version);
    const { plan, lanesDone, restarts = 0, ...upload } = job.value;
    if ('outdated' in outcome && restarts < MOST_RESTARTS) {
      return this.library.replace(record, { ...upload, restarts: restarts + 1 });
    }
    const failure =
      'refusal' in outcome ? { ...outcome.refusal, code: outcome.refusal.code as ErrorCode } : MIXED_RELEASES;
    return this.close(job, record, { current: record.value.current, failure }, []);
  }

  private async succeed(job: Stored<JobRecord>, record: Stored<BookRecord>, analysed: Analysed): Promise<boolean> {
    const { book, upload, options, uploadedAt } = job.value;
    const { tokenRules, text, vocabulary, bloom } = analysed;
    const id = versionIdOf(job.value, tokenRules);
    const known = await this.store.get(versionRecords, id);
    if (!known) await this.library.demandBlobs([text, vocabulary, bloom]);
    const version = { id, upload, options, builtIn: book === ENGLISH, ...analysed };
    const stored = known ? keepAlive(known) : put(versionRecords, id, { version }, undefined);
    return this.close(job, record, { current: { version: id, tokenRules, uploadedAt } }, [stored]);
  }

  private async close(
    job: Stored<JobRecord>,
    record: Stored<BookRecord>,
    next: BookRecord,
    also: Change[],
  ): Promise<boolean> {
    const { book } = job.value;
    const changes = [put(bookRecords, book, next, record.revision), remove(jobRecords, job.id, ANY_REVISION)];
    if (!(await this.store.commit(...changes, ...lastSteps(job.id), ...also))) return false;

    const outcome = next.failure?.code ?? 'ready';
    const ms = Date.now() - job.value.acceptedAt;
    this.seconds.observe({ outcome }, ms / 1000);
    if (next.failure) this.log.warn({ book, ...next.failure }, 'a book failed');
    else this.log.debug({ book, ms }, 'a book is ready');
    this.bus.broadcast(bookTopics.changed, { name: book });
    return true;
  }
}

/** The steps that can end a job well go with it, which spares their worker a commit. */
function lastSteps(job: string): Change[] {
  return (['prepare', 'merge'] as const).map((step) => remove(stepRecords, stepId({ job, step }), ANY_REVISION));
}
