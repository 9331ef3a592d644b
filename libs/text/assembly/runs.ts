// Two hash tables of runs. A slot holds the run itself, padded with zeros, and in its last four bytes the count, so
// that counting a word touches one cache line. Runs too long for either go straight to the host.
import { randomBits, receiveRun } from './host';
import { MASKS, MOST_RUNS, NARROW_SLOT, NARROW_TABLE, TABLE_BITS, USED_SLOTS, WIDE_SLOT, WIDE_TABLE } from './layout';

const NARROW_RUN: usize = NARROW_SLOT - 4;
const WIDE_RUN: usize = WIDE_SLOT - 4;
const LAST_INDEX: usize = (1 << TABLE_BITS) - 1;
/** Draining this often keeps every count within 31 bits. */
const MOST_OCCURRENCES: usize = 1 << 30;

// Secret multipliers, so that nobody can choose words that collide.
let firstKey: u64 = 0;
let secondKey: u64 = 0;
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
  for (let index = usize(hash >> (64 - TABLE_BITS)); ; index = (index + 1) & LAST_INDEX) {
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

/** Counts the runs whose start and end addresses are listed in pairs from `first` up to `last`. */
export function countRuns(first: usize, last: usize): void {
  const keyA = firstKey;
  const keyB = secondKey;
  for (let pair = first; pair < last; pair += 8) {
    const start = usize(load<u32>(pair));
    const length = usize(load<u32>(pair, 4)) - start;
    if (length > NARROW_RUN) {
      if (length > WIDE_RUN) receiveRun(start, start + length, 1);
      else countWide(start, length);
      continue;
    }
    const a = load<u64>(start) & load<u64>(32 - length, MASKS);
    const b = load<u32>(start, 8) & load<u32>(32 - length, MASKS + 8);
    let place = usize(mix(a * keyA + u64(b) * keyB, keyA) >> (64 - TABLE_BITS)) * NARROW_SLOT;
    while ((load<u64>(place, NARROW_TABLE) ^ a) | (load<u32>(place, NARROW_TABLE + 8) ^ b)) {
      if (load<u64>(place, NARROW_TABLE)) {
        place = (place + NARROW_SLOT) & (LAST_INDEX * NARROW_SLOT);
      } else {
        store<u64>(place, a, NARROW_TABLE);
        store<u32>(place, b, NARROW_TABLE + 8);
        claim(NARROW_TABLE + place);
      }
    }
    store<u32>(place, load<u32>(place, NARROW_TABLE + NARROW_RUN) + 1, NARROW_TABLE + NARROW_RUN);
  }
  occurrences += (last - first) >> 3;
  if (used >= MOST_RUNS || occurrences >= MOST_OCCURRENCES) drain();
}

/** Hands every run to the host and empties the tables. */
export function drain(): void {
  for (let i: usize = 0; i < used; i++) {
    const slot = usize(load<u32>(USED_SLOTS + 4 * i));
    const countAddress = slot + (slot < WIDE_TABLE ? NARROW_RUN : WIDE_RUN);
    const count = load<i32>(countAddress);
    store<i32>(countAddress, 0);
    let end = slot;
    while (load<u8>(end)) end++;
    receiveRun(slot, end, count);
    v128.store(slot, i8x16.splat(0));
    if (slot >= WIDE_TABLE) v128.store(slot, i8x16.splat(0), 16);
  }
  used = 0;
  occurrences = 0;
}
