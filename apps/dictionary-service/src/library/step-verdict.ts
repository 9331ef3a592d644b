import { MAX_STEP_ATTEMPTS, type Step, type StepRecord } from '@wordmill/contracts';

/** A step that has waited this long beside an empty queue has lost its message. */
const LOST_AFTER_MS = 2000;
/** A queue that is never empty says nothing, so a step is also queued again after this, and then twice this, … */
const STALLED_AFTER_MS = 120_000;

/** What a supervisor has done about a step since its record last changed. */
export interface Reminders {
  readonly count: number;
  readonly lastAt: number;
}

export type Verdict = 'leave' | 'requeue' | 'requeue-if-queue-is-empty' | 'fail';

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
  const work = { prepare: 'Reading the file', merge: 'Merging the counts' }[String(step)] ?? `Counting range ${step}`;
  return lastError === undefined
    ? `${work} was tried ${attempts} times, and the worker stopped before it was done. It may have run out of memory.`
    : `${work} was tried ${attempts} times, and failed: ${lastError}`;
}
