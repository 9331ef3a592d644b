import { parentPort, workerData } from 'node:worker_threads';
import { countShare, type Share } from './count-share';

void countShare(workerData as Share).then((part) => {
  parentPort?.postMessage(part, part.ok ? [part.value.buffer as ArrayBuffer] : []);
});
