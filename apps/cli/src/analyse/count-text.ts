import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { ok, type Result } from '@wordmill/kernel';
import { threadFile } from '@wordmill/runtime';
import { PartMerger } from '@wordmill/text';
import { orFail } from '../terminal/exit';
import { type OpenText, withInput } from '../terminal/open-text';
import { progressBar } from '../terminal/progress-bar';
import type { ReadingFlags } from '../terminal/reading-flags';
import { countShare, NOT_UTF8, type Share } from './count-share';

/** Less than this is counted before a thread has started. */
const SMALLEST_SHARE = 16 * 2 ** 20;
const PROGRESS_MS = 100;

function sharesOf({ path, start, end, language }: OpenText, threads: number, progress: BigInt64Array): Share[] {
  const count = Math.max(1, Math.min(threads, Math.floor((end - start) / SMALLEST_SHARE)));
  const edge = (index: number): number => start + Math.round(((end - start) * index) / count);
  return Array.from({ length: count }, (_, i) => {
    return { path, body: { start, end }, range: { start: edge(i), end: edge(i + 1) }, language, progress };
  });
}

async function countText(text: OpenText, threads: number): Promise<Result<PartMerger>> {
  const progress = new BigInt64Array(new SharedArrayBuffer(8));
  const [own, ...others] = sharesOf(text, threads, progress);
  const workers = others.map((workerData) => new Worker(threadFile('count-share'), { workerData }));
  const bar = progressBar(`Counting ${text.name}`);
  const redraw = setInterval(() => bar.update(Number(Atomics.load(progress, 0)), text.end - text.start), PROGRESS_MS);
  try {
    const counting = workers.map(async (worker) => ((await once(worker, 'message')) as [Result<Uint8Array>])[0]);
    // A thread may fail before its turn to be awaited.
    void Promise.allSettled(counting);
    const merger = new PartMerger();
    for (const pending of [countShare(own!), ...counting]) {
      const part = await pending;
      const added = part.ok ? merger.add(part.value) : part;
      if (!added.ok) return added;
    }
    return ok(merger);
  } finally {
    clearInterval(redraw);
    bar.finish();
    for (const worker of workers) void worker.terminate();
  }
}

export type CountedText = Pick<OpenText, 'name' | 'language' | 'notices'> & Readonly<{ counted: PartMerger }>;

/** Counts a file of any format, or standard input, on all cores if it is large. */
export function countFile(
  file: string | undefined,
  flags: ReadingFlags = {},
  threads = availableParallelism(),
): Promise<CountedText> {
  return withInput(file, flags, async (open) => {
    // Nearly every file that begins as UTF-8 goes on so, and is then read only once.
    let text = await open({ trustHead: true });
    let counted = await countText(text, threads);
    if (!counted.ok && counted.error.code === NOT_UTF8) {
      text = await open();
      counted = await countText(text, threads);
    }
    return { ...text, counted: orFail(counted) };
  });
}
