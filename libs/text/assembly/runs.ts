// Counts runs of letters. A slot holds the run itself, padded with zeros, and in its last four bytes the count, so that
// counting a word touches one cache line. A small hot table keeps the first run to reach each of its slots, which is
// mostly a common word. The others are entries in the order they came, which an index finds.
import { randomBits, receiveRun, receiveWords } from './host';
import { equal, within } from './lanes';
import {
  ENTRIES,
  ENTRY,
  HOT_BITS,
  HOT_HOLDERS,
  HOT_SLOT,
  HOT_TABLE,
  INDEX,
  INDEX_BITS,
  LEAST_INDEX_BITS,
  MASKS,
  MISSES,
  WORD_BYTES,
  WORD_COUNTS,
  WORD_OFFSETS,
} from './layout';

const APOSTROPHE: u8 = 0x27;
const HOT_RUN: usize = HOT_SLOT - 4;
const LONGEST_RUN: usize = ENTRY - 4;
/** The bytes of the 64 pairs that one mask of misses covers. */
const BATCH: usize = 64 * 8;
/** A run that the hot table does not hold is noted as its start, its length and its place in the index. */
const MISS: usize = 16;
/** Draining this often keeps every count within 31 bits. */
const MOST_OCCURRENCES: usize = 1 << 30;

// Secret multipliers, so that nobody can choose words that collide.
let firstKey: u64 = 0;
let secondKey: u64 = 0;
let indexBits: u32 = INDEX_BITS;
let holders: usize = 0;
let entriesEnd: usize = ENTRIES;
let occurrences: usize = 0;
let words: usize = 0;
/** The apostrophe, unless the language may split a word at one. */
let innerSign: u8 = 0;

function randomOdd(): u64 {
  return (u64(randomBits()) << 32) | u64(randomBits()) | 1;
}

export function prepareTables(): void {
  memory.fill(MASKS, 0xff, 32);
  // A page that is first read and then written costs two faults.
  memory.fill(HOT_TABLE, 0, HOT_SLOT << HOT_BITS);
  firstKey = randomOdd();
  secondKey = randomOdd();
}

/** Readies the empty tables for a text of about so many bytes. */
export function begin(textBytes: u32, elides: bool): void {
  innerSign = elides ? 0 : APOSTROPHE;
  indexBits = min(INDEX_BITS, max(LEAST_INDEX_BITS, 32 - clz(textBytes >> 5)));
  memory.fill(INDEX, 0, 4 << indexBits);
}

function mix(value: u64, key: u64): u64 {
  return (value ^ (value >> 32)) * key;
}

/** Eight bytes of a run of up to 32, from `offset`, with zeros past its end. */
function bytesOf(start: usize, length: usize, offset: usize): u64 {
  return load<u64>(start + offset) & load<u64>(MASKS + 32 + offset - length);
}

function hotPlace(a: u64, b: u64, key: u64): usize {
  return usize(((a + b) * key) >> (64 - HOT_BITS)) * HOT_SLOT;
}

function addTo(address: usize, change: i32): void {
  store<i32>(address, load<i32>(address) + change);
}

/**
 * Counts each run in its slot of the hot table, whoever holds that, so as to have no branch to mispredict. Gives a bit
 * for each run that was not the holder, the last run's lowest, for `noteMiss` to put right.
 */
function countHot(first: usize, last: usize): u64 {
  const key = firstKey;
  let misses: u64 = 0;
  for (let pair = first; pair < last; pair += 8) {
    const start = usize(load<u32>(pair));
    const mask = usize(16) - min<usize>(usize(load<u32>(pair, 4)) - start, 16);
    const a = load<u64>(start) & load<u64>(mask, MASKS + 16);
    const b = load<u64>(start, 8) & load<u64>(mask, MASKS + 24);
    const place = hotPlace(a, b, key);
    store<i32>(place, load<i32>(place, HOT_TABLE + HOT_RUN) + 1, HOT_TABLE + HOT_RUN);
    // A run too long for the slot has bits in the top half of `b`, and so differs from any holder.
    misses = 2 * misses + u64(((load<u64>(place, HOT_TABLE) ^ a) | (load<u32>(place, HOT_TABLE + 8) ^ b)) !== 0);
  }
  return misses;
}

/** Gives a missed run its hot slot if that is free, or else notes it at `miss`. Gives the end of the notes. */
function noteMiss(start: usize, length: usize, miss: usize): usize {
  const held = min<usize>(length, ENTRY);
  const a = bytesOf(start, held, 0);
  const b = bytesOf(start, held, 8);
  const slot = HOT_TABLE + hotPlace(a, b, firstKey);
  if (!load<u64>(slot) && length <= HOT_RUN) {
    store<u64>(slot, a);
    store<u32>(slot, u32(b), 8);
    store<u32>(HOT_HOLDERS + 4 * holders++, slot);
  }
  if (!((load<u64>(slot) ^ a) | (load<u32>(slot, 8) ^ b))) return miss;
  addTo(slot + HOT_RUN, -1);
  if (length > LONGEST_RUN) {
    receiveRun(start, start + length, 1);
    return miss;
  }
  const tail = mix(bytesOf(start, held, 16) * secondKey + bytesOf(start, held, 24), firstKey);
  const hash = mix(mix(mix(a * firstKey, secondKey) + b, firstKey) + tail, secondKey);
  store<u32>(miss, start);
  store<u32>(miss, length, 4);
  store<u32>(miss, 4 * u32(hash >> u64(64 - indexBits)), 8);
  return miss + MISS;
}

