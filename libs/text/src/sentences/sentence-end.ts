import { BULLET, FULL_STOP, LINE_BREAK, LOWER, QUOTE, SPACE } from '../characters';
import type { Surroundings } from './surroundings';

export const NO_END = -1;

/** Whether `sentenceEndAt` has to be asked about a character. */
export function maySignalEnd(codePoint: number, kind: number): boolean {
  return (kind & (FULL_STOP | LINE_BREAK | BULLET)) !== 0 || codePoint === 0x29;
}

/** Where the character at a position ends a sentence, or `NO_END`. */
export function sentenceEndAt(text: Surroundings, position: number): number {
  text.centreOn(position);
  if (!(text.kindAt(position) & FULL_STOP)) return NO_END;
  const gap = text.skip(text.next(position), QUOTE);
  return text.kindAt(gap) & SPACE && !(text.kindAt(text.skip(gap, SPACE)) & LOWER) ? position : NO_END;
}
