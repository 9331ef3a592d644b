import { ALPHANUMERIC, DIGIT, FULL_STOP, LINE_BREAK, LOWER, QUOTE, SPACE, UPPER } from '../characters';
import { ASTERISK, BLANK, CARRIAGE_RETURN, HYPHEN, LINE_FEED } from './ascii';
import { STARTER, SUBJECT } from './known-words';
import { PARAGRAPH_BREAK, type Surroundings } from './surroundings';

const LONGEST_HEADING = 50;
/** No wrapped line has this many bytes, so a line that does is a paragraph. */
const UNWRAPPED_LINE = 200;
const LONGEST_MINOR_WORD = 4;

function isTitleCase(text: Surroundings, start: number, end: number): boolean {
  for (let word = text.seek(start, ALPHANUMERIC); word < end;) {
    const wordEnd = text.skip(word, ALPHANUMERIC);
    if (text.kindAt(word) & LOWER && wordEnd - word > LONGEST_MINOR_WORD) return false;
    if (text.kindAt(wordEnd) & FULL_STOP && !(text.kindAt(word) & DIGIT)) return false;
    word = text.seek(wordEnd, ALPHANUMERIC);
  }
  return true;
}

/** Whether a line with no full stop stands on its own, though no blank line parts it from the capital at `next`. */
function standsAlone(text: Surroundings, lineEnd: number, next: number): boolean {
  const end = text.skipBack(lineEnd, SPACE, LINE_BREAK);
  const lastWord = text.skipBack(end, ALPHANUMERIC);
  if (lastWord === end) return false;
  const endsInCapital = (text.kindAt(lastWord) & (UPPER | DIGIT)) !== 0;
  const subjectFollows = text.rolesAt(next) & SUBJECT && text.skip(next, ALPHANUMERIC) - next > 1;
  if (!endsInCapital && (!subjectFollows || text.rolesOf(lastWord, end) & STARTER)) return false;

  const start = text.lineStart(end);
  if (end - start >= UNWRAPPED_LINE) return true;
  if (end - start > LONGEST_HEADING || text.kindAt(text.seek(start, ALPHANUMERIC)) & LOWER) return false;
  const above = text.skipBack(text.beforeBreak(start), SPACE | QUOTE, LINE_BREAK);
  if (text.kindBefore(above) & (LINE_BREAK | FULL_STOP) && subjectFollows) return true;
  return endsInCapital && isTitleCase(text, start, end);
}

/** Whether the line break at a position ends a sentence: before a blank line or a list item, or after a heading. */
export function endsAtLineBreak(text: Surroundings, position: number): boolean {
  const character = text.at(position);
  if (character === PARAGRAPH_BREAK) return true;
  const after = text.next(position);
  if (character === CARRIAGE_RETURN && text.at(after) === LINE_FEED) return false;
  const next = text.skip(after, SPACE, LINE_BREAK);
  if (text.kindAt(next) & LINE_BREAK) return true;
  if ((text.at(next) === HYPHEN || text.at(next) === ASTERISK) && text.at(next + 1) === BLANK) return true;
  const word = text.skip(next, QUOTE);
  return (text.kindAt(word) & UPPER) !== 0 && standsAlone(text, text.beforeBreak(after), word);
}
