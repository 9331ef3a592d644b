import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { bookTopics } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Blobs, Bus, identityRecords, Lifecycle, Log, Store } from '@wordmill/platform';
import { LibrarySettings } from '../library-settings';
import { type Marks, sweepRecords } from './sweep-records';

const IDLE_SWEEP_MS = 10 * 60_000;
const CHECK_EVERY_MS = 1000;
/** However large the library, sweeping takes no more than this share of the time. */
const BUSIEST_SHARE = 1 / 20;
/** A blob is written before the record that refers to it, so one that no record has known is given this much longer. */
const STRAY_GRACES = 4;
/** Above the longest silence that an upload is allowed. */
const UNFINISHED_WRITE_MS = 3 * 60_000;

/**
 * Mark and sweep, over records and then blobs: soon after the library has changed, and now and then when it has not.
 * Several may run at once, and one may be killed at any point.
 */
@Injectable()
export class Sweeper implements OnModuleInit {
  private readonly graceMs: number;
  /** Blobs that no record refers to: when each was written, and when it was first found so. */
  private strays = new Map<string, { writtenAt: number; foundAt: number }>();
  private isWanted = true;
  private restUntil = 0;
  private hasWarned = false;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Log) private readonly log: Log,
    @Inject(LibrarySettings) settings: LibrarySettings,
    @Inject(Lifecycle) lifecycle: Lifecycle,
  ) {
    this.graceMs = settings.WORDMILL_SWEEP_SECONDS * 1000;
    lifecycle.every(CHECK_EVERY_MS, 'sweeping the library', () => this.sweepIfDue());
  }

  async onModuleInit(): Promise<void> {
    await this.bus.subscribe(bookTopics.changed, () => this.ask());
  }

  /** Something may have become unused. */
  ask(): void {
    this.isWanted = true;
  }

  private async sweepIfDue(): Promise<void> {
    const began = this.clock.now();
    if (began < this.restUntil + (this.isWanted ? 0 : IDLE_SWEEP_MS)) return;
    this.isWanted = false;
    let isUnfinished = true;
    try {
      const ownsBlobs = await this.ownsBlobs();
      const marks = await sweepRecords(this.store, this.blobs, this.clock, this.graceMs);
      await this.blobs.removeUnfinished(began - UNFINISHED_WRITE_MS);
      if (ownsBlobs) await this.sweepBlobs(marks, began);
      isUnfinished = marks.unfinished || this.strays.size > 0;
    } finally {
      if (isUnfinished) this.ask();
      const now = this.clock.now();
      this.restUntil = now + Math.max(this.graceMs, Math.min(now - began, IDLE_SWEEP_MS) / BUSIEST_SHARE);
    }
  }

  private async sweepBlobs({ inUse, released }: Marks, began: number): Promise<void> {
    const strays: typeof this.strays = new Map();
    for await (const { hash, writtenAt } of this.blobs.list()) {
      if (inUse.has(hash)) continue;
      const before = this.strays.get(hash);
      // One that has been written again is being uploaded again.
      const foundAt = before?.writtenAt === writtenAt ? before.foundAt : this.clock.now();
      const isDue = writtenAt <= (released.get(hash) ?? -1) || foundAt + STRAY_GRACES * this.graceMs <= began;
      if (isDue && (await this.blobs.stat(hash))?.writtenAt === writtenAt) await this.blobs.remove(hash);
      else strays.set(hash, { writtenAt, foundAt });
    }
    this.strays = strays;
  }

  /** A store that is new, emptied or one of two knows nothing of the other's books, and would delete them all. */
  private async ownsBlobs(): Promise<boolean> {
    const id = (await this.store.update(identityRecords, 'id', (known) => (known ? undefined : randomUUID())))!;
    const others = (await this.blobs.enrol(id)).filter((other) => other !== id);
    if (others.length > 0 && !this.hasWarned) {
      this.hasWarned = true;
      const markers = others.map((other) => `stores/${other}`).join(', ');
      this.log.warn(
        `Another store has used these blobs, so none is ever deleted. Give each store a WORDMILL_DATA or S3_URL of its own or, if the other has gone for good, delete ${markers} from among the blobs.`,
      );
    }
    return others.length === 0;
  }
}
