// Tests on 16 bytes at once. A lane that passes has all its bits set.
import { SPLATS } from './layout';

export function prepareLanes(): void {
  for (let byte: usize = 0; byte < 256; byte++) v128.store(16 * byte, i8x16.splat(i8(byte)), SPLATS);
}

/** A byte in every lane. V8 builds a constant anew at each use, in three instructions, and loads it in one. */
export function splat(byte: u8): v128 {
  return v128.load(SPLATS + 16 * usize(byte));
}

export function within(bytes: v128, first: u8, last: u8): v128 {
  return i8x16.lt_s(i8x16.add(bytes, splat(u8(128 - first))), splat(u8(last - first - 127)));
}

export function equal(bytes: v128, byte: u8): v128 {
  return i8x16.eq(bytes, splat(byte));
}

/** Whether a lane is `byte`, or differs from it only by lacking some of the `loose` bits. */
export function alike(bytes: v128, byte: u8, loose: u8): v128 {
  return equal(v128.or(bytes, splat(loose)), byte);
}
