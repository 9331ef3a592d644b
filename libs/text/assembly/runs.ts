// Hash tables of runs. A slot holds the run itself, padded with zeros, and in its last four bytes the count, so that
// counting a word touches one cache line. A small hot table keeps the first run to reach each of its slots, which is
// mostly a common word. The others go to a narrow or a wide table, or straight to the host if too long for both.
import { randomBits, receiveRun, receiveWord } from './host';
import { within } from './lanes';
import {
  HOT_BITS,
  HOT_TABLE,
  LEAST_TABLE_BITS,
  MASKS,
  NARROW_SLOT,
  NARROW_TABLE,
  TABLE_BITS,
  USED_SLOTS,
  WIDE_SLOT,
  WIDE_TABLE,
} from './layout';

const NARROW_RUN: usize = NARROW_SLOT - 4;
const WIDE_RUN: usize = WIDE_SLOT - 4;
/** The bytes of the 64 pairs that one mask of misses covers. */
const BATCH: usize = 64 * 8;
/** Draining this often keeps every count within 31 bits. */
const MOST_OCCURRENCES: usize = 1 << 30;

// Secret multipliers, so that nobody can choose words that collide.
let firstKey: u64 = 0;
let secondKey: u64 = 0;
let tableBits: u32 = TABLE_BITS;
let lastIndex: usize = 0;
let used: usize = 0;
let occurrences: usize = 0;

function randomOdd(): u64 {
  return (u64(randomBits()) << 32) | u64(randomBits()) | 1;
}

export function prepareTables(): void {
  memory.fill(MASKS, 0xff, 32);
  firstKey = randomOdd();
  secondKey = randomOdd();
}

/** Sizes the empty tables for a text of about so many bytes. */
export function sizeTables(textBytes: u32): void {
  tableBits = min(TABLE_BITS, max(LEAST_TABLE_BITS, 32 - clz(textBytes >> 5)));
  lastIndex = (1 << tableBits) - 1;
}

function mix(value: u64, key: u64): u64 {
  return (value ^ (value >> 32)) * key;
}

function claim(slot: usize): void {
  store<u32>(USED_SLOTS + 4 * used++, slot);
}

function countWide(start: usize, length: usize): void {
  const mask = MASKS + 32 - length;
  const a = load<u64>(start);
  const b = load<u64>(start, 8) & load<u64>(mask, 8);
  const c = load<u64>(start, 16) & load<u64>(mask, 16);
  const d = load<u32>(start, 24) & load<u32>(mask, 24);
  const hash = mix(mix(mix(a * firstKey, secondKey) + b, firstKey) + mix(c * secondKey + d, firstKey), secondKey);
  for (let index = usize(hash >> u64(64 - tableBits)); ; index = (index + 1) & lastIndex) {
    const slot = WIDE_TABLE + index * WIDE_SLOT;
    if (!load<u64>(slot)) {
      store<u64>(slot, a);
      store<u64>(slot, b, 8);
      store<u64>(slot, c, 16);
      store<u32>(slot, d, 24);
      claim(slot);
    }
    if ((load<u64>(slot) ^ a) | (load<u64>(slot, 8) ^ b) | (load<u64>(slot, 16) ^ c) | (load<u32>(slot, 24) ^ d))
      continue;
    store<u32>(slot, load<u32>(slot, WIDE_RUN) + 1, WIDE_RUN);
    return;
  }
}

/** Eight bytes of a run from `offset`, which is 0 or 8, with zeros past its end. */
function bytesOf(start: usize, length: usize, offset: usize): u64 {
  return load<u64>(start + offset) & load<u64>(MASKS + 32 + offset - min<usize>(length, 16));
}

function hotPlace(a: u64, b: u64, key: u64): usize {
  return usize(((a + b) * key) >> (64 - HOT_BITS)) * NARROW_SLOT;
}

function addToCount(slot: usize, change: i32): void {
  store<i32>(slot, load<i32>(slot, NARROW_RUN) + change, NARROW_RUN);
}

function countMissed(start: usize, length: usize): void {
  const a = bytesOf(start, length, 0);
  const b = bytesOf(start, length, 8);
  let slot = HOT_TABLE + hotPlace(a, b, firstKey);
  addToCount(slot, -1);
  if (length > NARROW_RUN) {
    if (length > WIDE_RUN) receiveRun(start, start + length, 1);
    else countWide(start, length);
    return;
  }
  let index = usize(mix(a * firstKey + b * secondKey, firstKey) >> u64(64 - tableBits));
  while ((load<u64>(slot) ^ a) | (load<u32>(slot, 8) ^ b)) {
    if (load<u64>(slot)) {
      slot = NARROW_TABLE + (index++ & lastIndex) * NARROW_SLOT;
    } else {
      store<u64>(slot, a);
      store<u32>(slot, u32(b), 8);
      claim(slot);
    }
  }
  addToCount(slot, 1);
}

/**
 * Counts each run in its slot of the hot table, whoever holds that, so as to have no branch to mispredict. Gives a bit
 * for each run that was not the holder, the last run's lowest, for `countMissed` to put right.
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
    store<i32>(place, load<i32>(place, HOT_TABLE + NARROW_RUN) + 1, HOT_TABLE + NARROW_RUN);
    // A run too long for the slot has bits in the top half of `b`, and so differs from any holder.
    misses = 2 * misses + u64(((load<u64>(place, HOT_TABLE) ^ a) | (load<u32>(place, HOT_TABLE + 8) ^ b)) !== 0);
  }
  return misses;
}

function countBatch(first: usize, last: usize): void {
  for (let misses = countHot(first, last); misses; misses &= misses - 1) {
    const pair = last - 8 - 8 * usize(ctz(misses));
    countMissed(load<u32>(pair), load<u32>(pair, 4) - load<u32>(pair));
  }
}

/** Counts the runs whose start and end addresses are listed in pairs from `first` up to `last`. */
export function countRuns(first: usize, last: usize): void {
  for (let batch = first; batch < last; batch += BATCH) countBatch(batch, min(last, batch + BATCH));
  occurrences += (last - first) >> 3;
  if (used > lastIndex / 2 || occurrences >= MOST_OCCURRENCES) drain();
}

/** Hands every run to the host and empties the tables. */
export function drain(): void {
  for (let i: usize = 0; i < used; i++) {
    const slot = usize(load<u32>(USED_SLOTS + 4 * i));
    const countAddress = slot + (slot < WIDE_TABLE ? NARROW_RUN : WIDE_RUN);
    const count = load<i32>(countAddress);
    store<i32>(countAddress, 0);
    const bytes = v128.load(slot);
    let end = slot + usize(ctz(~i8x16.bitmask(v128.or(within(bytes, 0x61, 0x7a), within(bytes, 0x30, 0x39)))));
    if (load<u8>(end)) {
      while (load<u8>(end)) end++;
      receiveRun(slot, end, count);
    } else receiveWord(slot, end, count);
    v128.store(slot, i8x16.splat(0));
    if (slot >= WIDE_TABLE) v128.store(slot, i8x16.splat(0), 16);
  }
  used = 0;
  occurrences = 0;
}
