import { KeyTable } from './key-table';
import type { CacheReplacementPolicy, PolicyClass } from './policy';

/** A map that holds at most `capacity` keys and lets a policy choose which to forget. */
export class Cache<Value> {
  private readonly keys: KeyTable;
  private readonly values: Value[] = [];
  private readonly policy: CacheReplacementPolicy;
  // A miss is usually followed by storing that key, which then need not be hashed or sought again.
  private missedKey: string | undefined;
  private missedHash = 0;

  constructor(
    readonly capacity: number,
    Policy: PolicyClass,
  ) {
    if (!Number.isInteger(capacity) || capacity < 0) {
      throw new RangeError(`A cache's capacity must be a whole number from 0, not ${capacity}.`);
    }
    this.keys = new KeyTable(capacity);
    this.policy = new Policy(capacity);
  }

  get size(): number {
    return this.keys.size;
  }

  /** The value of a key, which counts as a use of it. */
  get(key: string): Value | undefined {
    const hash = this.keys.hashOf(key);
    const slot = this.keys.find(key, hash);
    if (slot < 0) {
      this.missedKey = key;
      this.missedHash = hash;
      return undefined;
    }
    this.policy.used(slot);
    return this.values[slot];
  }

  /** Stores a value. Overwriting counts as a use and evicts nothing. */
  set(key: string, value: Value): void {
    if (this.capacity === 0) return;
    const wasMissed = key === this.missedKey;
    this.missedKey = undefined;
    const hash = wasMissed ? this.missedHash : this.keys.hashOf(key);
    let slot = wasMissed ? -1 : this.keys.find(key, hash);
    if (slot >= 0) {
      this.policy.used(slot);
    } else {
      slot = this.size < this.capacity ? this.size : this.policy.evict();
      this.keys.put(slot, key, hash);
      this.policy.added(slot, key);
    }
    this.values[slot] = value;
  }
}
