import { ALPHANUMERIC, BULLET, CLOSER, FULL_STOP, kindOf, LINE_BREAK, LOWER, QUOTE, SPACE } from '../characters';
import type { Span } from '../tokens/tokens';
import { codePointAt, encode, widthOf } from '../utf8';
import { COLON, DOT } from './ascii';
import { dateBefore, datelineEnd } from './datelines';
import { maySignalEnd, NO_END, sentenceEndAt } from './sentence-end';
import { Surroundings } from './surroundings';

const OPENING_QUOTES = new Set(['“', '‘'].map((quote) => quote.charCodeAt(0)));
const CLOSING_GUILLEMET = 0xbb;

/** Takes in what belongs to a sentence after the sign that ended it, such as closing quotation marks and brackets. */
function pastClosers(text: Surroundings, stop: number): number {
  if (text.at(stop) === COLON) return datelineEnd(text, dateBefore(text, stop));
  // The dot of an address is followed by the rest of it.
  let end = text.at(stop) === DOT ? text.skip(stop + 1, LOWER) : text.next(stop);
  while (text.kindAt(end) & (QUOTE | CLOSER | FULL_STOP)) {
    // German closes a quotation with the mark that opens one in Chinese, where no space comes between.
    if (OPENING_QUOTES.has(text.at(end)) && text.kindAt(text.next(end)) & ALPHANUMERIC) break;
    end = text.next(end);
  }
  const spaced = text.skip(end, SPACE, LINE_BREAK);
  return text.at(spaced) === CLOSING_GUILLEMET && text.kindAt(text.next(spaced)) & SPACE ? text.next(spaced) : end;
}

const [CARRIAGE_RETURN, LINE_FEED] = [0x0d, 0x0a];

let mayMatter: Uint8Array | undefined;

/** The next place at which a sentence might end. A line break before a small letter is none, and LF speaks for CR LF. */
function nextSignal(bytes: Uint8Array, from: number): number {
  const table = (mayMatter ??= new Uint8Array(256).map((_, byte) =>
    Number(byte < 0x80 ? maySignalEnd(byte, kindOf(byte)) : byte >= 0xc0),
  ));
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (table[byte] === 0) continue;
    const next = at + 1 < bytes.length ? bytes[at + 1]! : 0;
    if (byte === LINE_FEED ? next < 0x61 || next > 0x7a : byte !== CARRIAGE_RETURN || next !== LINE_FEED) return at;
  }
  return bytes.length;
}

/** The byte offsets at which sentences end, the text's end last. A stretch between two may hold no token. */
export function* sentenceEndsIn(bytes: Uint8Array): Generator<number> {
  const text = new Surroundings(bytes);
  let last = 0;
  for (let at = nextSignal(bytes, 0); at < bytes.length;) {
    const codePoint = codePointAt(bytes, at);
    const kind = kindOf(codePoint);
    const end = maySignalEnd(codePoint, kind) ? sentenceEndAt(text, at) : NO_END;
    const closed = end === at && !(kind & (LINE_BREAK | BULLET)) ? pastClosers(text, at) : end;
    if (closed > last) yield (last = closed);
    at = nextSignal(bytes, at + widthOf(codePoint));
  }
  if (last < bytes.length) yield bytes.length;
}

/** The sentences that `stats.sentences` counts, without the white space around them, in UTF-16 offsets. */
export function sentencesOf(text: string): Span[] {
  const bytes = encode(text);
  const sentences: Span[] = [];
  let [at, unit] = [0, 0];
  for (const byteEnd of sentenceEndsIn(bytes)) {
    let [start, end, kinds] = [-1, -1, 0];
    while (at < byteEnd) {
      const codePoint = codePointAt(bytes, at);
      const kind = kindOf(codePoint);
      if (start < 0 && !(kind & SPACE)) start = unit;
      at += widthOf(codePoint);
      unit += codePoint > 0xffff ? 2 : 1;
      if (!(kind & SPACE)) end = unit;
      kinds |= kind;
    }
    if (kinds & ALPHANUMERIC) sentences.push({ start, end });
  }
  return sentences;
}
