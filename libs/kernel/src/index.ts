export { Clock, ManualClock, systemClock } from './clock';
export { lazily } from './lazily';
export { ArrayQueue } from './queue/array-queue';
export { LinkedQueue } from './queue/linked-queue';
export { EmptyQueueError, FullQueueError, Queue } from './queue/queue';
export { fraction, pick, type Random, secureRandom, seededRandom, shuffled } from './random';
export { err, ok, type Refusal, refuse, type Result } from './result';
