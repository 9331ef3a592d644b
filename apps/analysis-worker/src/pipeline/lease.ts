import { jobRecords, MAX_STEP_ATTEMPTS, type Step, stepId, type StepRecord, stepRecords } from '@wordmill/contracts';
import type { Clock } from '@wordmill/kernel';
import { type Write, put, remove, retryWhileStale, type Store } from '@wordmill/platform';

/** How long after its worker's death a step is free again. */
const LEASE_MS = 5000;
const RENEW_EVERY_MS = 1250;
const RETRY_AFTER_MS = 1000;

/** Whether a worker may take a step. */
export function isFree({ attempts, leasedUntil = 0 }: StepRecord, now: number): boolean {
  return attempts < MAX_STEP_ATTEMPTS && leasedUntil <= now;
}

/**
 * A worker's hold on a step. It only saves work: every worker would get the same result, so the first to commit wins,
 * whether or not its lease has run out.
 */
export class Lease {
  private readonly id: string;
  private readonly canceller = new AbortController();
  private readonly ender = new AbortController();
  private readonly renewing: Promise<void>;

  private constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly step: Step,
  ) {
    this.id = stepId(step);
    this.renewing = this.keepRenewing();
  }

  /** Takes a step that is free. The attempt is counted first, so that it counts even if it kills this process. */
  static async take(store: Store, clock: Clock, step: Step): Promise<Lease | undefined> {
    const record = await store.get(stepRecords, stepId(step));
    if (!record || !isFree(record.value, clock.now())) return undefined;
    const { attempts, dueAt } = record.value;
    const taken = { attempts: attempts + 1, dueAt, leasedUntil: clock.now() + LEASE_MS };
    return (await store.commit(put(stepRecords, record.id, taken, record.revision)))
      ? new Lease(store, clock, step)
      : undefined;
  }

  /** Aborts when the work is no longer wanted: the book was deleted or replaced, or another worker finished it. */
  get cancelled(): AbortSignal {
    return this.canceller.signal;
  }

  /** Removes the step and makes its changes in one commit, unless it has been done. Says whether this call did it. */
  async complete(changes: () => Promise<readonly Write[]> | readonly Write[]): Promise<boolean> {
    await this.end();
    return retryWhileStale(async () => {
      const record = await this.store.get(stepRecords, this.id);
      if (!record) return false;
      return (await this.store.commit(remove(stepRecords, this.id, record.revision), ...(await changes()))) || 'stale';
    });
  }

  /** Lets the step be tried again shortly. An attempt that an outage spoilt gives no `lastError`, and does not count. */
  async giveBack(lastError: string | undefined): Promise<void> {
    await this.end();
    await this.store.update(stepRecords, this.id, (step) => {
      if (!step) return undefined;
      const attempts = Math.max(0, step.attempts - (lastError === undefined ? 1 : 0));
      return { attempts, dueAt: this.clock.now(), leasedUntil: this.clock.now() + RETRY_AFTER_MS, lastError };
    });
  }

  /** Stops renewing. */
  end(): Promise<void> {
    this.ender.abort();
    return this.renewing;
  }

  private async keepRenewing(): Promise<void> {
    const { signal } = this.ender;
    for (;;) {
      await this.clock.sleep(RENEW_EVERY_MS, signal);
      if (signal.aborted) return;
      // While the store is away the work goes on, and the next renewal tries again.
      await this.renew().catch(() => undefined);
    }
  }

  private async renew(): Promise<void> {
    const [job, record] = await Promise.all([
      this.store.get(jobRecords, this.step.job),
      this.store.get(stepRecords, this.id),
    ]);
    if (!job || !record) return this.canceller.abort();
    const renewed = { ...record.value, leasedUntil: this.clock.now() + LEASE_MS };
    await this.store.commit(put(stepRecords, this.id, renewed, record.revision));
  }
}
