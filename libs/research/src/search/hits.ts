/**
 * Hits in one segment, in order: the first token of each and how many it has. In a script without spaces a hit may
 * leave out characters at the `head` of its first token and the `tail` of its last.
 */
export class Hits {
  count = 0;
  readonly at: Uint32Array;
  readonly lengths: Uint16Array;
  readonly heads: Uint32Array;
  readonly tails: Uint32Array;

  constructor(capacity: number) {
    // One allocation: over many books, making the arrays costs more than filling them.
    const room = new ArrayBuffer(14 * capacity);
    this.at = new Uint32Array(room, 0, capacity);
    this.heads = new Uint32Array(room, 4 * capacity, capacity);
    this.tails = new Uint32Array(room, 8 * capacity, capacity);
    this.lengths = new Uint16Array(room, 12 * capacity, capacity);
  }

  /** Hits of one length, on whole tokens. */
  static of(tokens: Uint32Array, length: number): Hits {
    const hits = new Hits(tokens.length);
    hits.at.set(tokens);
    hits.lengths.fill(length);
    hits.count = tokens.length;
    return hits;
  }

  get tokens(): Uint32Array {
    return this.at.subarray(0, this.count);
  }

  get longest(): number {
    let longest = 0;
    for (let i = 0; i < this.count; i++) if (this.lengths[i]! > longest) longest = this.lengths[i]!;
    return longest;
  }

  add(at: number, length: number, head: number, tail: number): void {
    this.at[this.count] = at;
    this.lengths[this.count] = length;
    // Memory that is never written to costs nothing.
    if (head > 0) this.heads[this.count] = head;
    if (tail > 0) this.tails[this.count] = tail;
    this.count++;
  }

  addFrom({ at, lengths, heads, tails }: Hits, i: number): void {
    this.add(at[i]!, lengths[i]!, heads[i]!, tails[i]!);
  }

  /** How many begin before a token. */
  before(token: number): number {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.at[middle]! < token) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** These and the others. Where two begin at one place, the longer is the hit. */
  or(others: Hits): Hits {
    if (this.count === 0 || others.count === 0) return this.count === 0 ? others : this;
    const all = new Hits(this.count + others.count);
    let [i, j] = [0, 0];
    while (i < this.count && j < others.count) {
      const order = this.at[i]! - others.at[j]! || this.heads[i]! - others.heads[j]!;
      const choice = order || others.lengths[j]! - this.lengths[i]! || this.tails[i]! - others.tails[j]!;
      if (choice <= 0) all.addFrom(this, i);
      else all.addFrom(others, j);
      if (order <= 0) i++;
      if (order >= 0) j++;
    }
    while (i < this.count) all.addFrom(this, i++);
    while (j < others.count) all.addFrom(others, j++);
    return all;
  }
}
