const ROW_MULTIPLIERS = [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f];
const MAX_COUNT = 15;
const USES_PER_SLOT_BEFORE_HALVING = 10;

/** A count-min sketch of recent uses: it may overestimate, and it halves every count now and then to forget. */
export class FrequencySketch {
  private readonly counters: Uint8Array;
  private readonly widthBits: number;
  private readonly period: number;
  private sinceHalving = 0;

  constructor(capacity: number) {
    this.widthBits = Math.ceil(Math.log2(Math.max(64, 4 * capacity)));
    this.counters = new Uint8Array(ROW_MULTIPLIERS.length << this.widthBits);
    this.period = USES_PER_SLOT_BEFORE_HALVING * capacity;
  }

  estimate(hash: number): number {
    let least = MAX_COUNT;
    for (let row = 0; row < ROW_MULTIPLIERS.length; row++) least = Math.min(least, this.counters[this.at(row, hash)]!);
    return least;
  }

  record(hash: number): void {
    const least = this.estimate(hash);
    if (least === MAX_COUNT) return;
    // Counters above the least are already inflated by other keys.
    for (let row = 0; row < ROW_MULTIPLIERS.length; row++) {
      if (this.counters[this.at(row, hash)] === least) this.counters[this.at(row, hash)]!++;
    }
    if (++this.sinceHalving < this.period) return;
    for (let i = 0; i < this.counters.length; i++) this.counters[i]! >>= 1;
    this.sinceHalving >>>= 1;
  }

  private at(row: number, hash: number): number {
    return (row << this.widthBits) + (Math.imul(hash, ROW_MULTIPLIERS[row]!) >>> (32 - this.widthBits));
  }
}
