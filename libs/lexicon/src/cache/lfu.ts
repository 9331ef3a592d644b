import type { CacheReplacementPolicy } from './policy';
import { SlotLists } from './slot-lists';

/**
 * Forgets the key with the fewest uses, and of those the one used longest ago, in O(1). Slots with the same number of
 * uses share a list. The lowest number needs no search: it rises by one at a time, and each new key resets it to 1.
 */
export class LfuPolicy implements CacheReplacementPolicy {
  private readonly lists: SlotLists;
  private readonly listByUses = new Map<number, number>();
  private readonly spareLists: number[] = [];
  private readonly uses: Float64Array;
  private fewestUses = 1;

  constructor(capacity: number) {
    this.lists = new SlotLists(capacity, capacity);
    this.uses = new Float64Array(capacity);
  }

  added(slot: number): void {
    this.enter(slot, 1);
    this.fewestUses = 1;
  }

  used(slot: number): void {
    const uses = this.uses[slot]!;
    if (this.leave(slot) && uses === this.fewestUses) this.fewestUses++;
    this.enter(slot, uses + 1);
  }

  evict(): number {
    const slot = this.lists.oldest(this.listByUses.get(this.fewestUses)!);
    this.leave(slot);
    return slot;
  }

  private enter(slot: number, uses: number): void {
    let list = this.listByUses.get(uses);
    if (list === undefined) {
      list = this.spareLists.pop() ?? this.listByUses.size;
      this.listByUses.set(uses, list);
    }
    this.uses[slot] = uses;
    this.lists.append(list, slot);
  }

  /** Returns whether the slot was the last with its number of uses. */
  private leave(slot: number): boolean {
    const list = this.listByUses.get(this.uses[slot]!)!;
    this.lists.remove(slot);
    if (!this.lists.isEmpty(list)) return false;
    this.listByUses.delete(this.uses[slot]!);
    this.spareLists.push(list);
    return true;
  }
}
