// A bridge is what separates tokens elsewhere, but lies inside one here: the end of a line that breaks a word, the dot
// of Catalan `l·l`, the gershayim of a Hebrew abbreviation. Only the characters near it decide.
import { lazily } from '@wordmill/kernel';
import { JOINING, kindOf } from '../characters';
import { codePointAt, codePointBefore, decode, encode, isContinuation } from '../utf8';
import { isBrokenWord } from './broken-words';

/** How many bytes a bridge spans at most. With `BEHIND` it stays within the context that a chunk has. */
const LONGEST_BRIDGE = 28;
const BEHIND = 232;
const AHEAD = 160;

const LINE_END = String.raw` {0,2}(?:\r\n?|\n)`;
const NEXT_LINE = String.raw`${LINE_END}[ \t]{0,20}`;
const CJK = String.raw`[\u3099-\u309a\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u4dbf\u4e00-\u9fff]`;
const PART = String.raw`[\p{Ll}\p{Lu}][\p{Ll}\p{Lu}\p{M}]{0,29}`;
const HEBREW = String.raw`[א-ת][\u0591-\u05bd\u05c1\u05c2]{0,4}`;

const hyphenated = (part: string, letter: string): RegExp =>
  new RegExp(String.raw`(?<=(-?)(${part}))[-\u2010]${NEXT_LINE}(?=(${part})(-${letter})?)`, 'uy');
const anyHyphenated = lazily(() => hyphenated(PART, String.raw`\p{L}`));
/** The same where every letter nearby is ASCII. Compiling Unicode's classes takes longer than counting a novel. */
const asciiHyphenated = lazily(() => hyphenated('[A-Za-z]{1,30}', '[A-Za-z]'));
const MAY_BE_LETTER = /[^\0-\x7f\u2010-\u2027]/;
const NEARBY = 64;
const sureBridge = lazily(
  () =>
    new RegExp(
      [
        // These hyphens are used for nothing else.
        String.raw`(?:(?<=${PART})[¬⸗]|(?<=${PART}\u00ad))${NEXT_LINE}(?=${PART})`,
        // A short line is a heading, a verse or an item, and so is each line of a text without punctuation.
        String.raw`(?<=${CJK})(?<=[^\r\n]{8})(?<=(?:^|[\p{P}\p{Z}\t\f]|\n\r?\n|\r\r)[^]{0,52})${LINE_END}(?=${CJK})`,
        String.raw`(?<=[lL])·(?=[lL])`,
        // After one letter, a plain quotation mark may open a quotation behind a prefix.
        String.raw`(?<=${HEBREW})(?:״|"(?=${HEBREW}(?![\p{L}\p{M}]))|(?<=${HEBREW}${HEBREW})")(?=[א-ת])`,
      ].join('|'),
      'uy',
    ),
);
const OPENERS = new Set(Array.from('-\u2010¬⸗·״"', (sign) => sign.charCodeAt(0)));
const BEFORE_BRIDGE = new RegExp(String.raw`${CJK}|[\u0591-\u05ea\u00ad]`);

/** Whether a bridge can start with this sign, or right after this letter, beyond ASCII. */
export function mayLeadToBridge(codePoint: number): boolean {
  return OPENERS.has(codePoint) || BEFORE_BRIDGE.test(String.fromCodePoint(codePoint));
}

/** Whether `sign` can start a bridge, when `previous` comes before it and `next` after it. Nearly always, no. */
function mayBridge(previous: number, sign: number, next: number): boolean {
  if (sign <= 0x20) return previous >= 0xad && (sign !== 0x20 || next <= 0x20) && mayLeadToBridge(previous);
  if (sign === 0x2d) return next <= 0x20;
  return sign === 0x22 ? previous >= 0x591 : sign > 0x7f && OPENERS.has(sign);
}

/** The length of the bridge that starts at an offset, or 0. */
export function bridgeAt(text: string, at: number): number {
  if (!mayBridge(text.charCodeAt(at - 1) || 0, text.charCodeAt(at), text.charCodeAt(at + 1))) return 0;
  const isAscii = !MAY_BE_LETTER.test(text.slice(Math.max(0, at - NEARBY), at + NEARBY));
  const isHyphen = text[at] === '-' || text[at] === '\u2010';
  const pattern = isHyphen ? (isAscii ? asciiHyphenated : anyHyphenated)() : sureBridge();
  pattern.lastIndex = at;
  const [bridge = '', hyphenBefore, before, after = '', hyphenAfter] = pattern.exec(text) ?? [];
  if (before === undefined) return bridge.length;
  return isBrokenWord(before, after, Boolean(hyphenBefore) || Boolean(hyphenAfter)) ? bridge.length : 0;
}

/** `bridgeAt` for UTF-8, in bytes. */
export function bridgeInBytes(bytes: Uint8Array, at: number): number {
  if (at === 0 || at + 1 >= bytes.length) return 0;
  const previous = codePointBefore(bytes, at);
  if (!mayBridge(previous, codePointAt(bytes, at), bytes[at + 1]!) || !(kindOf(previous) & JOINING)) return 0;
  const behind = decode(bytes, Math.max(0, at - BEHIND), at);
  const text = behind + decode(bytes, at, at + AHEAD);
  const length = bridgeAt(text, behind.length);
  return length && encode(text.slice(behind.length, behind.length + length)).length;
}

/** Whether the byte before a position belongs to a bridge. */
export function followsBridge(bytes: Uint8Array, position: number): boolean {
  for (let at = position - 1; at > 0 && at >= position - LONGEST_BRIDGE; at--) {
    if (isContinuation(bytes[at]!)) continue;
    if (kindOf(codePointBefore(bytes, at)) & JOINING) return at + bridgeInBytes(bytes, at) >= position;
  }
  return false;
}

const lineBridges = lazily(
  () =>
    new RegExp(
      String.raw`(?<=[\p{L}\p{M}])[-\u2010¬⸗\u00ad]${NEXT_LINE}(?=\p{L})|(?<=${CJK})${LINE_END}(?=${CJK})`,
      'gu',
    ),
);

/** A word as it would be written on one line. */
export function unbroken(word: string): string {
  return /[\r\n]/.test(word) ? word.replace(lineBridges(), '') : word;
}
