import type { Blobs, Store } from '@wordmill/platform';
import { sweepRecords } from './sweep-records';

/** A blob is written before the record that refers to it, so one that no record has known is given this much longer. */
const STRAY_GRACES = 4;
/** Above the longest silence that an upload is allowed. */
const UNFINISHED_WRITE_MS = 3 * 60_000;

/** Mark and sweep, over records and then blobs. Several may run at once, and one may be killed at any point. */
export class Sweeper {
  /** Blobs that no record refers to: when each was written, and when it was first found so. */
  private strays = new Map<string, { writtenAt: number; foundAt: number }>();

  constructor(
    private readonly store: Store,
    private readonly blobs: Blobs,
    private readonly graceMs: number,
  ) {}

  /** Says whether it left something for a later sweep. */
  async sweep({ sparingBlobs = false } = {}): Promise<boolean> {
    const began = Date.now();
    const { inUse, released, unfinished } = await sweepRecords(this.store, this.graceMs);
    await this.blobs.removeUnfinished(began - UNFINISHED_WRITE_MS);
    if (sparingBlobs) return unfinished;

    const strays: typeof this.strays = new Map();
    for await (const { hash, writtenAt } of this.blobs.list()) {
      if (inUse.has(hash)) continue;
      const before = this.strays.get(hash);
      // One that has been written again is being uploaded again.
      const foundAt = before?.writtenAt === writtenAt ? before.foundAt : Date.now();
      const isDue = writtenAt <= (released.get(hash) ?? -1) || foundAt + STRAY_GRACES * this.graceMs <= began;
      if (isDue && (await this.blobs.stat(hash))?.writtenAt === writtenAt) await this.blobs.remove(hash);
      else strays.set(hash, { writtenAt, foundAt });
    }
    this.strays = strays;
    return unfinished || strays.size > 0;
  }
}
