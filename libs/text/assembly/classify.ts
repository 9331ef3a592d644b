// Classifies text into bit masks, one bit a byte, and reads from the masks the words, the edges of the runs of letters,
// and the places where a sentence might end.
import { JOINING, SPACE as WHITE_SPACE } from '../src/characters';
import { maySignalEnd } from '../src/sentences/sentence-end';
import { codePointBefore } from '../src/utf8';
import { bridgeAt, mayLeadToBridge } from './host';
import { alike, equal, splat, within } from './lanes';
import {
  APOSTROPHE_BITS,
  CHARACTERS,
  EDGES,
  LETTER_BITS,
  LOWERED,
  SIGNAL_BITS,
  SIGNALS,
  SLICE,
  SPACE_BITS,
  TEXT,
  UNUSUAL_BITS,
} from './layout';
import { countRuns } from './runs';
import { Bytes, kindOf } from './tables';

export const BLOCK: usize = 64;
const KNOWN: u32 = 1;
const SPACE: u32 = 2;
const SEPARATOR: u32 = 4;
const SIGNAL: u32 = 8;
const LEADS_TO_BRIDGE: u32 = 16;

// What one slice hands to the next.
export let words: u32 = 0;
let edgesEnd: usize = EDGES;
export let signalsEnd: usize = SIGNALS;
let endedInSpace: u64 = 0;
let endedInLetter: u64 = 0;
let endedInRun: u64 = 0;
let spilledSpaces: u64 = 0;
let spilledSeparators: u64 = 0;
let spilledBridges: u64 = 0;

/** The piece with its context. Positions count from its start. */
export const context = new Bytes();

/** The bits of the two- or three-byte character at an address; none if it is neither. */
function traitsAt(address: usize): u32 {
  const bytes = load<u32>(address);
  let codePoint: u32;
  if ((bytes & 0xc0e0) === 0x80c0) {
    codePoint = ((bytes & 0x1f) << 6) | ((bytes >> 8) & 0x3f);
  } else {
    codePoint = ((bytes & 0x0f) << 12) | ((bytes >> 2) & 0xfc0) | ((bytes >> 16) & 0x3f);
    if ((bytes & 0xc0c0f0) !== 0x8080e0 || codePoint < 0x800) return 0;
  }
  if (!load<u8>(codePoint, CHARACTERS)) {
    const kind = kindOf(codePoint);
    let traits = KNOWN | (kind & WHITE_SPACE ? SPACE : 0) | (kind & JOINING ? 0 : SEPARATOR);
    if (maySignalEnd(codePoint, kind)) traits |= SIGNAL;
    if (mayLeadToBridge(codePoint)) traits |= LEADS_TO_BRIDGE;
    store<u8>(codePoint, traits, CHARACTERS);
  }
  return load<u8>(codePoint, CHARACTERS);
}

/** Lists the positions of a mask's bits, four at a time: writing a few too many is cheaper than a branch for each. */
function listBits(mask: u64, base: usize, list: usize): usize {
  const end = list + 4 * usize(popcnt(mask));
  let bits = mask;
  let at = list;
  do {
    store<u32>(at, base + usize(ctz(bits)));
    bits &= bits - 1;
    store<u32>(at, base + usize(ctz(bits)), 4);
    bits &= bits - 1;
    store<u32>(at, base + usize(ctz(bits)), 8);
    bits &= bits - 1;
    store<u32>(at, base + usize(ctz(bits)), 12);
    bits &= bits - 1;
    at += 16;
  } while (at < end);
  return end;
}

function endsLine(address: usize): bool {
  let at = address;
  while (at < address + 2 && load<u8>(at) === 0x20) at++;
  return load<u8>(at) === 0x0a || load<u8>(at) === 0x0d;
}

/** The bits of the bridge that starts `offset` bytes into a block, if one does. Those of the next block are kept for it. */
function bridgeBits(block: usize, offset: usize): u64 {
  const bits = (u64(1) << u64(bridgeAt(block + offset - context.start))) - 1;
  if (offset >= BLOCK) {
    spilledBridges |= bits << u64(offset - BLOCK);
    return 0;
  }
  spilledBridges |= (bits >> 1) >> u64(63 - offset);
  return bits << u64(offset);
}

