import { parentPort, workerData } from 'node:worker_threads';
import { type UnsortedWords, type WordSink, WordTable } from '@wordmill/text';
import { countShare, type SharedFile } from './count-share';

/** A thread passes its words on when it has this many, so that only one vocabulary ever grows large. */
const MOST_WORDS = 200_000;

const file = workerData as SharedFile;
let table = new WordTable();
/** Used for one message after another. Memory that changed hands would be freed only much later. */
let shared = new SharedArrayBuffer(0);

function send({ size, bytes, offsets, counts }: UnsortedWords): void {
  while (Atomics.compareExchange(file.merging, 0, 0, 1) === 1) Atomics.wait(file.merging, 0, 1);
  const [offsetsAt, bytesAt] = [8 * size, 12 * size + 4];
  if (shared.byteLength < bytesAt + offsets[size]!) shared = new SharedArrayBuffer(2 * (bytesAt + offsets[size]!));
  const copy = {
    size,
    counts: new Float64Array(shared, 0, size),
    offsets: new Uint32Array(shared, offsetsAt, size + 1),
    bytes: new Uint8Array(shared, bytesAt, offsets[size]),
  };
  for (const key of ['counts', 'offsets', 'bytes'] as const) {
    copy[key].set({ counts, offsets, bytes }[key].subarray(0, copy[key].length));
  }
  parentPort?.postMessage(copy);
}

const sink: WordSink = {
  addAll: send,
  add(bytes, start, end, count) {
    table.add(bytes, start, end, count);
    if (table.size < MOST_WORDS) return;
    send(table.unsorted());
    table = new WordTable();
  },
};

void countShare(file, sink).then((share) => {
  send(table.unsorted());
  parentPort?.postMessage(share);
});
