import { lazily } from '@wordmill/kernel';

/** What the rules need to know of a character, as bits. */
export const ALPHANUMERIC = 1;
export const MARK = 2;
export const APOSTROPHE = 4;
/** Stands in or at a word without being one of its letters: a soft hyphen, a joiner, a note's raised number. */
export const ATTACHED = 8;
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
export const GREEK = 16384;
const KNOWN = 32768;

/** Characters that can stand inside a token. Any other one separates tokens, unless it is part of a bridge. */
export const JOINING = ALPHANUMERIC | MARK | APOSTROPHE | ATTACHED;

// In the WebAssembly module, `assembly/tables.ts` stands in for the rest of this file.

// These go between the brackets of a regular expression.
export const APOSTROPHES = "'’ʼ׳՚＇";
/** The soft hyphen, joiners, direction marks, the Arabic tatweel and Armenian's marks of tone. */
export const UNREAD_SIGNS = String.raw`\u00ad\u200c-\u200f\u2060\u0640\u055b\u055c\u055e`;
export const RAISED_DIGITS = '⁰¹²³⁴-⁹';
/** What Unicode files under letters and numbers, and a reader does not. */
export const NOT_LETTERS = String.raw`ʼ\u0640${RAISED_DIGITS}`;

const tests = lazily((): (readonly [number, RegExp])[] => [
  [ALPHANUMERIC, new RegExp(String.raw`(?![${NOT_LETTERS}])[\p{L}\p{N}]`, 'u')],
  [MARK, /\p{M}/u],
  [APOSTROPHE, new RegExp(`[${APOSTROPHES}]`)],
  [ATTACHED, new RegExp(`[${UNREAD_SIGNS}${RAISED_DIGITS}]`)],
  [SPACE, /[\s\u0085]/],
  [UPPER, /[\p{Lu}\p{Lt}]/u],
  [LOWER, /\p{Ll}/u],
  [DIGIT, /\p{Nd}/u],
  [LINE_BREAK, /[\n\v\f\r\u0085\u2028\u2029]/],
  [FULL_STOP, /[.?!…‼⁇⁈⁉‽。．！？｡।॥؟۔։።፧။។]/],
  [QUOTE, /["'‘’ʼ“”«»‹›」』]/],
  [CLOSER, /[)\]}）】》*_†‡⁰¹²³⁴-⁹]/],
  [DASH, /[-–—―]/],
  [GREEK, /[Ά-ώἀ-ῼ]/],
  [BULLET, /[•‣⁃◦▪●]/],
]);

/** The characters whose kinds the WebAssembly module is built with come before this one. */
export const COMMON_END = 0x2060;

// Filled as characters are met: testing all of Unicode would take longer than counting a novel.
const kinds = new Uint16Array(0x110000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return (kinds[codePoint] = tests().reduce((kind, [bit, test]) => (test.test(character) ? kind | bit : kind), KNOWN));
}

/** Takes the kinds of the first characters, or zeros, from the WebAssembly module, which was built with the common ones. */
export function adoptKinds(known: Uint16Array): void {
  kinds.set(known);
}

/** The bits that hold for a character. */
export function kindOf(codePoint: number): number {
  return kinds[codePoint]! || classify(codePoint);
}