/** Fills the lists of bits by what each byte and its neighbours show, and makes the copy in lower case. */
function markBytes(start: usize, end: usize): void {
  for (let at = start, bits: usize = 0; at < end; at += 16, bits += 2) {
    const bytes = v128.load(at);
    const next = v128.load(at, 1);
    const alphabetic = within(v128.or(bytes, splat(0x20)), 0x61, 0x7a);
    v128.store(at, v128.or(bytes, v128.and(alphabetic, splat(0x20))), LOWERED - TEXT);
    // Every byte beyond ASCII has its top bit set already, which is all that a bit mask reads.
    store<u16>(bits, i8x16.bitmask(v128.or(v128.or(alphabetic, within(bytes, 0x30, 0x39)), bytes)), LETTER_BITS);
    store<u16>(bits, i8x16.bitmask(equal(bytes, 0x27)), APOSTROPHE_BITS);
    const breaks = within(bytes, 0x0a, 0x0d);
    store<u16>(bits, i8x16.bitmask(v128.or(breaks, v128.or(equal(bytes, 0x09), equal(bytes, 0x20)))), SPACE_BITS);

    // A line break before a small letter ends no sentence, and the LF of CR LF speaks for both.
    const goesOn = v128.or(within(next, 0x61, 0x7a), v128.and(equal(bytes, 0x0d), equal(next, 0x0a)));
    // These are . / > ? and ! ) and then : ]
    const stops = v128.or(alike(bytes, 0x3f, 0x11), alike(bytes, 0x29, 0x08));
    const signs = v128.or(equal(bytes, 0x3a), equal(bytes, 0x5d));
    // A semicolon after a byte beyond ASCII may be Greek's question mark.
    const greek = v128.and(equal(bytes, 0x3b), v128.load(at - 1));
    const signals = v128.or(v128.or(stops, v128.andnot(breaks, goesOn)), v128.or(signs, greek));
    store<u16>(bits, i8x16.bitmask(signals), SIGNAL_BITS);

    // Accented Latin, Greek and Cyrillic (C3 to D3) hold no space and no stop, but for Greek's question mark in CD.
    const wide = v128.or(v128.or(equal(bytes, 0xc2), equal(bytes, 0xcd)), within(bytes, 0xd4, 0xef));
    const lastHyphens = v128.and(equal(bytes, 0x2d), within(next, 0x0a, 0x20));
    store<u16>(bits, i8x16.bitmask(v128.or(wide, lastHyphens)), UNUSUAL_BITS);
  }
}

function classify(start: usize, end: usize): void {
  markBytes(start, end + BLOCK + 16);
  for (let block = start, bits: usize = 0; block < end; block += BLOCK, bits += 8) {
    let spaces = load<u64>(bits, SPACE_BITS) | spilledSpaces;
    let letters = load<u64>(bits, LETTER_BITS);
    let signals = load<u64>(bits, SIGNAL_BITS);
    const afterLetter = (letters << 1) | endedInLetter;
    endedInLetter = letters >> 63;
    let unusual = load<u64>(bits, UNUSUAL_BITS) & (letters | afterLetter);
    // An apostrophe belongs to a word only between two letters. Elsewhere it is mostly a quotation mark.
    letters |=
      load<u64>(bits, APOSTROPHE_BITS) & afterLetter & ((letters >> 1) | (load<u64>(bits, LETTER_BITS + 8) << 63));

    letters &= ~spilledSeparators;
    spilledSpaces = 0;
    spilledSeparators = 0;
    let bridges = spilledBridges;
    spilledBridges = 0;
    for (; unusual; unusual &= unusual - 1) {
      const bit = ctz(unusual);
      const address = block + usize(bit);
      const lead = load<u8>(address);
      if (lead === 0x2d) {
        if (load<u8>(address - 1) > 0x40 && endsLine(address + 1)) bridges |= bridgeBits(block, usize(bit));
        continue;
      }
      const traits = traitsAt(address);
      if (traits & LEADS_TO_BRIDGE) {
        const after = address + (lead < 0xe0 ? 2 : 3);
        if (traits & SEPARATOR) bridges |= bridgeBits(block, usize(bit));
        else if (load<u8>(after) === 0x22 || endsLine(after)) bridges |= bridgeBits(block, after - block);
      }
      if (!(traits & SEPARATOR)) continue;
      const width: u64 = lead < 0xe0 ? 0b11 : 0b111;
      letters &= ~(width << bit);
      spilledSeparators = (width >> 1) >> (63 - bit);
      if (traits & SIGNAL) signals |= u64(1) << bit;
      if (traits & SPACE) {
        spaces |= width << bit;
        spilledSpaces = spilledSeparators;
      }
    }

    letters |= bridges;
    words += u32(popcnt(~spaces & ((spaces << 1) | endedInSpace)));
    endedInSpace = spaces >> 63;
    edgesEnd = listBits(letters ^ ((letters << 1) | endedInRun), block + LOWERED - TEXT, edgesEnd);
    endedInRun = letters >> 63;
    signalsEnd = listBits(signals, block, signalsEnd);
  }
}

/** Counts the words and the runs of the `length` bytes at `TEXT`, which spaces follow, and lists their signals. */
export function countWords(length: usize): void {
  const before = i32(TEXT - context.start);
  words = 0;
  signalsEnd = SIGNALS;
  endedInSpace = u64(before === 0 || (kindOf(codePointBefore(context, before)) & WHITE_SPACE) !== 0);
  const end = TEXT + length + 1;
  for (let slice = TEXT; slice < end; slice += SLICE) {
    classify(slice, min(end, slice + SLICE));
    const pairsEnd = edgesEnd - ((edgesEnd - EDGES) & 4);
    countRuns(EDGES, pairsEnd);
    // A run that goes on into the next slice keeps its start.
    store<u32>(EDGES, load<u32>(pairsEnd));
    edgesEnd = EDGES + (edgesEnd - pairsEnd);
  }
}
