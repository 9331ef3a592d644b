// Classifies text 64 bytes at a time into bit masks, one bit a byte, and reads from the masks the words, the edges of
// the runs of letters, and the places where a sentence might end.
import { JOINING, SPACE as WHITE_SPACE } from '../src/characters';
import { Tally } from '../src/counting/tally';
import { maySignalEnd } from '../src/sentences/sentence-end';
import { codePointBefore } from '../src/utf8';
import { bridgeAt, mayLeadToBridge } from './host';
import { equal, within } from './lanes';
import { CHARACTERS, EDGES, LOWERED, MEMORY_END, RESULTS, SIGNALS, SLICE, TEXT, TEXT_CAPACITY } from './layout';
import { pastPlainEnd } from './plain-ends';
import { countRuns, prepareTables } from './runs';
import { Bytes, kindOf, prepareRules } from './tables';

export { drain, sizeTables } from './runs';

const BLOCK: usize = 64;
const KNOWN: u32 = 1;
const SPACE: u32 = 2;
const SEPARATOR: u32 = 4;
const SIGNAL: u32 = 8;
const LEADS_TO_BRIDGE: u32 = 16;

// What one slice hands to the next.
let words: u32 = 0;
let edgesEnd: usize = EDGES;
let signalsEnd: usize = SIGNALS;
let endedInSpace: u64 = 0;
let endedInRun: u64 = 0;
let spilledSpaces: u64 = 0;
let spilledSeparators: u64 = 0;
let spilledBridges: u64 = 0;

/** The piece with its context. Positions count from its start. */
const context = new Bytes();
const tally = new Tally(context);

export function prepare(): void {
  memory.grow(i32(MEMORY_END >> 16) + 1 - memory.size());
  prepareTables();
  prepareRules();
}

export function textAddress(): usize {
  return TEXT;
}

export function textCapacity(): usize {
  return TEXT_CAPACITY;
}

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

function bitsOf(lanes: v128, shift: usize): u64 {
  return u64(u32(i8x16.bitmask(lanes))) << u64(shift);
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

function classify(start: usize, end: usize): void {
  for (let block = start; block < end; block += BLOCK) {
    let spaces = spilledSpaces;
    let letters: u64 = 0;
    let signals: u64 = 0;
    let unusual: u64 = 0;
    for (let lane: usize = 0; lane < BLOCK; lane += 16) {
      const bytes = v128.load(block + lane);
      const next = v128.load(block + lane, 1);
      const alphabetic = within(v128.or(bytes, i8x16.splat(0x20)), 0x61, 0x7a);
      const alphanumerics = v128.or(alphabetic, within(bytes, 0x30, 0x39));
      v128.store(block + lane, v128.or(bytes, v128.and(alphabetic, i8x16.splat(0x20))), LOWERED - TEXT);
      // Every byte beyond ASCII has its top bit set already, which is all that a bit mask reads.
      letters |= bitsOf(v128.or(v128.or(alphanumerics, equal(bytes, 0x27)), bytes), lane);
      spaces |= bitsOf(v128.or(within(bytes, 0x09, 0x0d), equal(bytes, 0x20)), lane);

      // A line break before a small letter ends no sentence, and the LF of CR LF speaks for both.
      const goesOn = v128.or(within(next, 0x61, 0x7a), v128.and(equal(bytes, 0x0d), equal(next, 0x0a)));
      const breaks = v128.andnot(within(bytes, 0x0a, 0x0d), goesOn);
      // These are . / > ? ! and then ) : ]
      const stops = v128.or(v128.or(within(bytes, 0x2e, 0x2f), within(bytes, 0x3e, 0x3f)), equal(bytes, 0x21));
      const signs = v128.or(v128.or(equal(bytes, 0x29), equal(bytes, 0x3a)), equal(bytes, 0x5d));
      // A semicolon after a byte beyond ASCII may be Greek's question mark.
      const greek = v128.and(equal(bytes, 0x3b), v128.load(block + lane - 1));
      signals |= bitsOf(v128.or(v128.or(stops, breaks), v128.or(signs, greek)), lane);

      // Accented Latin, Greek and Cyrillic (C3 to D3) hold no space and no stop, but for Greek's question mark in CD.
      const wide = v128.or(v128.or(equal(bytes, 0xc2), equal(bytes, 0xcd)), within(bytes, 0xd4, 0xef));
      const lastHyphens = v128.and(equal(bytes, 0x2d), within(next, 0x0a, 0x20));
      unusual |= bitsOf(v128.or(wide, lastHyphens), lane);
    }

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

function countSentences(length: usize): void {
  store<u32>(signalsEnd, u32.MAX_VALUE);
  tally.begin(i32(TEXT - context.start));
  // Of plain ends in a row only the last is judged, since each of the others is one sentence by either count.
  let waiting: usize = 0;
  let passed = 0;
  for (let at = SIGNALS; at < signalsEnd;) {
    const signal = usize(load<u32>(at));
    const next = pastPlainEnd(signal);
    at += 4;
    if (next) {
      passed += i32(waiting !== 0);
      waiting = signal;
      while (usize(load<u32>(at)) < next) at += 4;
      continue;
    }
    if (waiting) tally.signal(i32(waiting - context.start), true);
    waiting = 0;
    tally.signal(i32(signal - context.start), false);
  }
  if (waiting) tally.signal(i32(waiting - context.start), true);
  tally.end(i32(TEXT + length - context.start));
  store<i32>(RESULTS, tally.sentences.count + passed, 4);
  store<i32>(RESULTS, tally.sentences.edges, 8);
  store<i32>(RESULTS, tally.byPunctuation.count + passed, 12);
  store<i32>(RESULTS, tally.byPunctuation.edges, 16);
}

/**
 * Scans the `length` bytes at `textAddress`, which have so many bytes of context `before` and `after` them. Gives the
 * address of five numbers: the words, and the count and the edges of either kind of sentence.
 */
export function scan(before: usize, length: usize, after: usize): usize {
  context.start = TEXT - before;
  context.length = i32(before + length + after);
  memory.fill(context.start - BLOCK, 0, BLOCK);
  memory.fill(TEXT + length + after, 0, 2 * BLOCK);
  // Spaces close the last run, and lie over the context for as long as that takes.
  memory.copy(RESULTS + BLOCK, TEXT + length, 2 * BLOCK);
  memory.fill(TEXT + length, 0x20, 2 * BLOCK);
  words = 0;
  signalsEnd = SIGNALS;
  endedInSpace = u64(before === 0 || (kindOf(codePointBefore(context, i32(before))) & WHITE_SPACE) !== 0);
  const end = TEXT + length + 1;
  for (let slice = TEXT; slice < end; slice += SLICE) {
    classify(slice, min(end, slice + SLICE));
    const pairsEnd = edgesEnd - ((edgesEnd - EDGES) & 4);
    countRuns(EDGES, pairsEnd);
    // A run that goes on into the next slice keeps its start.
    store<u32>(EDGES, load<u32>(pairsEnd));
    edgesEnd = EDGES + (edgesEnd - pairsEnd);
  }
  memory.copy(TEXT + length, RESULTS + BLOCK, 2 * BLOCK);
  store<u32>(RESULTS, words);
  countSentences(length);
  return RESULTS;
}
