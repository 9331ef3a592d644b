import type { CacheReplacementPolicy } from './policy';
import { SlotLists } from './slot-lists';

/** Forgets the key that was used longest ago, in O(1). */
export class LruPolicy implements CacheReplacementPolicy {
  private readonly order: SlotLists;

  constructor(capacity: number) {
    this.order = new SlotLists(capacity, 1);
  }

  added(slot: number): void {
    this.order.append(0, slot);
  }

  used(slot: number): void {
    this.order.remove(slot);
    this.order.append(0, slot);
  }

  evict(): number {
    const slot = this.order.oldest(0);
    this.order.remove(slot);
    return slot;
  }
}
