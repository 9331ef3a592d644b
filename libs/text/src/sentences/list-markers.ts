import { BULLET, FULL_STOP, kindOf, LINE_BREAK, LOWER, SPACE } from '../characters';
import { CLOSING_PARENTHESIS, COLON, DIGIT_ZERO, DOT, SMALL_A, SMALL_Z } from './ascii';
import type { Surroundings } from './surroundings';

export const NO_MARKER = -1;

/** Letters are numbered from here, clear of any number of two digits. */
const FIRST_LETTER = 1000;

function isDigit(character: number): boolean {
  return character >= DIGIT_ZERO && character <= DIGIT_ZERO + 9;
}

/** The start of the number or letter, if `1.`, `12)` or `b.)` stands alone with its first sign at `sign`. */
function labelStart(text: Surroundings, sign: number): number {
  const last = text.before(sign);
  if (!isDigit(last) && (last < SMALL_A || last > SMALL_Z)) return NO_MARKER;
  const start = isDigit(last) && isDigit(text.before(sign - 1)) ? sign - 2 : sign - 1;
  if (!(text.kindBefore(start) & (SPACE | BULLET))) return NO_MARKER;
  const end = text.at(sign) === DOT && text.at(sign + 1) === CLOSING_PARENTHESIS ? sign + 2 : sign + 1;
  return text.kindAt(end) & SPACE && !(text.kindAt(end) & LINE_BREAK) ? start : NO_MARKER;
}

function labelValue(text: Surroundings, start: number, sign: number): number {
  const last = text.before(sign);
  if (!isDigit(last)) return FIRST_LETTER + last - SMALL_A;
  return last - DIGIT_ZERO + (sign - start === 2 ? 10 * (text.at(start) - DIGIT_ZERO) : 0);
}

function lastByteOf(value: number): number {
  return value >= FIRST_LETTER ? SMALL_A + value - FIRST_LETTER : DIGIT_ZERO + (value % 10);
}

/** Whether a label stands where a list can begin, so that it is no number at the end of a sentence. */
function opensList(text: Surroundings, start: number, value: number): boolean {
  const previous = text.before(text.skipBack(start, SPACE, LINE_BREAK));
  const kind = kindOf(previous);
  if (kind & BULLET) return true;
  if (value === 1 || value === FIRST_LETTER) return (kind & (LINE_BREAK | FULL_STOP)) !== 0 || previous === COLON;
  if (!(kind & LINE_BREAK) || value > FIRST_LETTER) return false;
  return !(text.kindBefore(text.skipBack(start, SPACE)) & LOWER);
}

/** Where the marker of a list item starts, if the `.` or `)` at `sign` belongs to one; else `NO_MARKER`. */
export function listMarkerAt(text: Surroundings, sign: number): number {
  const start = labelStart(text, sign);
  if (start === NO_MARKER) return NO_MARKER;
  let value = labelValue(text, start, sign);
  if (opensList(text, start, value)) return start;
  // In the middle of a line it has to count on from an item that opens a list.
  for (let at = start; (at = text.lastIndexOf(lastByteOf(value - 1), text.low, at)) >= 0;) {
    const earlier = text.at(at + 1) === text.at(sign) ? labelStart(text, at + 1) : NO_MARKER;
    if (earlier === NO_MARKER || labelValue(text, earlier, at + 1) !== value - 1) continue;
    if (opensList(text, earlier, --value)) return start;
  }
  return NO_MARKER;
}
