/**
 * Decides what a full cache forgets. The cache keeps keys and values in numbered slots, from 0 up to its capacity,
 * and a policy sees only the slots, so it can keep its order in typed arrays.
 */
export interface CacheReplacementPolicy {
  /** A new key now lies in `slot`. */
  added(slot: number, key: string): void;
  /** The key in `slot` was read or overwritten. */
  used(slot: number): void;
  /** Chooses a slot and forgets it. Called only when every slot is taken; `added` follows for that slot. */
  evict(): number;
}

/** Makes the policy for one cache. */
export type PolicyClass = new (capacity: number) => CacheReplacementPolicy;
