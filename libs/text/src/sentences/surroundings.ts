import { ALPHANUMERIC, kindOf, LINE_BREAK, SPACE } from '../characters';
import { codePointAt, codePointBefore, widthOf } from '../utf8';
import { BLANK, CARRIAGE_RETURN, LINE_FEED } from './ascii';
import { rolesOf } from './known-words';

/** How many bytes a sentence rule can see on either side. Seeing no further makes it blind to how a text is split. */
export const REACH = 256;

/** What lies beyond the text or out of reach: it reads as the end of a paragraph. */
export const PARAGRAPH_BREAK = 0x2029;

function isPrintableAscii(byte: number): boolean {
  return byte >= BLANK && byte < 0x7f;
}

/** The UTF-8 within reach of one position. */
export class Surroundings {
  low: number = 0;
  private high: number = 0;

  constructor(private readonly bytes: Uint8Array) {}

  centreOn(position: number): void {
    this.low = Math.max(0, position - REACH);
    this.high = Math.min(this.bytes.length, position + REACH);
  }

  /** The character that starts at a position. */
  at(position: number): number {
    return position < this.high ? codePointAt(this.bytes, position) : PARAGRAPH_BREAK;
  }

  /** The character that ends at a position. */
  before(position: number): number {
    return position > this.low ? codePointBefore(this.bytes, position) : PARAGRAPH_BREAK;
  }

  kindAt(position: number): number {
    return kindOf(this.at(position));
  }

  kindBefore(position: number): number {
    return kindOf(this.before(position));
  }

  /** The position after the character that starts here. */
  next(position: number): number {
    return position + widthOf(this.at(position));
  }

  /** The position before the character that ends here. */
  previous(position: number): number {
    return position - widthOf(this.before(position));
  }

  /** Moves forward over characters that have one of `kinds` and none of `except`. */
  skip(from: number, kinds: number, except: number = 0): number {
    let position = from;
    while (position < this.high) {
      const codePoint = codePointAt(this.bytes, position);
      const kind = kindOf(codePoint);
      if (!(kind & kinds) || kind & except) break;
      position += widthOf(codePoint);
    }
    return position;
  }

  /** Moves forward to the first character that has one of `kinds`, or to the edge. */
  seek(from: number, kinds: number): number {
    let position = from;
    while (position < this.high && !(this.kindAt(position) & kinds)) position = this.next(position);
    return position;
  }

  /** The position of the last `byte` in `[from, to)`, or -1. */
  lastIndexOf(byte: number, from: number, to: number): number {
    for (let position = to - 1; position >= from; position--) if (this.bytes[position] === byte) return position;
    return -1;
  }

  /** The start of the line that a position is in, or the edge. */
  lineStart(from: number): number {
    let position = from;
    while (!(this.kindBefore(position) & LINE_BREAK)) {
      position = this.previous(position);
      while (position > this.low && isPrintableAscii(this.bytes[position - 1]!)) position--;
    }
    return position;
  }

  /** The position before the line break that ends here. */
  beforeBreak(position: number): number {
    const pair = this.before(position) === LINE_FEED && this.before(position - 1) === CARRIAGE_RETURN;
    return pair ? position - 2 : this.previous(position);
  }

  /** Whether the line that starts here follows a blank one. */
  opensParagraph(lineStart: number): boolean {
    return (this.kindBefore(this.skipBack(this.beforeBreak(lineStart), SPACE, LINE_BREAK)) & LINE_BREAK) !== 0;
  }

  /** What is known of the word in `[start, end)`. */
  rolesOf(start: number, end: number): number {
    return rolesOf(this.bytes, start, end);
  }

  /** What is known of the word that starts at a position. */
  rolesAt(start: number): number {
    return rolesOf(this.bytes, start, this.skip(start, ALPHANUMERIC));
  }

  /** Moves back over characters that have one of `kinds` and none of `except`. */
  skipBack(from: number, kinds: number, except: number = 0): number {
    let position = from;
    while (position > this.low) {
      const codePoint = codePointBefore(this.bytes, position);
      const kind = kindOf(codePoint);
      if (!(kind & kinds) || kind & except) break;
      position -= widthOf(codePoint);
    }
    return position;
  }
}
