import { DIGIT, LOWER, SPACE, UPPER } from '../characters';
import { COLON, SLASH } from './ascii';
import type { Surroundings } from './surroundings';

/** The end of `count` groups of digits with `separator` between them, or -1. */
function pastGroups(text: Surroundings, start: number, separator: number, count: number): number {
  let end = text.skip(start, DIGIT);
  for (let groups = 1; groups < count && end > start; groups++) {
    if (text.at(end) !== separator || !(text.kindAt(end + 1) & DIGIT)) return -1;
    end = text.skip(end + 1, DIGIT);
  }
  return end > start ? end : -1;
}

/**
 * The end of the date and time that start here, as in `4/26/2001 7:17 AM`, or -1. They head a message and stand on
 * their own, unless a word such as `on` leads up to them.
 */
export function datelineEnd(text: Surroundings, start: number): number {
  const dateEnd = pastGroups(text, start, SLASH, 3);
  if (dateEnd < 0 || !(text.kindBefore(start) & SPACE)) return -1;
  const previousEnd = text.skipBack(start, SPACE);
  const previousStart = text.skipBack(previousEnd, LOWER);
  if (previousStart < previousEnd && text.kindBefore(previousStart) & SPACE) return -1;

  const time = text.skip(dateEnd, SPACE);
  const timeEnd = Math.max(pastGroups(text, time, COLON, 2), pastGroups(text, time, COLON, 3));
  if (timeEnd < 0) return -1;
  const suffix = text.skip(timeEnd, SPACE);
  return text.skip(suffix, UPPER) === suffix + 2 && text.kindAt(suffix + 2) & SPACE ? suffix + 2 : timeEnd;
}

/** Where the date starts, if the time whose first colon is at `colon` follows one. */
export function dateBefore(text: Surroundings, colon: number): number {
  let start = text.skipBack(text.skipBack(text.skipBack(colon, DIGIT), SPACE), DIGIT);
  while (text.before(start) === SLASH) start = text.skipBack(start - 1, DIGIT);
  return start;
}
