/** What the rules need to know of a character, as bits. */
export const ALPHANUMERIC = 1;
export const MARK = 2;
export const APOSTROPHE = 4;
export const SOFT_HYPHEN = 8;
export const SPACE = 16;
export const UPPER = 32;
export const LOWER = 64;
export const DIGIT = 128;
export const LINE_BREAK = 256;
export const FULL_STOP = 512;
export const QUOTE = 1024;
export const CLOSER = 2048;
export const DASH = 4096;
export const BULLET = 8192;
const KNOWN = 16384;

/** Characters that can stand inside a token. Any other one separates tokens wherever it stands. */
export const JOINING = ALPHANUMERIC | MARK | APOSTROPHE | SOFT_HYPHEN;

const TESTS: readonly (readonly [number, RegExp])[] = [
  [ALPHANUMERIC, /[\p{L}\p{N}]/u],
  [MARK, /\p{M}/u],
  [APOSTROPHE, /['’]/],
  [SOFT_HYPHEN, /\u00ad/],
  [SPACE, /[\s\u0085]/],
  [UPPER, /[\p{Lu}\p{Lt}]/u],
  [LOWER, /\p{Ll}/u],
  [DIGIT, /\p{Nd}/u],
  [LINE_BREAK, /[\n\v\f\r\u0085\u2028\u2029]/],
  [FULL_STOP, /[.?!…‼⁇⁈⁉‽。．！？｡।॥؟۔։።፧။។]/],
  [QUOTE, /["'‘’“”«»‹›」』]/],
  [CLOSER, /[)\]}）】》*_]/],
  [DASH, /[-–—―]/],
  [BULLET, /[•‣⁃◦▪●]/],
];

// Filled as characters are met: testing all of Unicode would take longer than counting a novel.
const kinds = new Uint16Array(0x110000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return (kinds[codePoint] = TESTS.reduce((kind, [bit, test]) => (test.test(character) ? kind | bit : kind), KNOWN));
}

/** The bits that hold for a character. */
export function kindOf(codePoint: number): number {
  return kinds[codePoint]! || classify(codePoint);
}
