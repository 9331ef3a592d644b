import { ALPHANUMERIC, BULLET, DIGIT, FULL_STOP, kindOf, LINE_BREAK } from '../characters';
import { CLOSING_BRACKET, CLOSING_PARENTHESIS, COLON, DOT, GREATER_THAN, SEMICOLON, SLASH } from './ascii';
import { endsAtBracket } from './brackets';
import { dateBefore, datelineEnd } from './datelines';
import { endsAfterNotes, endsAtGreekQuestion, endsAtStop } from './full-stops';
import { endsAtLineBreak } from './line-breaks';
import { listMarkerAt, NO_MARKER } from './list-markers';
import type { Surroundings } from './surroundings';

export const NO_END = -1;

/** Unicode's own sign, which looks like the semicolon that is mostly typed for it. */
const GREEK_QUESTION_MARK = 0x37e;

/** Whether `sentenceEndAt` has to be asked about a character. `assembly/classify.ts` looks for the same ASCII signs. */
export function maySignalEnd(sign: number, kind: number): boolean {
  if (kind & ALPHANUMERIC) return false;
  if (kind & (FULL_STOP | LINE_BREAK | BULLET)) return true;
  if (sign === CLOSING_PARENTHESIS || sign === CLOSING_BRACKET || sign === GREATER_THAN) return true;
  return sign === SLASH || sign === COLON || sign === SEMICOLON || sign === GREEK_QUESTION_MARK;
}

/**
 * Where the character at a position ends a sentence, or `NO_END`: at the character itself, or before the list marker
 * or date that it is part of. The answer depends on the bytes within reach alone, never on an earlier answer.
 */
export function sentenceEndAt(text: Surroundings, position: number): number {
  text.centreOn(position);
  const character = text.at(position);
  const kind = kindOf(character);
  if (kind & LINE_BREAK) return endsAtLineBreak(text, position) ? position : NO_END;
  if (character === SLASH) {
    const start = text.skipBack(position, DIGIT);
    return datelineEnd(text, start) < 0 ? NO_END : start;
  }
  if (character === COLON) return datelineEnd(text, dateBefore(text, position)) > position ? position : NO_END;
  if (character === SEMICOLON || character === GREEK_QUESTION_MARK)
    return endsAtGreekQuestion(text, position) ? position : NO_END;
  if (character === CLOSING_BRACKET) return endsAfterNotes(text, position) ? position : NO_END;
  if (character === DOT || character === CLOSING_PARENTHESIS) {
    const marker = listMarkerAt(text, position);
    if (marker !== NO_MARKER) return marker;
  }
  if (kind & FULL_STOP) return endsAtStop(text, position, text.next(position)) ? position : NO_END;
  return (kind & BULLET) !== 0 || endsAtBracket(text, position) ? position : NO_END;
}
