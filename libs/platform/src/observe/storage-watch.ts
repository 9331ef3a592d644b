import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { randomBytes } from 'node:crypto';
import { type StoragePart, storageFullTopic } from '@wordmill/contracts';
import type { Clock } from '@wordmill/kernel';
import { Gauge } from 'prom-client';
import type { Blobs } from '../blobs';
import type { Bus } from '../bus/bus';
import { STORAGE_FULL_CHANNEL } from '../outage';
import type { Lifecycle } from '../service/lifecycle';
import { defineCollection } from '../store/collection';
import type { Store } from '../store/store';
import { ANY_REVISION, put, remove } from '../store/writes';
import type { Log } from './log';
import type { Metrics } from './metrics';

const LOOK_EVERY_MS = 5000;
/** A refused upload gives its room back, so a small write that works just afterwards proves little. */
const QUIET_MS = 60_000;
const TRIAL_BYTES = 256 * 1024;

const trials = defineCollection<string>({ name: 'write-trials', format: 1 });

/** Each writes something and deletes it again, and throws if it cannot. */
export const tryWriting: Readonly<Record<StoragePart, (storage: { store: Store; blobs: Blobs }) => Promise<void>>> = {
  async store({ store }) {
    await store.commit(put(trials, 'trial', 'x'.repeat(TRIAL_BYTES), ANY_REVISION));
    await store.commit(remove(trials, 'trial', ANY_REVISION));
  },
  async blobs({ blobs }) {
    const bytes = randomBytes(TRIAL_BYTES);
    const { hash } = await blobs.put(bytes);
    const read = await blobs.read(hash, { start: 100, end: 200 }).finally(() => blobs.remove(hash));
    if (!read.equals(bytes.subarray(100, 200))) throw new Error('A range was read back wrong.');
  },
};

interface Surroundings {
  readonly store: Store;
  readonly blobs: Blobs;
  readonly bus: Bus;
  readonly lifecycle: Lifecycle;
  readonly clock: Clock;
  readonly log: Log;
  readonly metrics: Metrics;
}

/** From a write that is refused for want of room until one works again, tells the log, the metrics and the gateways. */
export function watchStorage(around: Surroundings): void {
  const { bus, lifecycle, clock, log, metrics } = around;
  const refusedAt = new Map<StoragePart, number>();
  const gauge = new Gauge({
    name: 'wordmill_storage_full',
    help: '1 while the store or the blobs refuse writes for want of room.',
    labelNames: ['part'],
    registers: [metrics],
  });
  const tell = (part: StoragePart): void => {
    gauge.set({ part }, Number(refusedAt.has(part)));
    bus.broadcast(storageFullTopic, { part, isFull: refusedAt.has(part) });
  };
  for (const part of Object.keys(tryWriting)) gauge.set({ part }, 0);

  const notice = (message: unknown): void => {
    const { part, detail } = message as { part: StoragePart; detail: string };
    const isNews = !refusedAt.has(part);
    refusedAt.set(part, clock.now());
    if (!isNews) return;
    log.error({ part }, `${detail} Writes are refused until there is room; reading goes on.`);
    tell(part);
  };
  subscribe(STORAGE_FULL_CHANNEL, notice);
  lifecycle.stopping.addEventListener('abort', () => unsubscribe(STORAGE_FULL_CHANNEL, notice));

  lifecycle.every(LOOK_EVERY_MS, 'looking for room to write', async () => {
    for (const [part, at] of [...refusedAt]) {
      const isQuiet = clock.now() - at >= QUIET_MS;
      if (
        isQuiet &&
        (await tryWriting[part](around).then(
          () => true,
          () => false,
        ))
      ) {
        refusedAt.delete(part);
        log.info({ part }, 'there is room to write again');
      }
      tell(part);
    }
  });
}
