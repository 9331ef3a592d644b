// Short cuts for the commonest stops, which follow a small ASCII letter. One ends a sentence before a blank line, or
// before white space and a capital. One does not in `Mr. Darcy` or in `"Why?" she asked`. The full rules would agree,
// in several times as long. Whatever is less plain is theirs.
import { ABBREVIATION, PREFIX } from '../src/sentences/known-words';
import { equal, within } from './lanes';
import { shortenedRolesAt } from './tables';

export const NOT_PLAIN: usize = 0;
export const NO_PLAIN_END: usize = 1;

const LONGEST_GAP: u32 = 8;

// These give 0 or 1 and are joined with `&` and `|`, since a branch on any of them would be hard to predict.
function isCapital(address: usize): u32 {
  return u32(u32(load<u8>(address)) - 0x41 < 26);
}

export function isSmall(address: usize): u32 {
  return u32(u32(load<u8>(address)) - 0x61 < 26);
}

function quoteWidth(address: usize): usize {
  const bytes = load<u32>(address);
  return 3 * u32((bytes & 0xfaffff) === 0x9880e2) + u32((bytes & 0xff) === 0x22) + u32((bytes & 0xff) === 0x27);
}

/**
 * Judges the `.`, `?` or `!` at `stop`, after a small letter. Gives `NOT_PLAIN` or `NO_PLAIN_END`, or for an end the
 * address after the white space that follows it.
 */
export function judgePlainStop(stop: usize): usize {
  const closed = stop + 1 + quoteWidth(stop + 1);
  const ahead = v128.load(closed);
  const feeds = equal(ahead, 0x0a);
  const gap = u32(ctz(~i8x16.bitmask(v128.or(feeds, v128.or(equal(ahead, 0x20), equal(ahead, 0x0d))))));

  const next = closed + gap;

  const smalls = usize(clz(~(i8x16.bitmask(within(v128.load(stop - 16), 0x61, 0x7a)) << 16)));
  const capital = isCapital(stop - smalls - 1);
  const length = smalls + capital;
  // One letter may be an initial or the marker of a list item.
  if (u32(gap - 1 >= LONGEST_GAP) | u32(length === 1)) return NOT_PLAIN;
  const before = load<u8>(stop - length - 1);
  const isWord = u32(before === 0x20) | u32(before === 0x0a) | (u32(before === 0x22) & capital);
  const roles = shortenedRolesAt(stop - length, length);

  const isDot = u32(load<u8>(stop) === 0x2e);
  const isBare = u32(closed === stop + 1);
  const blankLine = u32(popcnt(i8x16.bitmask(feeds) & ((1 << gap) - 1)) > 1);
  const settled = (isDot & isWord & u32(!(roles & (PREFIX | ABBREVIATION)))) | ((isDot ^ 1) & isBare);
  if (blankLine | (settled & isCapital(next + quoteWidth(next)))) return next;
  const isTitle = isDot & isWord & isBare & u32((roles & PREFIX) !== 0) & isCapital(next);
  return isTitle | ((isBare ^ 1) & isSmall(next)) ? NO_PLAIN_END : NOT_PLAIN;
}
