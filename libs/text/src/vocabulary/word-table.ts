import { MAX_DISTINCT_WORDS, MAX_VOCABULARY_BYTES, tooManyWords } from '../limits';
import { encodeInto } from '../utf8';
import { sortWords } from './sort-words';
import type { UnsortedWords, WordCounts } from './word-counts';

const FIRST_CAPACITY = 1024;
/** From here on the arrays take their full size at once. Untouched pages cost nothing, and a discarded copy would. */
const LAST_DOUBLING = 2 ** 20;
const KEYED_PLACES = 16;
/** A slot has a word's number plus one in these bits, and the top of its hash in the others. */
const NUMBER_BITS = 0xffffff;

// A secret random number for each byte at each place (tabulation hashing), so nobody can choose words that collide.
// The system seeds `Math.random`, no answer shows its values, and loading `crypto` would slow every start.
const keys = new Int32Array(KEYED_PLACES * 256);
for (let i = 0; i < keys.length; i++) keys[i] = Math.random() * 2 ** 32;

// Looked up once: in a sandbox such as a test runner's, reading a global costs more than the hash does.
const { imul } = Math;

function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) {
    hash = imul(hash ^ keys[(((at - start) & (KEYED_PLACES - 1)) << 8) | bytes[at]!]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

function copiedInto<T extends Uint8Array | Uint32Array | Float64Array>(larger: T, old: T): T {
  larger.set(old);
  return larger;
}

/** A longer copy of some counts, in 32 bits each if they fit. */
function extended(counts: UnsortedWords['counts'], length: number): UnsortedWords['counts'] {
  const isWide = counts instanceof Float64Array && counts.some((count) => count >= 2 ** 32);
  return copiedInto(isWide ? new Float64Array(length) : new Uint32Array(length), counts);
}

/** Counts byte strings without making a string of any, and numbers them from 0 in the order they first come. */
export class WordTable {
  private used = 0;
  private bytes = new Uint8Array(8 * FIRST_CAPACITY);
  private offsets: Uint32Array = new Uint32Array(FIRST_CAPACITY + 1);
  /** Widened when a count first needs more than 32 bits. */
  private counts: Uint32Array | Float64Array = new Uint32Array(FIRST_CAPACITY);
  /** Open addressing, at most three quarters full. */
  private slots = new Int32Array(4 * FIRST_CAPACITY);

  get size(): number {
    return this.used;
  }

  /** Adds to the count of `bytes[start, end)` and gives its number. Throws past the limits of a vocabulary. */
  add(bytes: Uint8Array, start: number, end: number, count: number): number {
    const hash = hashOf(bytes, start, end);
    const slot = this.slotOf(hash, bytes, start, end);
    let id = (this.slots[slot]! & NUMBER_BITS) - 1;
    if (id < 0) {
      id = this.append(bytes, start, end);
      this.slots[slot] = (hash & ~NUMBER_BITS) | (id + 1);
      // Each step hashes every word again, so there are few of them.
      if (4 * this.used > 3 * this.slots.length)
        this.spread(this.used < LAST_DOUBLING ? 4 * this.slots.length : Infinity);
    }
    const total = this.counts[id]! + count;
    this.counts[id] = total;
    if (this.counts[id] !== total) (this.counts = Float64Array.from(this.counts))[id] = total;
    return id;
  }

  /** Adds distinct words, and may number the table's own anew. */
  addAll(words: UnsortedWords): void {
    const { size, bytes, offsets, counts } = words.size > 2 * this.used ? this.exchange(words) : words;
    for (let i = 0; i < size; i++) this.add(bytes, offsets[i]!, offsets[i + 1]!, counts[i]!);
  }

  /** The number of `bytes[start, end)`, or -1. */
  find(bytes: Uint8Array, start: number, end: number): number {
    return (this.slots[this.slotOf(hashOf(bytes, start, end), bytes, start, end)]! & NUMBER_BITS) - 1;
  }

  /** The count of `bytes[start, end)`, or 0. */
  countOf(bytes: Uint8Array, start: number, end: number): number {
    const id = this.find(bytes, start, end);
    return id < 0 ? 0 : this.counts[id]!;
  }

  /** The words by their numbers: a view that is good until the next `add`. */
  unsorted(): UnsortedWords {
    return { size: this.used, bytes: this.bytes, offsets: this.offsets, counts: this.counts };
  }

  /** A copy of the words, sorted by code point. */
  sorted(): WordCounts {
    return sortWords(this.unsorted());
  }

  /** Holds a copy of `words` in place of its own, which it gives. Distinct words need no comparing. */
  private exchange({ size, bytes, offsets, counts }: UnsortedWords): UnsortedWords {
    const own = this.unsorted();
    const capacity = Math.min(MAX_DISTINCT_WORDS, size + own.size + FIRST_CAPACITY);
    this.bytes = bytes.slice(0, offsets[size]);
    this.offsets = copiedInto(new Uint32Array(capacity + 1), offsets.subarray(0, size + 1));
    this.counts = extended(counts.subarray(0, size), capacity);
    this.used = size;
    this.spread(2 ** Math.ceil(Math.log2(2 * capacity)));
    return own;
  }

  private slotOf(hash: number, word: Uint8Array, start: number, end: number): number {
    const { slots, offsets, bytes } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot]!;
      if (entry === 0) return slot;
      if ((entry ^ hash) & ~NUMBER_BITS) continue;
      const next = entry & NUMBER_BITS;
      let held = offsets[next - 1]!;
      if (offsets[next]! - held !== end - start) continue;
      let at = start;
      while (at < end && word[at] === bytes[held++]) at++;
      if (at === end) return slot;
    }
  }

  private append(word: Uint8Array, start: number, end: number): number {
    let tail = this.offsets[this.used]!;
    const needed = tail + end - start;
    if (needed > this.bytes.length || this.used === this.counts.length) this.grow(needed);
    const bytes = this.bytes;
    for (let at = start; at < end; at++) bytes[tail++] = word[at]!;
    this.offsets[this.used + 1] = tail;
    return this.used++;
  }

  private grow(needed: number): void {
    if (this.used === MAX_DISTINCT_WORDS || needed > MAX_VOCABULARY_BYTES) throw tooManyWords();
    if (needed > this.bytes.length) {
      this.bytes = copiedInto(
        new Uint8Array(needed > 8 * LAST_DOUBLING ? MAX_VOCABULARY_BYTES : 2 * needed),
        this.bytes,
      );
    }
    if (this.used < this.counts.length) return;
    const capacity = this.used < LAST_DOUBLING ? 2 * this.used : MAX_DISTINCT_WORDS;
    this.counts = extended(this.counts, capacity);
    this.offsets = copiedInto(new Uint32Array(capacity + 1), this.offsets);
  }

  private spread(slotCount: number): void {
    const { bytes, offsets, used } = this;
    const slots = (this.slots = new Int32Array(Math.min(slotCount, NUMBER_BITS + 1)));
    const mask = slots.length - 1;
    for (let id = 0; id < used; id++) {
      const hash = hashOf(bytes, offsets[id]!, offsets[id + 1]!);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~NUMBER_BITS) | (id + 1);
    }
  }
}

type Entries = Iterable<readonly [word: string, count: number]>;

export function tableOf(entries: Entries): WordTable {
  const table = new WordTable();
  let bytes = new Uint8Array(0);
  for (const [word, count] of entries) {
    if (bytes.length < 3 * word.length) bytes = new Uint8Array(6 * word.length);
    table.add(bytes, 0, encodeInto(word, bytes), count);
  }
  return table;
}

/** A vocabulary of the given words, taken as they are spelt; the counts of a repeated word are added up. */
export function wordCountsOf(entries: Entries): WordCounts {
  return tableOf(entries).sorted();
}
