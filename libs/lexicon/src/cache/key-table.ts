const NONE = -1;

const secret = (): number => crypto.getRandomValues(new Int32Array(1))[0]!;

function mix(hash: number, bits: number): number {
  const product = Math.imul(hash ^ bits, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/**
 * Which slot holds which key: a chained hash table of fixed size. A `Map` in its place rebuilds itself again and again
 * as keys come and go, and that was most of a cache's time.
 */
export class KeyTable {
  // Random, so that nobody can choose words that collide.
  private readonly seed = secret();
  private readonly spread = secret() | 1;
  private readonly keys: string[] = [];
  private readonly hashes: Int32Array;
  private readonly next: Int32Array;
  private readonly buckets: Int32Array;
  private readonly mask: number;

  constructor(capacity: number) {
    this.hashes = new Int32Array(capacity);
    this.next = new Int32Array(capacity);
    this.mask = 2 ** Math.ceil(Math.log2(2 * capacity + 1)) - 1;
    this.buckets = new Int32Array(this.mask + 1).fill(NONE);
  }

  /** The number of slots that have held a key. */
  get size(): number {
    return this.keys.length;
  }

  /** Takes two characters at a step, since hashing is most of a look-up. */
  hashOf(key: string): number {
    let hash = this.seed;
    let at = key.length;
    if (at & 1) hash = mix(hash, key.charCodeAt(--at));
    while (at > 0) hash = mix(hash, key.charCodeAt(--at) + Math.imul(key.charCodeAt(--at), this.spread));
    return hash;
  }

  /** The slot of a key, or -1. */
  find(key: string, hash: number): number {
    let slot = this.buckets[hash & this.mask]!;
    while (slot !== NONE && (this.hashes[slot] !== hash || this.keys[slot] !== key)) slot = this.next[slot]!;
    return slot;
  }

  /** Puts a new key in the next unused slot, or in a used one in place of its key. */
  put(slot: number, key: string, hash: number): void {
    if (slot < this.keys.length) this.unlink(slot);
    this.keys[slot] = key;
    this.hashes[slot] = hash;
    this.next[slot] = this.buckets[hash & this.mask]!;
    this.buckets[hash & this.mask] = slot;
  }

  private unlink(slot: number): void {
    const bucket = this.hashes[slot]! & this.mask;
    let before = this.buckets[bucket]!;
    if (before === slot) {
      this.buckets[bucket] = this.next[slot]!;
      return;
    }
    while (this.next[before] !== slot) before = this.next[before]!;
    this.next[before] = this.next[slot]!;
  }
}
