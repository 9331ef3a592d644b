import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { type BookVersion, hotKey, isCacheable } from '@wordmill/contracts';
import { Cache, CACHE_POLICIES } from '@wordmill/lexicon';
import { type CacheEntry, Log, Store } from '@wordmill/platform';
import { LookupSettings } from './lookup-settings';
import type { Verdict } from './word-layers';

const WORDS_WATCHED = 20_000;
const MOST_ENTRIES_A_WRITE = 1000;
/** Redis syncs each write to disk and answers nobody meanwhile, so writes are kept apart. */
const PAUSE_AFTER_WRITE_MS = 100;

/** Counts how often words are asked for, and puts the frequent ones in the cache that every gateway reads. */
@Injectable()
export class HotWords {
  private readonly asks = new Cache<number>(WORDS_WATCHED, CACHE_POLICIES.lru);
  private readonly unwritten = new Map<string, CacheEntry>();
  private isWriting = false;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(LookupSettings) private readonly settings: LookupSettings,
    @Inject(Log) private readonly log: Log,
  ) {}

  /** Notes that a word was asked of these versions. It never waits and never fails. */
  asked(versions: readonly BookVersion[], { word, foundIn }: Verdict): void {
    const threshold = this.settings.WORDMILL_HOT_AFTER;
    if (threshold === 'off' || !isCacheable(word)) return;
    for (const { id } of foundIn ? [foundIn] : versions) {
      const key = `${id} ${word}`;
      const asks = (this.asks.get(key) ?? 0) + 1;
      this.asks.set(key, asks);
      if (asks < threshold || this.unwritten.size >= MOST_ENTRIES_A_WRITE) continue;
      this.unwritten.set(key, { tag: id, key: hotKey(word), value: String(foundIn !== undefined) });
    }
    if (!this.isWriting && this.unwritten.size > 0) void this.write();
  }

  // An entry that is dropped or lost comes back the next time its word is asked for.
  private async write(): Promise<void> {
    this.isWriting = true;
    while (this.unwritten.size > 0) {
      const entries = [...this.unwritten.values()];
      this.unwritten.clear();
      await this.store
        .cache(entries, this.settings.WORDMILL_HOT_SECONDS * 1000)
        .catch((err: unknown) => this.log.debug({ err }, 'hot words were not cached'));
      await sleep(PAUSE_AFTER_WRITE_MS);
    }
    this.isWriting = false;
  }
}
