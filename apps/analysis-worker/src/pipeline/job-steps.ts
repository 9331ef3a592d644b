import { Inject, Injectable } from '@nestjs/common';
import { type Counts, storeCounts } from '@wordmill/books';
import {
  type BookText,
  ENGLISH,
  type JobOutcome,
  type JobPlan,
  type JobRecord,
  jobRecords,
  libraryCalls,
  type PartRecord,
  partRecords,
  type Step,
  stepId,
  stepRecords,
} from '@wordmill/contracts';
import { Clock, type Refusal } from '@wordmill/kernel';
import { Blobs, Bus, type Write, put, Store, unavailable } from '@wordmill/platform';
import { TOKEN_RULES_VERSION } from '@wordmill/text';
import { BookReader } from './book-reader';
import type { Counted } from './counting.thread';
import { EarlyCounts } from './early-counts';
import type { Lease } from './lease';
import { PipelineSettings } from './pipeline-settings';
import { afterLane, firstSteps, planFor, sourcesOf, spanOf, successorOf } from './plan';
import { CountingThreads } from './threads';

/** A part lies in its record if it is this small, and its book is no larger than `INLINE_BOOK_BYTES`. */
const INLINE_PART_BYTES = 32 * 1024;
const INLINE_BOOK_BYTES = 64 * 2 ** 20;

/** A step in hand. */
export interface Attempt extends Step {
  readonly record: JobRecord;
  readonly lease: Lease;
}

/** The steps of a job. Each gives the steps that it made due. */
@Injectable()
export class JobSteps {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(BookReader) private readonly reader: BookReader,
    @Inject(EarlyCounts) private readonly early: EarlyCounts,
    @Inject(CountingThreads) private readonly threads: CountingThreads,
    @Inject(PipelineSettings) private readonly settings: PipelineSettings,
  ) {}

  async run(attempt: Attempt): Promise<Step[]> {
    const {
      step,
      record: { plan },
    } = attempt;
    if (step === 'prepare' || step === 'extract') return this.prepare(attempt);
    if (!plan) throw new Error('The job has no plan.');
    if (plan.tokenRules > TOKEN_RULES_VERSION) throw unavailable('analysis-worker', 'is of an earlier release');
    if (plan.tokenRules < TOKEN_RULES_VERSION) return this.finish(attempt, { outdated: true });
    if (step !== 'merge') return this.makePart(attempt, plan, step);
    const parts = await this.partsFor(attempt, plan, step);
    const counts = await this.threads.jobs.run('mergeAll', parts, { signal: attempt.lease.cancelled });
    return this.publish(attempt, plan.prepared, plan.ranges, counts);
  }

  private async prepare(attempt: Attempt): Promise<Step[]> {
    const { record, lease } = attempt;
    const text = await this.reader.read(record, lease.cancelled);
    if (!text.ok) return this.refuse(attempt, text.error);
    const plan = planFor(text.value, this.settings.WORDMILL_PART_BYTES, this.settings.WORDMILL_JOB_WINDOW);
    // Requests wait for `english`, so it takes the shortest way whatever the size of a range.
    if (plan.ranges === 1 || record.book === ENGLISH) {
      const counts = await this.threads.jobs.run('countWhole', text.value, { signal: lease.cancelled });
      return this.publish(attempt, text.value, 1, counts);
    }
    return this.advance(attempt, [], () => ({ plan, lanesDone: 0, next: firstSteps(plan) }));
  }

  /** Counts a range, or merges some parts into one. */
  private async makePart(attempt: Attempt, plan: JobPlan, step: number): Promise<Step[]> {
    const { job, record, lease } = attempt;
    const options = { signal: lease.cancelled };
    const early = step < plan.ranges && (await this.early.partOf(record, plan, spanOf(plan, step)));
    let part: PartRecord | undefined = early ? { blob: early } : undefined;
    if (!part) {
      const made = await (step < plan.ranges
        ? this.threads.jobs.run('count', { text: plan.prepared, span: spanOf(plan, step) }, options)
        : this.threads.jobs.run('mergeSome', await this.partsFor(attempt, plan, step), options));
      if (!made.ok) return this.refuse(attempt, made.error);
      const isInline = made.value.length <= INLINE_PART_BYTES && plan.prepared.text.size <= INLINE_BOOK_BYTES;
      part = isInline
        ? { inline: Buffer.from(made.value).toString('base64') }
        : { blob: await this.blobs.put(made.value) };
    }
    const result = put(partRecords, stepId(attempt), part, undefined);

    const successor = successorOf(plan, step);
    if (successor === undefined)
      return this.advance(attempt, [result], ({ lanesDone = 0 }) => afterLane(plan, step, lanesDone));
    const next = { job, step: successor };
    return (await lease.complete(() => [result, this.due(next)])) ? [next] : [];
  }

  private async partsFor({ job }: Attempt, plan: JobPlan, step: number | 'merge'): Promise<PartRecord[]> {
    const ids = sourcesOf(plan, step).map((source) => stepId({ job, step: source }));
    const parts = (await this.store.getMany(partRecords, ids)).flatMap((part) => part?.value ?? []);
    if (parts.length !== ids.length) throw new Error(`${parts.length} of ${ids.length} parts were found.`);
    return parts;
  }

  /** Completes a step that changes its job's record: the first, and the last of each lane. */
  private async advance(
    { job, lease }: Attempt,
    results: readonly Write[],
    edit: (now: JobRecord) => Partial<JobRecord> & { next: Step['step'][] },
  ): Promise<Step[]> {
    let steps: Step[] = [];
    const isDone = await lease.complete(async () => {
      const now = await this.store.get(jobRecords, job);
      steps = [];
      if (!now) return [];
      const { next, ...changed } = edit(now.value);
      steps = next.map((step) => ({ job, step }));
      return [
        ...results,
        put(jobRecords, job, { ...now.value, ...changed }, now.revision),
        ...steps.map((step) => this.due(step)),
      ];
    });
    return isDone ? steps : [];
  }

  private due(step: Step): Write {
    return put(stepRecords, stepId(step), { attempts: 0, dueAt: this.clock.now() }, undefined);
  }

  private async publish(attempt: Attempt, text: BookText, ranges: number, counts: Counted<Counts>): Promise<Step[]> {
    if (!counts.ok) return this.refuse(attempt, counts.error);
    const analysed = {
      ...text,
      ...(await storeCounts(counts.value, this.blobs)),
      tokenRules: TOKEN_RULES_VERSION,
      ranges,
    };
    const { upload, options, correction } = attempt.record;
    if (!correction) return this.finish(attempt, { version: analysed });
    const version = { ...analysed, id: attempt.job, upload, options, builtIn: false };
    const outline = await this.threads.asked.run(
      'carryOver',
      { version, correction },
      { signal: attempt.lease.cancelled },
    );
    return this.finish(attempt, { version: outline ? { ...analysed, outline, correction } : analysed });
  }

  private refuse(attempt: Attempt, { code, detail }: Refusal): Promise<Step[]> {
    return this.finish(attempt, code === 'unreadable-part' ? { outdated: true } : { refusal: { code, detail } });
  }

  private async finish({ job, lease }: Attempt, outcome: JobOutcome): Promise<Step[]> {
    await this.bus.call(libraryCalls.finish, { job, outcome });
    await lease.complete(() => []);
    return [];
  }
}
