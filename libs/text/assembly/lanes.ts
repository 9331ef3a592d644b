// Tests on 16 bytes at once. A lane that passes has all its bits set.

export function within(bytes: v128, first: u8, last: u8): v128 {
  return i8x16.lt_s(i8x16.add(bytes, i8x16.splat(i8(128 - first))), i8x16.splat(i8(last - first - 127)));
}

export function equal(bytes: v128, byte: u8): v128 {
  return i8x16.eq(bytes, i8x16.splat(i8(byte)));
}
