import type { UnsortedWords, WordCounts } from './word-counts';

const SMALL_GROUP = 24;
/** One bucket for each byte, after one for words that have ended. */
const BUCKETS = 257;

/** The words' indexes in byte order, by a radix sort from the first byte: linear in the bytes, whatever the words. */
function sortedOrder({ size, bytes, offsets }: UnsortedWords): Uint32Array {
  const order = new Uint32Array(size);
  for (let i = 0; i < size; i++) order[i] = i;
  const [moved, buckets, places] = [new Uint32Array(size), new Uint16Array(size), new Uint32Array(BUCKETS)];

  const bucketOf = (word: number, depth: number): number => {
    const at = offsets[word]! + depth;
    return at < offsets[word + 1]! ? bytes[at]! + 1 : 0;
  };
  const precedes = (a: number, b: number, from: number): boolean => {
    for (let depth = from; ; depth++) {
      const bucket = bucketOf(a, depth);
      const difference = bucket - bucketOf(b, depth);
      if (difference !== 0 || bucket === 0) return difference < 0;
    }
  };
  const sortByInsertion = (low: number, high: number, depth: number): void => {
    for (let i = low + 1; i < high; i++) {
      const word = order[i]!;
      let place = i;
      for (; place > low && precedes(word, order[place - 1]!, depth); place--) order[place] = order[place - 1]!;
      order[place] = word;
    }
  };

  const groups = [{ low: 0, high: size, depth: 0 }];
  for (let group = groups.pop(); group; group = groups.pop()) {
    const { low, high, depth } = group;
    if (high - low <= SMALL_GROUP) {
      sortByInsertion(low, high, depth);
      continue;
    }
    places.fill(0);
    for (let i = low; i < high; i++) places[(buckets[i] = bucketOf(order[i]!, depth))]!++;
    for (let bucket = 0, place = low; bucket < BUCKETS; bucket++) {
      const members = places[bucket]!;
      if (members > 1) groups.push({ low: place, high: place + members, depth: depth + 1 });
      places[bucket] = place;
      place += members;
    }
    for (let i = low; i < high; i++) moved[places[buckets[i]!]!++] = order[i]!;
    order.set(moved.subarray(low, high), low);
  }
  return order;
}

/** A copy of distinct words and their counts, sorted by code point. */
export function sortWords(words: UnsortedWords): WordCounts {
  const { size } = words;
  const order = sortedOrder(words);
  const bytes = new Uint8Array(words.offsets[size]!);
  const [offsets, counts] = [new Uint32Array(size + 1), new Float64Array(size)];
  for (let i = 0, end = 0; i < size; i++) {
    const word = order[i]!;
    for (let at = words.offsets[word]!; at < words.offsets[word + 1]!; at++) bytes[end++] = words.bytes[at]!;
    offsets[i + 1] = end;
    counts[i] = words.counts[word]!;
  }
  return { size, bytes, offsets, counts };
}
