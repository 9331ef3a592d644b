import { Inject, Injectable } from '@nestjs/common';
import { type BookVersion, pinRecords, sweptVersion, versionRecords } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { ANY_REVISION, put, remove, retryWhileStale, Store } from '@wordmill/platform';
import { keepAlive } from './versions';

/** Keeps versions for their holders, so that replacing or deleting a book never changes a game under its players. */
@Injectable()
export class Pins {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  pin(holder: string, ids: readonly string[]): Promise<BookVersion[]> {
    return retryWhileStale(async () => {
      const records = (await this.store.getMany(versionRecords, ids)).map((record) => {
        if (!record) throw sweptVersion();
        return record;
      });
      const pin = put(pinRecords, holder, { versions: ids, pinnedAt: this.clock.now() }, ANY_REVISION);
      const isPinned = await this.store.commit(pin, ...records.map(keepAlive));
      return isPinned ? records.map(({ value }) => value.version) : 'stale';
    });
  }

  async release(holder: string): Promise<void> {
    await this.store.commit(remove(pinRecords, holder, ANY_REVISION));
  }

  async holders(page: {
    prefix: string;
    after?: string;
    limit: number;
  }): Promise<{ holders: { holder: string; pinnedAt: number }[]; next: string | null }> {
    const pins = await this.store.list(pinRecords, page);
    const holders = pins.map(({ id, value }) => ({ holder: id, pinnedAt: value.pinnedAt }));
    return { holders, next: pins.length === page.limit ? pins.at(-1)!.id : null };
  }
}
