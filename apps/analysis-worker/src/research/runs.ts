import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import {
  type BlobRef,
  derivedRecords,
  Problem,
  type ProblemData,
  type ResearchOutcome,
  researchTopics,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import {
  ANY_REVISION,
  Blobs,
  Bus,
  defineCollection,
  Lifecycle,
  Log,
  put,
  remove,
  StalledWork,
  Store,
  type Write,
} from '@wordmill/platform';

/** How to work out an answer. Work with the same key gives the same answer, which is made from these book versions. */
export type Work = Readonly<{
  key: string;
  versions: readonly string[];
  steps: number;
  perform(signal: AbortSignal, onStep: () => void): Promise<string | BlobRef>;
}>;

type Progress = { done: number; readonly total: number };

/** What other workers know of a run. Past `until` it is void: a worker that stops renewing it has died. */
type RunRecord = Readonly<
  { until: number } & ({ progress: Progress } | { answer: BlobRef } | { problem: ProblemData })
>;

type Run = Readonly<{ progress: Progress; callers: Set<string>; stopper: AbortController }>;

const records = defineCollection<RunRecord>({ name: 'research-runs', format: 1 });

const RENEW_MS = 2000;
const LEASE_MS = 8000;
const ANSWER_KEPT_MS = 60 * 60_000;
const FORGET_EVERY_MS = 60_000;
const MOST_RUNS = 64;

/**
 * Long questions, which outlast the call that asked. Whoever asks again under the same key, on any worker, hears how
 * far the run is or gets its answer. Every answer can be worked out afresh, so a lost run costs only time.
 */
@Injectable()
export class Runs implements OnModuleInit {
  private readonly running = new Map<string, Run>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Log) private readonly log: Log,
    @Inject(StalledWork) stalled: StalledWork,
  ) {
    stalled.watch({
      name: 'research runs',
      records,
      lookEveryMs: FORGET_EVERY_MS,
      isStalled: ({ value }, now) => value.until < now,
      // Whoever still wants the answer asks again, which starts it afresh.
      resume: async ({ id, revision }) => {
        await store.commit(remove(records, id, revision), remove(derivedRecords, id, ANY_REVISION));
      },
    });
  }

  async onModuleInit(): Promise<void> {
    await this.bus.subscribe(researchTopics.waiting, ({ run: key, caller, hasGone }) => {
      const run = this.running.get(key);
      if (!hasGone) run?.callers.add(caller);
      else if (run?.callers.delete(caller) && run.callers.size === 0) run.stopper.abort();
    });
  }

  /** What is known of a run, if there is or lately was one. Its failure is thrown, once. */
  async outcomeOf(key: string): Promise<ResearchOutcome | undefined> {
    const run = this.running.get(key);
    if (run) return { status: 'working', run: key, progress: run.progress };
    const stored = await this.store.get(records, key);
    if (!stored || stored.value.until < this.clock.now()) return undefined;
    const { value: record, revision } = stored;
    if ('progress' in record) return { status: 'working', run: key, progress: record.progress };
    if ('answer' in record)
      return (await this.blobs.stat(record.answer.hash)) && { status: 'stored', blob: record.answer };
    await this.store.commit(remove(records, key, revision));
    throw Problem.from(record.problem);
  }

  /** Starts a run, unless this worker has it already. */
  start(work: Work): ResearchOutcome {
    let run = this.running.get(work.key);
    if (!run) {
      if (this.running.size >= MOST_RUNS) {
        throw new Problem('too-many-scans', `A worker has ${MOST_RUNS} long questions in hand. Ask again shortly.`);
      }
      run = { progress: { done: 0, total: work.steps }, callers: new Set(), stopper: new AbortController() };
      this.running.set(work.key, run);
      void this.see(work, run);
    }
    return { status: 'working', run: work.key, progress: run.progress };
  }

  /** Keeps a run's record up to date until it has ended, and then says so. */
  private async see(work: Work, run: Run): Promise<void> {
    const { key } = work;
    const ended = new AbortController();
    const ending = this.endingOf(work, run).finally(() => ended.abort());
    // A record that cannot be written costs no more than a repeat of the work.
    const write = (...writes: Write[]): Promise<boolean> => this.store.commit(...writes).catch(() => false);
    while (!ended.signal.aborted) {
      await write(put(records, key, { progress: run.progress, until: this.clock.now() + LEASE_MS }, ANY_REVISION));
      await this.clock.sleep(RENEW_MS, ended.signal);
    }
    const isRecorded = await write(...(await ending));
    this.running.delete(key);
    if (isRecorded) this.bus.broadcast(researchTopics.ended, { run: key });
  }

  private async endingOf({ key, versions, perform }: Work, { progress, stopper }: Run): Promise<Write[]> {
    try {
      const answer = await perform(stopper.signal, () => progress.done++);
      const blob = typeof answer === 'string' ? await this.blobs.put(Buffer.from(answer)) : answer;
      const madeAt = this.clock.now();
      return [
        put(records, key, { answer: blob, until: madeAt + ANSWER_KEPT_MS }, ANY_REVISION),
        put(derivedRecords, key, { versions, blob, madeAt }, ANY_REVISION),
      ];
    } catch (err) {
      // After a stop the next to ask should start again, not be told of old trouble.
      if (stopper.signal.aborted || this.lifecycle.stopping.aborted) return [remove(records, key, ANY_REVISION)];
      if (!(err instanceof Problem)) this.log.error({ err }, 'a research question failed');
      const problem =
        err instanceof Problem
          ? err
          : new Problem('internal-error', 'A worker failed on this question; its log says why.');
      return [put(records, key, { problem: problem.toJSON(), until: this.clock.now() + LEASE_MS }, ANY_REVISION)];
    }
  }
}
