import type { CacheReplacementPolicy, PolicyClass } from './policy';

/** A map that holds at most `capacity` keys and lets a policy choose which to forget. */
export class Cache<Value> {
  private readonly slots = new Map<string, number>();
  private readonly keys: string[] = [];
  private readonly values: Value[] = [];
  private readonly policy: CacheReplacementPolicy;

  constructor(
    readonly capacity: number,
    Policy: PolicyClass,
  ) {
    if (!Number.isInteger(capacity) || capacity < 0) {
      throw new RangeError(`A cache's capacity must be a whole number from 0, not ${capacity}.`);
    }
    this.policy = new Policy(capacity);
  }

  get size(): number {
    return this.slots.size;
  }

  /** The value of a key, which counts as a use of it. */
  get(key: string): Value | undefined {
    const slot = this.slots.get(key);
    if (slot === undefined) return undefined;
    this.policy.used(slot);
    return this.values[slot];
  }

  /** Stores a value. Overwriting counts as a use and evicts nothing. */
  set(key: string, value: Value): void {
    let slot = this.slots.get(key);
    if (slot !== undefined) {
      this.policy.used(slot);
    } else {
      if (this.capacity === 0) return;
      slot = this.keys.length;
      if (slot === this.capacity) {
        slot = this.policy.evict();
        this.slots.delete(this.keys[slot]!);
      }
      this.keys[slot] = key;
      this.slots.set(key, slot);
      this.policy.added(slot, key);
    }
    this.values[slot] = value;
  }
}