function countMiss(start: usize, length: usize, place: usize): void {
  const head = v128.and(v128.load(start), v128.load(32 - length, MASKS));
  const tail = v128.and(v128.load(start, 16), v128.load(48 - length, MASKS));
  for (let at = place; ; at = (at + 4) & ((4 << indexBits) - 1)) {
    const entry = usize(load<u32>(at, INDEX));
    if (!entry) {
      v128.store(entriesEnd, head);
      v128.store(entriesEnd, i32x4.replace_lane(tail, 3, 1), 16);
      store<u32>(at, entriesEnd, INDEX);
      entriesEnd += ENTRY;
      return;
    }
    const heldTail = i32x4.replace_lane(v128.load(entry, 16), 3, 0);
    if (v128.any_true(v128.or(v128.xor(v128.load(entry), head), v128.xor(heldTail, tail)))) continue;
    addTo(entry + LONGEST_RUN, 1);
    return;
  }
}

/** Counts the runs whose start and end addresses are listed in pairs from `first` up to `last`. */
export function countRuns(first: usize, last: usize): void {
  let missesEnd = MISSES;
  for (let batch = first; batch < last; batch += BATCH) {
    const end = min(last, batch + BATCH);
    for (let misses = countHot(batch, end); misses; misses &= misses - 1) {
      const pair = end - 8 - 8 * usize(ctz(misses));
      missesEnd = noteMiss(load<u32>(pair), load<u32>(pair, 4) - load<u32>(pair), missesEnd);
    }
  }
  // WebAssembly cannot prefetch. Reading ahead, with no branch on what is read, has the same effect.
  for (let miss = MISSES; miss < missesEnd; miss += MISS) store<u32>(miss, load<u32>(load<u32>(miss, 8), INDEX), 12);
  for (let miss = MISSES; miss < missesEnd; miss += MISS) store<u32>(miss, load<u32>(load<u32>(miss, 12)), 12);
  for (let miss = MISSES; miss < missesEnd; miss += MISS) {
    countMiss(load<u32>(miss), load<u32>(miss, 4), load<u32>(miss, 8));
  }
  occurrences += (last - first) >> 3;
  if (entriesEnd - ENTRIES < ENTRY << (indexBits - 1) && occurrences < MOST_OCCURRENCES) return;
  drain();
  memory.fill(INDEX, 0, 4 << indexBits);
}

function bitsOf(lanes: v128, more: v128): u32 {
  return u32(i8x16.bitmask(lanes)) | (u32(i8x16.bitmask(more)) << 16);
}

function isPlain(bytes: v128): v128 {
  return v128.or(v128.or(within(bytes, 0x61, 0x7a), within(bytes, 0x30, 0x39)), equal(bytes, innerSign));
}

/** Lists a slot's run with the words if it is a token as it stands, and else hands it to the host. */
function giveUp(slot: usize, countOffset: usize): void {
  const count = load<i32>(slot + countOffset);
  store<i32>(slot + countOffset, 0);
  const head = v128.load(slot);
  const tail = v128.load(slot, 16);
  const length = ctz(bitsOf(equal(head, 0), equal(tail, 0)));
  const isQuoted = load<u8>(slot) === APOSTROPHE || load<u8>(slot + length - 1) === APOSTROPHE;
  if (isQuoted || ctz(~bitsOf(isPlain(head), isPlain(tail))) < length) {
    receiveRun(slot, slot + length, count);
    return;
  }
  const offset = load<u32>(4 * words, WORD_OFFSETS);
  v128.store(offset, head, WORD_BYTES);
  v128.store(offset, tail, WORD_BYTES + 16);
  store<i32>(4 * words, count, WORD_COUNTS);
  store<u32>(4 * ++words, offset + length, WORD_OFFSETS);
}

/** Hands every run to the host and empties the tables. */
export function drain(): void {
  for (let i: usize = 0; i < holders; i++) {
    const slot = usize(load<u32>(4 * i, HOT_HOLDERS));
    giveUp(slot, HOT_RUN);
    v128.store(slot, i8x16.splat(0));
  }
  for (let entry = ENTRIES; entry < entriesEnd; entry += ENTRY) giveUp(entry, LONGEST_RUN);
  receiveWords(words, WORD_BYTES, WORD_OFFSETS, WORD_COUNTS);
  holders = occurrences = words = 0;
  entriesEnd = ENTRIES;
}
