/**
 * Numbered queues of slots, oldest first, with O(1) removal from the middle; a slot is in at most one. Each is a ring
 * through a sentinel node stored after the slots, so no operation has a special case for an end.
 */
export class SlotLists {
  private readonly next: Int32Array;
  private readonly previous: Int32Array;

  constructor(
    private readonly slots: number,
    lists: number,
  ) {
    this.next = new Int32Array(slots + lists).map((_, node) => node);
    this.previous = this.next.slice();
  }

  isEmpty(list: number): boolean {
    return this.oldest(list) >= this.slots;
  }

  /** The first slot of a list that is not empty. */
  oldest(list: number): number {
    return this.next[this.slots + list]!;
  }

  /** Makes a slot that is in no list the newest of this one. */
  append(list: number, slot: number): void {
    const sentinel = this.slots + list;
    const newest = this.previous[sentinel]!;
    this.next[newest] = slot;
    this.previous[slot] = newest;
    this.next[slot] = sentinel;
    this.previous[sentinel] = slot;
  }

  remove(slot: number): void {
    const before = this.previous[slot]!;
    const after = this.next[slot]!;
    this.next[before] = after;
    this.previous[after] = before;
  }
}
