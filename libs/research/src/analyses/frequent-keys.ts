/**
 * Finds the frequent ones among any number of 64-bit keys in fixed memory (Misra and Gries, 1982; lowering by the
 * median as in Anderson and others, 2017). A key's true count is between its count here and `shortfall` more, so
 * every key that came more than `shortfall` times is still held.
 */
export class FrequentKeys {
  shortfall = 0;
  private size = 0;
  /** Three numbers a slot: the key's two halves and its count, which is 0 in a free slot. At most half are used. */
  private slots: Uint32Array;
  private readonly mask: number;

  constructor(private readonly capacity: number) {
    this.mask = 2 ** Math.ceil(Math.log2(2 * capacity + 2)) - 1;
    this.slots = new Uint32Array(3 * (this.mask + 1));
  }

  get slotCount(): number {
    return this.mask + 1;
  }

  /** The slot that holds a key, or the free one where it would go. Both halves are unsigned. */
  slotOf(high: number, low: number): number {
    const { slots, mask } = this;
    let slot = low & mask;
    while (slots[3 * slot + 2] !== 0 && (slots[3 * slot] !== high || slots[3 * slot + 1] !== low)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  countAt(slot: number): number {
    return this.slots[3 * slot + 2]!;
  }

  add(high: number, low: number): void {
    const at = 3 * this.slotOf(high, low);
    if (this.slots[at + 2]!++ > 0) return;
    this.slots[at] = high;
    this.slots[at + 1] = low;
    if (++this.size > this.capacity) this.lower();
  }

  private lower(): void {
    const old = this.slots;
    const counts = new Uint32Array(this.size);
    for (let at = 2, held = 0; at < old.length; at += 3) if (old[at] !== 0) counts[held++] = old[at]!;
    const median = counts.sort()[this.size >> 1]!;
    this.shortfall += median;
    this.slots = new Uint32Array(old.length);
    this.size = 0;
    for (let from = 0; from < old.length; from += 3) {
      if (old[from + 2]! <= median) continue;
      const to = 3 * this.slotOf(old[from]!, old[from + 1]!);
      this.slots[to] = old[from]!;
      this.slots[to + 1] = old[from + 1]!;
      this.slots[to + 2] = old[from + 2]! - median;
      this.size++;
    }
  }
}
