import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { bookTopics } from '@wordmill/contracts';
import { Blobs, Bus, defineCollection, Lifecycle, Log, Store } from '@wordmill/platform';
import { LibrarySettings } from './library-settings';
import { Sweeper } from './sweeper';

const IDLE_SWEEP_MS = 10 * 60_000;
const CHECK_EVERY_MS = 1000;
/** However large the library, sweeping takes no more than this share of the time. */
const BUSIEST_SHARE = 1 / 20;

/** One record, `id`, that tells this store from any other. */
const identityRecords = defineCollection<string>({ name: 'store-identity', format: 1 });

/** Sweeps soon after the library has changed, and now and then when it has not. */
@Injectable()
export class SweepSchedule implements OnModuleInit {
  private readonly graceMs: number;
  private readonly sweeper: Sweeper;
  private isWanted = true;
  private restUntil = 0;
  private hasWarned = false;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Log) private readonly log: Log,
    @Inject(LibrarySettings) settings: LibrarySettings,
    @Inject(Lifecycle) lifecycle: Lifecycle,
  ) {
    this.graceMs = settings.WORDMILL_SWEEP_SECONDS * 1000;
    this.sweeper = new Sweeper(store, blobs, this.graceMs);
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
    const began = Date.now();
    if (began < this.restUntil + (this.isWanted ? 0 : IDLE_SWEEP_MS)) return;
    this.isWanted = false;
    let isUnfinished = true;
    try {
      isUnfinished = await this.sweeper.sweep({ sparingBlobs: await this.areBlobsShared() });
    } finally {
      if (isUnfinished) this.ask();
      const tookMs = Math.min(Date.now() - began, IDLE_SWEEP_MS);
      this.restUntil = Date.now() + Math.max(this.graceMs, tookMs / BUSIEST_SHARE);
    }
  }

  /** A store that is new, emptied or one of two knows nothing of the other's books, and would delete them all. */
  private async areBlobsShared(): Promise<boolean> {
    const id = (await this.store.update(identityRecords, 'id', (known) => (known ? undefined : randomUUID())))!;
    const others = (await this.blobs.enrol(id)).filter((other) => other !== id);
    if (others.length > 0 && !this.hasWarned) {
      this.hasWarned = true;
      const markers = others.map((other) => `stores/${other}`).join(', ');
      this.log.warn(
        `Another store has used these blobs, so none is ever deleted. Give each store a WORDMILL_DATA or S3_URL of its own or, if the other has gone for good, delete ${markers} from among the blobs.`,
      );
    }
    return others.length > 0;
  }
}
