// A short cut for the commonest end of a sentence: a word in small ASCII letters, a stop, and then a blank line, or
// white space and a capital. The full rules would agree, in several times as long. Whatever is less plain is theirs.
import { ABBREVIATION, PREFIX } from '../src/sentences/known-words';
import { equal, within } from './lanes';
import { rolesAt } from './tables';

const LONGEST_GAP: u32 = 8;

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
  const isAbbreviation = rolesAt(stop - length, length) & (PREFIX | ABBREVIATION);
  return u32(length > 1) & (u32(before === 0x20) | u32(before === 0x0a)) & u32(!isAbbreviation);
}

/** The address after the white space that follows a plain end at `stop`, or 0 if there is no such end. */
export function pastPlainEnd(stop: usize): usize {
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
