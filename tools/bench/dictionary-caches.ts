import { Cache, CACHE_POLICIES } from '@wordmill/lexicon';
import { printTable } from './report';

type PolicyName = keyof typeof CACHE_POLICIES;

const POLICIES = Object.keys(CACHE_POLICIES) as PolicyName[];

function hits(trace: readonly string[], capacity: number, policy: PolicyName): number {
  const cache = new Cache<true>(capacity, CACHE_POLICIES[policy]);
  let count = 0;
  for (const word of trace) {
    if (cache.get(word)) count++;
    else cache.set(word, true);
  }
  return count;
}

/** Belady's optimum: on each miss, forget the held word that is needed furthest in the future. */
function optimalHits(trace: readonly string[], capacity: number): number {
  const nextUse = new Int32Array(trace.length);
  const seenAt = new Map<string, number>();
  for (let time = trace.length - 1; time >= 0; time--) {
    nextUse[time] = seenAt.get(trace[time]!) ?? trace.length + time;
    seenAt.set(trace[time]!, time);
  }
  // A held word is known by the time of its next use; the list is kept rising.
  const held: number[] = [];
  let count = 0;
  nextUse.forEach((next, time) => {
    if (held[0] === time) {
      held.shift();
      count++;
    } else if (held.length === capacity) {
      held.pop();
    }
    held.splice(held.findLastIndex((other) => other < next) + 1, 0, next);
  });
  return count;
}

/** Replays each stream of words through each policy and the optimum, and prints the hit rates. */
export function printHitRates(streams: Readonly<Record<string, readonly string[]>>): void {
  const rows = Object.entries(streams).flatMap(([name, trace]) =>
    [100, 1000, 4000].map((capacity) => {
      const counts = [...POLICIES.map((policy) => hits(trace, capacity, policy)), optimalHits(trace, capacity)];
      return [name, capacity, ...counts.map((count) => `${((100 * count) / trace.length).toFixed(1)}%`)];
    }),
  );
  printTable(['Stream', 'Capacity', ...POLICIES, 'optimum'], rows);
}
