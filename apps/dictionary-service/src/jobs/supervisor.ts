import { Inject, Injectable } from '@nestjs/common';
import {
  MAX_STEP_ATTEMPTS,
  queueOf,
  type Step,
  stepOfId,
  type StepRecord,
  stepRecords,
  type WorkQueue,
} from '@wordmill/contracts';
import { Bus, type Reminders, remove, StalledWork, Store, type Stored } from '@wordmill/platform';
import { JobEndings } from './job-endings';

/** A step that has waited this long beside an empty queue has lost its message. */
const LOST_AFTER_MS = 2000;
/** A queue that is never empty says nothing, so a step is also queued again after this, and then twice this, … */
const STALLED_AFTER_MS = 120_000;
/** One look asks the broker about each queue once. */
const DEPTH_KNOWN_MS = 500;

type Verdict = 'leave' | 'requeue' | 'requeue-if-queue-is-empty' | 'fail';

/** What is to be done about a step. A second message for it does no harm, so this errs towards sending one. */
export function verdictOn(step: StepRecord, reminders: Reminders | undefined, now: number): Verdict {
  if (step.leasedUntil !== undefined && step.leasedUntil > now) return 'leave';
  if (step.attempts >= MAX_STEP_ATTEMPTS) return 'fail';
  if (step.leasedUntil !== undefined && !reminders) return 'requeue';
  const waited = now - (reminders?.lastAt ?? step.dueAt);
  if (waited >= STALLED_AFTER_MS * 2 ** (reminders?.count ?? 0)) return 'requeue';
  return waited >= LOST_AFTER_MS ? 'requeue-if-queue-is-empty' : 'leave';
}

/** Why a step was given up, for its book's error. */
export function causeOfFailure({ step }: Step, { attempts, lastError }: StepRecord): string {
  const work =
    typeof step === 'number' ? `Counting range ${step}` : step === 'merge' ? 'Merging the counts' : 'Reading the file';
  return lastError === undefined
    ? `${work} was tried ${attempts} times, and the worker stopped before it was done. It may have run out of memory.`
    : `${work} was tried ${attempts} times, and failed: ${lastError}`;
}

/** Queues again the steps that a dead worker or a lost queue left undone, and fails a book whose step cannot be done. */
@Injectable()
export class Supervisor {
  private readonly depths = new Map<WorkQueue, { depth: number; at: number }>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(JobEndings) private readonly endings: JobEndings,
    @Inject(StalledWork) stalled: StalledWork,
  ) {
    stalled.watch({
      name: 'steps of the analysis',
      records: stepRecords,
      isStalled: ({ id, value }, now, reminders) => {
        const verdict = verdictOn(value, reminders, now);
        return verdict === 'requeue-if-queue-is-empty' ? this.isEmpty(queueOf(stepOfId(id)), now) : verdict !== 'leave';
      },
      resume: (record) => this.resume(record),
    });
  }

  private async isEmpty(queue: WorkQueue, now: number): Promise<boolean> {
    let known = this.depths.get(queue);
    if (!known || now - known.at > DEPTH_KNOWN_MS)
      this.depths.set(queue, (known = { depth: await this.bus.depth(queue), at: now }));
    return known.depth === 0;
  }

  private async resume({ id, revision, value }: Stored<StepRecord>): Promise<void> {
    const step = stepOfId(id);
    if (value.attempts < MAX_STEP_ATTEMPTS) return this.bus.enqueue(queueOf(step), step);
    await this.endings.finish(step.job, { refusal: { code: 'analysis-failed', detail: causeOfFailure(step, value) } });
    await this.store.commit(remove(stepRecords, id, revision));
  }
}
