const LARGEST_STEP = 0xffff;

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
  private spare: Uint32Array | undefined;
  private readonly mask: number;
  /** Written only so that the compiler keeps the reads of `fetch`. */
  private readonly fetched = new Int32Array(1);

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

  /**
   * Reads the slots at which some keys will be looked for. These reads do not wait for one another, as the look-ups
   * would, so the table comes into the processor's cache several times sooner.
   */
  fetch(lows: Uint32Array, count: number): void {
    const { slots, mask } = this;
    let sum = 0;
    for (let i = 0; i < count; i++) sum |= slots[3 * (lows[i]! & mask)]! | slots[3 * (lows[i]! & mask) + 2]!;
    this.fetched[0] = sum;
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
    const keysWith = new Uint32Array(LARGEST_STEP + 1);
    for (let at = 2; at < old.length; at += 3) keysWith[Math.min(old[at]!, LARGEST_STEP)]!++;
    let median = 0;
    for (let keys = 0; keys <= this.size >> 1;) keys += keysWith[++median]!;
    this.shortfall += median;
    this.slots = this.spare?.fill(0) ?? new Uint32Array(old.length);
    this.spare = old;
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
