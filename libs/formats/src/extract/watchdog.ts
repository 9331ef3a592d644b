import { Worker } from 'node:worker_threads';

/** What the extractor says on standard error when it dies of its memory limit. V8 uses the same words for its heap. */
export const OUT_OF_MEMORY = 'out of memory';

const WATCH = `
  const { parent, memoryBytes } = require('node:worker_threads').workerData;
  const die = () => process.kill(process.pid, 'SIGKILL');
  setInterval(() => {
    try {
      process.kill(parent, 0);
    } catch {
      die();
    }
    if (process.memoryUsage.rss() <= memoryBytes) return;
    require('node:fs').writeSync(2, '${OUT_OF_MEMORY}');
    die();
  }, 50);
`;

/**
 * Ends this process when it outgrows `memoryBytes` or its parent is gone. It watches from a thread, since a parser may
 * never yield, and watches the whole process, since V8's own limit leaves out buffers.
 */
export function startWatchdog(memoryBytes: number): void {
  new Worker(WATCH, { eval: true, workerData: { parent: process.ppid, memoryBytes } }).unref();
}
