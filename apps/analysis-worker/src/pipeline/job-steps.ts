import { Inject, Injectable } from '@nestjs/common';
import {
  type BookText,
  ENGLISH,
  type JobOutcome,
  type JobPlan,
  jobPrefix,
  type JobRecord,
  jobRecords,
  libraryCalls,
  type PartRecord,
  partRecords,
  type Step,
  stepId,
  stepRecords,
} from '@wordmill/contracts';
import type { Refusal } from '@wordmill/kernel';
import { Blobs, Bus, type Change, put, Store, unavailable } from '@wordmill/platform';
import { TOKEN_RULES_VERSION } from '@wordmill/text';
import { BookReader } from './book-reader';
import { CountingThreads } from './counting-threads';
import type { Counted, IndexFiles } from './counting.thread';
import type { Lease } from './lease';
import { PipelineSettings } from './pipeline-settings';
import { planFor, spanOf, successorOf } from './plan';

/** A part lies in its record if it is this small, and its book is no larger than `INLINE_BOOK_BYTES`. */
const INLINE_PART_BYTES = 32 * 1024;
const INLINE_BOOK_BYTES = 64 * 2 ** 20;

/** A step in hand. */
export interface Attempt extends Step {
  readonly record: JobRecord;
  readonly lease: Lease;
}

const due = (step: Step): Change => put(stepRecords, stepId(step), { attempts: 0, dueAt: Date.now() }, undefined);

/** The three steps of a job. Each gives the steps that it made due. */
@Injectable()
export class JobSteps {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(BookReader) private readonly reader: BookReader,
    @Inject(CountingThreads) private readonly threads: CountingThreads,
    @Inject(PipelineSettings) private readonly settings: PipelineSettings,
  ) {}

  async run(attempt: Attempt): Promise<Step[]> {
    const { step, record } = attempt;
    if (step === 'prepare') return this.prepare(attempt);
    if (!record.plan) throw new Error('The job has no plan.');
    if (record.plan.tokenRules > TOKEN_RULES_VERSION) throw unavailable('analysis-worker', 'is of an earlier release');
    if (record.plan.tokenRules < TOKEN_RULES_VERSION) return this.finish(attempt, { outdated: true });
    return step === 'merge' ? this.merge(attempt, record.plan) : this.count(attempt, record.plan, step);
  }

  private async prepare(attempt: Attempt): Promise<Step[]> {
    const { job, record, lease } = attempt;
    const text = await this.reader.read(record, lease.cancelled);
    if (!text.ok) return this.refuse(attempt, text.error);
    const plan = planFor(text.value, this.settings.WORDMILL_PART_BYTES, this.settings.WORDMILL_JOB_WINDOW);
    // Requests wait for `english`, so it takes the shortest way whatever the size of a range.
    if (plan.ranges === 1 || record.book === ENGLISH) {
      return this.publish(
        attempt,
        text.value,
        1,
        await this.threads.run('countWhole', text.value, { signal: lease.cancelled }),
      );
    }
    return this.advance(attempt, [], (now) => ({
      record: { ...now, plan, lanesDone: 0 },
      next: Array.from({ length: plan.lanes }, (_, step) => ({ job, step })),
    }));
  }

  private async count(attempt: Attempt, plan: JobPlan, range: number): Promise<Step[]> {
    const { job, lease } = attempt;
    const counted = await this.threads.run(
      'count',
      { text: plan.prepared, span: spanOf(plan, range) },
      { signal: lease.cancelled },
    );
    if (!counted.ok) return this.refuse(attempt, counted.error);
    const isInline = counted.value.length <= INLINE_PART_BYTES && plan.prepared.text.size <= INLINE_BOOK_BYTES;
    const part: PartRecord = isInline
      ? { inline: Buffer.from(counted.value).toString('base64') }
      : { blob: await this.blobs.put(counted.value) };
    const result = put(partRecords, stepId(attempt), part, undefined);

    const successor = successorOf(plan, range);
    if (successor !== undefined) {
      const next = { job, step: successor };
      return (await lease.complete(() => [result, due(next)])) ? [next] : [];
    }
    return this.advance(attempt, [result], (now) => {
      const lanesDone = (now.lanesDone ?? 0) + 1;
      return { record: { ...now, lanesDone }, next: lanesDone === plan.lanes ? [{ job, step: 'merge' }] : [] };
    });
  }

  private async merge(attempt: Attempt, { prepared, ranges }: JobPlan): Promise<Step[]> {
    const parts: PartRecord[] = [];
    for await (const { value } of this.store.all(partRecords, { prefix: jobPrefix(attempt.job) })) parts.push(value);
    if (parts.length !== ranges) throw new Error(`${parts.length} of ${ranges} parts were found.`);
    return this.publish(
      attempt,
      prepared,
      ranges,
      await this.threads.run('merge', parts, { signal: attempt.lease.cancelled }),
    );
  }

  /** Completes a step that changes its job's record: the first, and the last of each lane. */
  private async advance(
    { job, lease }: Attempt,
    results: readonly Change[],
    edit: (now: JobRecord) => { record: JobRecord; next: Step[] },
  ): Promise<Step[]> {
    let next: Step[] = [];
    const isDone = await lease.complete(async () => {
      const now = await this.store.get(jobRecords, job);
      const edited = now && edit(now.value);
      next = edited?.next ?? [];
      return edited ? [...results, put(jobRecords, job, edited.record, now.revision), ...next.map(due)] : [];
    });
    return isDone ? next : [];
  }

  private async publish(attempt: Attempt, text: BookText, ranges: number, files: Counted<IndexFiles>): Promise<Step[]> {
    if (!files.ok) return this.refuse(attempt, files.error);
    const { stats } = files.value;
    const [vocabulary, bloom] = await Promise.all([
      this.blobs.put(files.value.vocabulary),
      this.blobs.put(files.value.bloom),
    ]);
    return this.finish(attempt, {
      version: { ...text, tokenRules: TOKEN_RULES_VERSION, ranges, stats, vocabulary, bloom },
    });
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
