// A short cut for the commonest end of a sentence: a word in small ASCII letters, a stop, and then a blank line, or
// white space and a capital. The full rules would agree, in several times as long. Whatever is less plain is theirs.
import { equal, within } from './lanes';
import { ABBREVIATIONS, MASKS, TEXT } from './layout';

/** Marks a signal as a plain end. */
const PLAIN: u32 = 1 << 31;
const LONGEST_GAP: u32 = 8;

/** Plain ends that `siftSignals` has left out of its list, each the end of one sentence by either count. */
export let endsLeftOut: u32 = 0;

/** A word's place in a filter that may mistake a word for an abbreviation, but never the reverse. */
function filterPlace(start: usize, length: usize): usize {
  return usize(((load<u64>(start) & load<u64>(32 - length, MASKS)) * 0x9e3779b97f4a7c15) >> 50);
}

/** Notes that the `length` bytes at the text's address are an abbreviation. */
export function learnAbbreviation(length: usize): void {
  store<u8>(filterPlace(TEXT, length), 1, ABBREVIATIONS);
}

// These give 0 or 1 and are joined with `&` and `|`, since a branch on any of them would be hard to predict.
function isCapital(address: usize): u32 {
  return u32(u32(load<u8>(address)) - 0x41 < 26);
}

function quoteWidth(address: usize): usize {
  const bytes = load<u32>(address);
  return 3 * u32((bytes & 0xfaffff) === 0x9880e2) + u32((bytes & 0xff) === 0x22) + u32((bytes & 0xff) === 0x27);
}

function followsOrdinaryWord(stop: usize): u32 {
  const smalls = usize(clz(~(i8x16.bitmask(within(v128.load(stop - 16), 0x61, 0x7a)) << 16)));
  const length = smalls + isCapital(stop - smalls - 1);
  const before = load<u8>(stop - length - 1);
  const isAbbreviation = load<u8>(filterPlace(stop - length, length), ABBREVIATIONS);
  return u32(length > 1) & (u32(before === 0x20) | u32(before === 0x0a)) & u32(!isAbbreviation);
}

/** The address after the white space that follows a plain end at `stop`, or 0 if there is no such end. */
function pastPlainEnd(stop: usize): usize {
  const mark = load<u8>(stop);
  const closed = stop + 1 + quoteWidth(stop + 1);
  const ahead = v128.load(closed);
  const feeds = equal(ahead, 0x0a);
  const gap = u32(ctz(~i8x16.bitmask(v128.or(feeds, v128.or(equal(ahead, 0x20), equal(ahead, 0x0d))))));
  const next = closed + gap;

  const isDot = u32(mark === 0x2e);
  const isOutcry = u32(mark === 0x3f) | u32(mark === 0x21);
  const blankLine = u32(popcnt(i8x16.bitmask(feeds) & ((1 << gap) - 1)) > 1);
  const settled = (isDot & followsOrdinaryWord(stop)) | (isOutcry & u32(closed === stop + 1));
  const ends = ((isDot | isOutcry) & blankLine) | (settled & isCapital(next + quoteWidth(next)));
  return next * (ends & u32(gap - 1 < LONGEST_GAP) & u32(u32(load<u8>(stop - 1)) - 0x61 < 26));
}

/**
 * Turns the addresses listed from `first` up to `last` into positions that count from `origin`, and gives the list's
 * new end. Plain ends are marked; of several in a row only the last stays, and the line breaks after each go.
 */
export function siftSignals(first: usize, last: usize, origin: usize): usize {
  store<u32>(last, u32.MAX_VALUE);
  let kept = first;
  let leftOut: u32 = 0;
  let wasPlain: u32 = 0;
  for (let at = first; at < last;) {
    const signal = usize(load<u32>(at));
    const next = pastPlainEnd(signal);
    const isPlain = u32(next !== 0);
    const repeats = isPlain & wasPlain;
    kept -= 4 * repeats;
    leftOut += repeats;
    wasPlain = isPlain;
    at += 4;
    while (usize(load<u32>(at)) < next) at += 4;
    store<u32>(kept, (signal - TEXT + origin) | (isPlain * PLAIN));
    kept += 4;
  }
  endsLeftOut = leftOut;
  return kept;
}
