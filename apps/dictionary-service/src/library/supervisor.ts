import { Inject, Injectable } from '@nestjs/common';
import { type Job, queueOf, stepOfId, type StepRecord, stepRecords } from '@wordmill/contracts';
import { Bus, Lifecycle, Log, remove, Store, type Stored } from '@wordmill/platform';
import { JobEndings } from './job-endings';
import { causeOfFailure, type Reminders, verdictOn } from './step-verdict';

const LOOK_EVERY_MS = 1000;
const QUEUED_AT_ONCE = 100;

/** The store is the truth and the queue a hint: this queues again what a dead worker or a lost queue left undone. */
@Injectable()
export class Supervisor {
  /** By the revision of the step's record. Forgetting them costs a duplicate message at most. */
  private reminders = new Map<string, Reminders>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(JobEndings) private readonly endings: JobEndings,
    @Inject(Log) private readonly log: Log,
    @Inject(Lifecycle) lifecycle: Lifecycle,
  ) {
    lifecycle.every(LOOK_EVERY_MS, 'supervising the analysis', () => this.look());
  }

  private async look(): Promise<void> {
    const depths = new Map<Job, number>();
    const isEmpty = async (queue: Job): Promise<boolean> => {
      if (!depths.has(queue)) depths.set(queue, await this.bus.depth(queue));
      return depths.get(queue) === 0;
    };
    const kept = new Map<string, Reminders>();
    const neglected: Stored<StepRecord>[] = [];
    for await (const record of this.store.all(stepRecords)) {
      const reminders = this.reminders.get(record.revision);
      if (reminders) kept.set(record.revision, reminders);
      const verdict = verdictOn(record.value, reminders, Date.now());
      if (verdict === 'fail') await this.giveUp(record);
      else if (verdict === 'requeue' || (verdict !== 'leave' && (await isEmpty(queueOf(stepOfId(record.id)))))) {
        neglected.push(record);
      }
    }
    this.reminders = kept;

    for (let at = 0; at < neglected.length; at += QUEUED_AT_ONCE) {
      await Promise.all(neglected.slice(at, at + QUEUED_AT_ONCE).map((record) => this.requeue(record)));
    }
    if (neglected.length > 0) this.log.info({ steps: neglected.length }, 'queued steps of the analysis again');
  }

  private async requeue({ id, revision }: Stored<StepRecord>): Promise<void> {
    const step = stepOfId(id);
    await this.bus.enqueue(queueOf(step), step);
    this.reminders.set(revision, { count: (this.reminders.get(revision)?.count ?? 0) + 1, lastAt: Date.now() });
  }

  private async giveUp({ id, revision, value }: Stored<StepRecord>): Promise<void> {
    const step = stepOfId(id);
    await this.endings.finish(step.job, { refusal: { code: 'analysis-failed', detail: causeOfFailure(step, value) } });
    await this.store.commit(remove(stepRecords, id, revision));
  }
}
