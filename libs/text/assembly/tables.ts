// The module's own forms of what the sentence rules take from JavaScript. The build compiles those rules from `src/`,
// with `i32` for `number` and `Bytes` for `Uint8Array`, and writes `baked` from the TypeScript tables.
import { ABBREVIATION, LONGEST_WORD, PREFIX } from '../src/sentences/known-words';
import { COMMON_KINDS, KNOWN_WORDS } from './baked';
import { classify } from './host';
import { KINDS, MASKS, ROLES, SHORTENED } from './layout';

/** A slot holds a word, padded with zeros, and in its last two bytes the word's roles. */
const SLOT: usize = 16;
const SLOT_BITS: u32 = 12;
const SCATTER: u64 = 0x9e3779b97f4a7c15;

/** A stretch of the module's memory. */
export class Bytes {
  start: usize = 0;
  length: i32 = 0;

  @inline
  @operator('[]')
  at(index: i32): i32 {
    return load<u8>(this.start + usize(index));
  }
}

export function kindOf(codePoint: i32): i32 {
  const kind = i32(load<u16>(usize(codePoint) << 1, KINDS));
  return kind ? kind : learnKind(codePoint);
}

function learnKind(codePoint: i32): i32 {
  const kind = classify(codePoint);
  store<u16>(usize(codePoint) << 1, kind, KINDS);
  return kind;
}

function headOf(start: usize, length: usize): u64 {
  return load<u64>(start) & load<u64>(32 - length, MASKS);
}

/** The slot that holds a word, or the empty one where it would be. */
function slotOf(start: usize, length: usize): usize {
  const a = headOf(start, length);
  const b = load<u64>(start, 8) & load<u64>(40 - length, MASKS);
  let index = usize(((a + b) * SCATTER) >> (64 - SLOT_BITS));
  let slot = ROLES + index * SLOT;
  while (load<u64>(slot) && (load<u64>(slot) !== a || load<u64>(slot, 8) << 16 !== b << 16)) {
    index = (index + 1) & ((1 << SLOT_BITS) - 1);
    slot = ROLES + index * SLOT;
  }
  return slot;
}

function rolesAt(start: usize, length: usize): i32 {
  return length > usize(LONGEST_WORD) ? 0 : load<u16>(slotOf(start, length), SLOT - 2);
}

/** A word's bit in a filter of the abbreviations, which is small enough to stay in the fastest cache. */
function filterBitOf(start: usize, length: usize): u32 {
  return u32((headOf(start, length) * SCATTER) >> 49);
}

/** The roles of a word if it may be an abbreviation, or else none. */
export function shortenedRolesAt(start: usize, length: usize): i32 {
  const bit = filterBitOf(start, length);
  return (load<u8>(bit >> 3, SHORTENED) >> u8(bit & 7)) & 1 ? rolesAt(start, length) : 0;
}

export function rolesOf(bytes: Bytes, start: i32, end: i32): i32 {
  return rolesAt(bytes.start + usize(start), usize(end - start));
}

export function prepareRules(): void {
  for (let pair = COMMON_KINDS; load<u16>(pair, 2); pair += 4) {
    store<u16>(usize(load<u16>(pair)) << 1, load<u16>(pair, 2), KINDS);
  }
  for (let entry = KNOWN_WORDS; load<u8>(entry); entry += SLOT) {
    v128.store(slotOf(entry, LONGEST_WORD), v128.load(entry));
    if (!(load<u16>(entry, SLOT - 2) & (PREFIX | ABBREVIATION))) continue;
    const bit = filterBitOf(entry, LONGEST_WORD);
    store<u8>(bit >> 3, load<u8>(bit >> 3, SHORTENED) | (1 << u8(bit & 7)), SHORTENED);
  }
}
