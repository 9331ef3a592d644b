import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { ok, type Result } from '@wordmill/kernel';
import { threadFile } from '@wordmill/runtime';
import { PartMerger, refusalOf, type UnsortedWords, type WordTable } from '@wordmill/text';
import { orFail } from '../terminal/exit';
import { type Opener, type OpenText, withInput } from '../terminal/open-text';
import { progressBar } from '../terminal/progress-bar';
import type { ReadingFlags } from '../terminal/reading-flags';
import { countShare, type SharedFile, NOT_UTF8, RANGE_BYTES, rangeAt, type Share } from './count-share';

/** Less than this is counted before a thread has started and paid for its own vocabulary. */
const SMALLEST_SHARE = 24 * 2 ** 20;
const PROGRESS_MS = 100;

const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** A thread's share, once all its words are in `table`. */
function shareOf(worker: Worker, table: WordTable, { merging }: SharedFile): Promise<Result<Share>> {
  return new Promise((resolve, reject) => {
    worker.on('error', reject).on('message', (message: UnsortedWords | Result<Share>) => {
      try {
        if ('ok' in message) resolve(message);
        else table.addAll(message);
      } catch (error) {
        resolve(refusalOf(error));
      }
      if ('ok' in message) return;
      Atomics.store(merging, 0, 0);
      Atomics.notify(merging, 0);
    });
  });
}

async function countText({ name, path, start, end, language }: OpenText, threads: number): Promise<Result<PartMerger>> {
  const job: SharedFile = { path, body: { start, end }, language, taken: sharedNumber(), merging: sharedNumber() };
  const helpers = Math.max(0, Math.min(threads, Math.floor((end - start) / SMALLEST_SHARE)) - 1);
  const workers = Array.from({ length: helpers }, () => new Worker(threadFile('count-share'), { workerData: job }));
  const bar = progressBar(`Counting ${name}`);
  const redraw = setInterval(() => bar.update(Atomics.load(job.taken, 0) * RANGE_BYTES, end - start), PROGRESS_MS);
  try {
    const merger = new PartMerger();
    const counting = workers.map((worker) => shareOf(worker, merger.table, job));
    // A thread may fail before its turn to be awaited.
    void Promise.allSettled(counting);
    const ranges: Share = new Map();
    for (const pending of [countShare(job, merger.table), ...counting]) {
      const share = await pending;
      if (!share.ok) return share;
      for (const [index, totals] of share.value) ranges.set(index, totals);
    }
    for (let index = 0; index < ranges.size; index++) merger.addTotals(rangeAt(job.body, index), ranges.get(index)!);
    return ok(merger);
  } finally {
    clearInterval(redraw);
    bar.finish();
    for (const worker of workers) void worker.terminate();
  }
}

export type CountedText = Pick<OpenText, 'name' | 'language' | 'notices'> & Readonly<{ counted: PartMerger }>;

/** Nearly every file that begins as UTF-8 goes on so, and is then read only once. */
export const FIRST_TRY = { trustHead: true, onlyCounting: true } as const;

/** Counts a text that was opened with `FIRST_TRY`, on all cores if it is large. */
export async function countOpened(
  first: OpenText,
  open: Opener,
  threads = availableParallelism(),
): Promise<Result<CountedText>> {
  let text = first;
  let counted = await countText(text, threads);
  if (!counted.ok && counted.error.code === NOT_UTF8) {
    text = await open({ onlyCounting: true });
    counted = await countText(text, threads);
  }
  return counted.ok ? ok({ ...text, counted: counted.value }) : counted;
}

/** Counts a file of any format, or standard input. */
export function countFile(file: string | undefined, flags: ReadingFlags = {}, threads?: number): Promise<CountedText> {
  return withInput(file, flags, async (open) => orFail(await countOpened(await open(FIRST_TRY), open, threads)));
}
