import { MAX_DISTINCT_WORDS, MAX_VOCABULARY_BYTES, tooManyWords } from '../limits';
import { encodeInto } from '../utf8';
import { sortWords } from './sort-words';
import type { WordCounts } from './word-counts';

const FIRST_CAPACITY = 256;
const KEYED_PLACES = 16;

// A secret random number for each byte at each place (tabulation hashing), so nobody can choose words that collide.
const keys = crypto.getRandomValues(new Int32Array(KEYED_PLACES * 256));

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

/** Counts byte strings without making a string of any, and numbers them from 0 in the order they first come. */
export class WordTable {
  private used = 0;
  private bytes = new Uint8Array(8 * FIRST_CAPACITY);
  private offsets = new Uint32Array(FIRST_CAPACITY + 1);
  private counts = new Float64Array(FIRST_CAPACITY);
  /** Pairs of a hash and a word's number plus one; open addressing, at most three quarters full. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  get size(): number {
    return this.used;
  }

  /** Adds to the count of `bytes[start, end)` and gives its number. Throws past the limits of a vocabulary. */
  add(bytes: Uint8Array, start: number, end: number, count: number): number {
    const hash = hashOf(bytes, start, end);
    const slot = this.slotOf(hash, bytes, start, end);
    let id = this.slots[slot + 1]! - 1;
    if (id < 0) {
      id = this.append(bytes, start, end);
      this.slots[slot] = hash;
      this.slots[slot + 1] = id + 1;
      if (8 * this.used > 3 * this.slots.length) this.spread();
    }
    this.counts[id]! += count;
    return id;
  }

  /** The number of `bytes[start, end)`, or -1. */
  find(bytes: Uint8Array, start: number, end: number): number {
    return this.slots[this.slotOf(hashOf(bytes, start, end), bytes, start, end) + 1]! - 1;
  }

  /** The count of `bytes[start, end)`, or 0. */
  countOf(bytes: Uint8Array, start: number, end: number): number {
    const id = this.find(bytes, start, end);
    return id < 0 ? 0 : this.counts[id]!;
  }

  /** The words by their numbers, unsorted: a view that is good until the next `add`. */
  unsorted(): WordCounts {
    return { size: this.used, bytes: this.bytes, offsets: this.offsets, counts: this.counts };
  }

  /** A copy of the words, sorted by code point. */
  sorted(): WordCounts {
    return sortWords(this.unsorted());
  }

  private slotOf(hash: number, word: Uint8Array, start: number, end: number): number {
    const { slots, offsets, bytes } = this;
    const mask = slots.length - 1;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const next = slots[slot + 1]!;
      if (next === 0) return slot;
      if (slots[slot] !== hash) continue;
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
    if (this.used === MAX_DISTINCT_WORDS || needed > MAX_VOCABULARY_BYTES) throw tooManyWords();
    if (needed > this.bytes.length) this.bytes = copiedInto(new Uint8Array(2 * needed), this.bytes);
    if (this.used === this.counts.length) {
      this.counts = copiedInto(new Float64Array(2 * this.used), this.counts);
      this.offsets = copiedInto(new Uint32Array(2 * this.used + 1), this.offsets);
    }
    for (let at = start; at < end; at++) this.bytes[tail++] = word[at]!;
    this.offsets[this.used + 1] = tail;
    return this.used++;
  }

  private spread(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from]! << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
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
