import { LfuPolicy } from './lfu';
import { LruPolicy } from './lru';
import type { PolicyClass } from './policy';
import { WTinyLfuPolicy } from './w-tinylfu';

/** Every replacement policy, by the name that settings use. */
export const CACHE_POLICIES = {
  lru: LruPolicy,
  lfu: LfuPolicy,
  'w-tinylfu': WTinyLfuPolicy,
} as const satisfies Record<string, PolicyClass>;
