import { Inject, Injectable } from '@nestjs/common';
import {
  bookTopics,
  type JobRecord,
  jobRecords,
  Problem,
  queueOf,
  type Step,
  stepId,
  stepRecords,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { ANY_REVISION, Bus, errorCode, errorMessage, Log, remove, Store } from '@wordmill/platform';
import { JobSteps } from './job-steps';
import { isFree, Lease } from './lease';

/** After this many attempts a step runs alone, so that one which kills its worker costs its neighbours no more. */
const SUSPECT_ATTEMPTS = 2;
const LONGEST_CAUSE = 300;

function isOutage(error: unknown): boolean {
  return error instanceof Problem && error.status === 503;
}

/** What a book's owner is told. A system error's message would show paths on the server. */
function causeOf(error: unknown): string {
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!isSystemError) return errorMessage(error).slice(0, LONGEST_CAUSE);
  return errorCode(error) === 'ENOSPC' ? "The worker's disk is full." : `The system said ${String(errorCode(error))}.`;
}

/** Lets work run side by side, or alone, in the order in which it came. */
export class Gate {
  private readonly running = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  run<T>(alone: boolean, work: () => Promise<T>): Promise<T> {
    const result = (alone ? Promise.all(this.running) : this.lastAlone).then(work);
    const ended: Promise<unknown> = result.catch(() => undefined).finally(() => this.running.delete(ended));
    this.running.add(ended);
    if (alone) this.lastAlone = ended;
    return result;
  }
}

/** Takes a message for what it is, a hint, and does the step if the store says that it is due and free. */
@Injectable()
export class StepRunner {
  private readonly gate = new Gate();
  private readonly inHand = new Set<string>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(JobSteps) private readonly steps: JobSteps,
    @Inject(Log) private readonly log: Log,
  ) {}

  async take(step: Step): Promise<void> {
    const id = stepId(step);
    if (this.inHand.has(id)) return;
    this.inHand.add(id);
    try {
      const state = await this.store.get(stepRecords, id);
      if (!state) return;
      const job = await this.store.get(jobRecords, step.job);
      if (!job) await this.store.commit(remove(stepRecords, id, ANY_REVISION));
      else if (isFree(state.value, this.clock.now())) {
        await this.gate.run(state.value.attempts >= SUSPECT_ATTEMPTS, () => this.attempt(step, job.value));
      }
    } catch (error) {
      // The step is still in the store, and the dictionary-service queues it again.
      if (!isOutage(error)) throw error;
    } finally {
      this.inHand.delete(id);
    }
  }

  private async attempt(step: Step, record: JobRecord): Promise<void> {
    const lease = await Lease.take(this.store, this.clock, step);
    if (!lease) return;
    const announce = (): void => this.bus.broadcast(bookTopics.progressed, { name: record.book });
    if (step.step === 'prepare' || step.step === 'extract') announce();
    try {
      for (const next of await this.steps.run({ ...step, record, lease })) {
        // Not awaited: the broker's confirmation takes longer than a small range does.
        this.bus.enqueue(queueOf(next), next).catch(() => undefined);
      }
      announce();
    } catch (err) {
      if (lease.cancelled.aborted) {
        await lease.complete(() => []);
        return;
      }
      this.log.warn({ err, book: record.book, step: step.step }, 'a step of the analysis failed');
      await lease.giveBack(isOutage(err) ? undefined : causeOf(err));
    }
  }
}
