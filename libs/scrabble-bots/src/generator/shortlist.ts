import type { Sighting } from './scorer';

/**
 * Keeps the best `limit` placements offered, in bounded memory; of equals the earlier wins, whatever the limit.
 * Thousands of plays share a few dozen scores, so they are filed by worth and only the worths are sorted.
 */
export class Shortlist<Item> {
  private readonly byWorth = new Map<number, Item[]>();
  private size = 0;
  private floor = -Infinity;

  /** `keep` makes the item for a placement that is good enough, or turns it down with `undefined`. */
  constructor(
    private readonly limit: number,
    private readonly keep: (sighting: Sighting, worth: number) => Item | undefined,
  ) {}

  offer(sighting: Sighting, worth: number): void {
    if (worth <= this.floor) return;
    const item = this.keep(sighting, worth);
    if (item === undefined) return;
    const equals = this.byWorth.get(worth);
    if (equals) equals.push(item);
    else this.byWorth.set(worth, [item]);
    if (++this.size >= 2 * this.limit) this.best();
  }

  /** Best first. It forgets the rest. */
  best(): Item[] {
    const best: Item[] = [];
    for (const worth of Float64Array.from(this.byWorth.keys()).sort().reverse()) {
      const equals = this.byWorth.get(worth)!;
      equals.splice(this.limit - best.length);
      for (const item of equals) best.push(item);
      if (equals.length === 0) this.byWorth.delete(worth);
      else if (best.length === this.limit) this.floor = worth;
    }
    this.size = best.length;
    return best;
  }
}
