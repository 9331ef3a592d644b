import { parentPort, workerData } from 'node:worker_threads';
import { WordTable } from '@wordmill/text';
import { countShare, type SharedFile } from './count-share';

/** A thread passes its words on when it has this many, so that only one vocabulary ever grows large. */
const MOST_WORDS = 200_000;

const table = new WordTable();

function passWordsOn(): void {
  const words = table.take();
  const buffers = [words.bytes, words.offsets, words.counts].map(({ buffer }) => buffer as ArrayBuffer);
  parentPort?.postMessage(words, buffers);
}

void countShare(workerData as SharedFile, table, () => {
  if (table.size > MOST_WORDS) passWordsOn();
}).then((share) => {
  passWordsOn();
  parentPort?.postMessage(share);
});
