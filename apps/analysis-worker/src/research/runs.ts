import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { type BlobRef, derivedRecords, Problem, type ProblemData, type ResearchOutcome } from '@wordmill/contracts';
import { ANY_REVISION, Blobs, defineCollection, Lifecycle, Log, put, remove, Store } from '@wordmill/platform';

export type Progress = Readonly<{ done: number; total: number }>;

/** How to work out an answer. Work with the same key gives the same answer, which is made from these book versions. */
export type Work = Readonly<{
  key: string;
  versions: readonly string[];
  isLong: boolean;
  perform(report: (progress: Progress) => void): Promise<Uint8Array | BlobRef>;
}>;

/** What other workers know of a run. Past `until` it is void: a worker that stops renewing it has died. */
type RunRecord = Readonly<
  { until: number } & ({ progress: Progress } | { answer: BlobRef } | { problem: ProblemData })
>;

type Run = { work: Work; progress: Progress; answer: Promise<Uint8Array | BlobRef>; isShared: boolean };

const records = defineCollection<RunRecord>({ name: 'research-runs', format: 1 });

/** A run that takes longer than this, or fills a blob, is recorded, so that no other worker repeats it and its answer is kept. */
const COSTLY_MS = 1000;
const RENEW_MS = 2000;
const LEASE_MS = 8000;
const ANSWER_KEPT_MS = 60 * 60_000;
const FORGET_EVERY_MS = 10 * 60_000;
const POLL_MS = 200;
const MOST_LONG_RUNS = 64;

const outcomeOf = (answer: Uint8Array | BlobRef): ResearchOutcome =>
  answer instanceof Uint8Array
    ? { status: 'answered', body: Buffer.from(answer).toString() }
    : { status: 'stored', blob: answer };

/** What a promise gives within `ms`, or else `undefined`. */
async function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  const timer = new AbortController();
  try {
    return await Promise.race([promise, sleep(Math.max(0, ms), undefined, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

/**
 * Work that may outlast the call that asked for it. Whoever asks again under the same key, on any worker, joins it or
 * gets its answer. Every answer can be worked out afresh, so a lost run costs only time.
 */
@Injectable()
export class Runs {
  private readonly running = new Map<string, Run>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Log) private readonly log: Log,
  ) {
    lifecycle.every(FORGET_EVERY_MS, 'forgetting old research answers', () => this.forgetVoid());
  }

  /** The answer if there is one within `patienceMs`, and else how far the work is. */
  async join(work: Work, patienceMs: number): Promise<ResearchOutcome> {
    const { key } = work;
    const deadline = Date.now() + patienceMs;
    while (!this.running.has(key)) {
      const elsewhere = await this.recorded(key);
      if (elsewhere === undefined) break;
      if (elsewhere.status !== 'working' || Date.now() + POLL_MS > deadline) return elsewhere;
      await sleep(POLL_MS);
    }
    const run = this.running.get(key) ?? this.start(work);
    const soon = await within(Math.min(COSTLY_MS, deadline - Date.now()), run.answer);
    if (!run.isShared && !(soon instanceof Uint8Array)) void this.share(run);
    const answer = soon ?? (await within(deadline - Date.now(), run.answer));
    return answer ? outcomeOf(answer) : { status: 'working', progress: run.progress };
  }

  private start(work: Work): Run {
    if (work.isLong && [...this.running.values()].filter((run) => run.work.isLong).length >= MOST_LONG_RUNS) {
      throw new Problem('too-many-scans', `A worker has ${MOST_LONG_RUNS} long questions in hand. Ask again shortly.`);
    }
    const run: Run = {
      work,
      progress: { done: 0, total: 1 },
      answer: Promise.resolve().then(() => work.perform((progress) => (run.progress = progress))),
      isShared: false,
    };
    const forget = (): void => {
      if (!run.isShared) this.running.delete(work.key);
    };
    run.answer.then(forget, forget);
    this.running.set(work.key, run);
    return run;
  }

  private async recorded(key: string): Promise<ResearchOutcome | undefined> {
    const stored = await this.store.get(records, key);
    if (!stored || stored.value.until < Date.now()) return undefined;
    const { value: record, revision } = stored;
    if ('progress' in record) return { status: 'working', progress: record.progress };
    if ('answer' in record) return (await this.blobs.stat(record.answer.hash)) && outcomeOf(record.answer);
    await this.store.commit(remove(records, key, revision));
    throw Problem.from(record.problem);
  }

  /** Keeps a run's record up to date until it has ended. */
  private async share(run: Run): Promise<void> {
    const { key, versions } = run.work;
    run.isShared = true;
    const write = async (record: RunRecord): Promise<void> => {
      const derived = 'answer' in record ? [{ versions, blob: record.answer, madeAt: Date.now() }] : [];
      const keep = derived.map((value) => put(derivedRecords, key, value, ANY_REVISION));
      // A record that cannot be written costs no more than a repeat of the work.
      await this.store.commit(put(records, key, record, ANY_REVISION), ...keep).catch(() => undefined);
    };
    const ending = this.endingOf(run);
    let last: RunRecord | undefined;
    while (!last) {
      await write({ progress: run.progress, until: Date.now() + LEASE_MS });
      last = await within(RENEW_MS, ending);
    }
    await write(last);
    this.running.delete(key);
  }

  private async endingOf(run: Run): Promise<RunRecord> {
    try {
      const answer = await run.answer;
      const blob = answer instanceof Uint8Array ? await this.blobs.put(answer) : answer;
      return { answer: blob, until: Date.now() + ANSWER_KEPT_MS };
    } catch (err) {
      // After a stop or an outage the next to ask should start again, not be told of old trouble.
      const isPassing = this.lifecycle.stopping.aborted || (err instanceof Problem && err.status === 503);
      if (isPassing) return { progress: run.progress, until: 0 };
      if (err instanceof Problem) return { problem: err.toJSON(), until: Date.now() + LEASE_MS };
      this.log.error({ err }, 'a research question failed');
      const problem = new Problem('internal-error', 'A worker failed on this question; its log says why.');
      return { problem: problem.toJSON(), until: Date.now() + LEASE_MS };
    }
  }

  private async forgetVoid(): Promise<void> {
    for await (const { id, revision, value } of this.store.all(records)) {
      if (value.until > Date.now()) continue;
      await this.store.commit(remove(records, id, revision), remove(derivedRecords, id, ANY_REVISION));
    }
  }
}
