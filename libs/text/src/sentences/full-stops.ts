import { ALPHANUMERIC, CLOSER, DASH, DIGIT, FULL_STOP, GREEK, LOWER, MARK, QUOTE, SPACE, UPPER } from '../characters';
import {
  BLANK,
  CAPITAL_I,
  CLOSING_BRACKET,
  COLON,
  DOT,
  EXCLAMATION_MARK,
  OPENING_BRACKET,
  OPENING_PARENTHESIS,
  QUESTION_MARK,
} from './ascii';
import {
  ABBREVIATION,
  AFTER_ORDINAL,
  BEFORE_NUMBER,
  BEFORE_ORDINAL,
  CRY,
  PREFIX,
  SPEECH_VERB,
  STARTER,
  SUBJECT,
  TRAILER,
} from './known-words';
import { REACH, type Surroundings } from './surroundings';

const WORD = ALPHANUMERIC | MARK;
const ELLIPSIS = 0x2026;
const DEGREE = 0xb0;
/** Japanese goes on from a quotation with this particle. */
const QUOTING_PARTICLE = 0x3068;
/** `[citation needed]` fits. */
const LONGEST_NOTE_MARK = 20;
const FULL_WIDTH_DOT = 0xff0e;

/** Whether two letters are those of a dotted abbreviation that always leads on: e.g., i.e. and P.S. */
function leadsOn(pair: number): boolean {
  return pair === 0x6567 || pair === 0x6965 || pair === 0x7073;
}

function isPronounI(text: Surroundings, at: number): boolean {
  return text.at(at) === CAPITAL_I && !(text.kindAt(at + 1) & WORD);
}

/** Whether the word here shows by its capital that a sentence starts. The `A` of `J. A. Smith` does not. */
function startsSentence(text: Surroundings, start: number): boolean {
  const end = text.skip(start, WORD);
  return (text.kindAt(start) & UPPER) !== 0 && (text.rolesOf(start, end) & STARTER) !== 0 && text.at(end) !== DOT;
}

/** Whether the sentence before a stop began in lower case, as those of a writer who uses no capitals do. */
function beganInLowerCase(text: Surroundings, stop: number): boolean {
  const line = text.lineStart(stop);
  let dot = text.skipBack(stop, FULL_STOP);
  do dot = text.lastIndexOf(DOT, line, dot);
  while (dot >= 0 && !(text.kindAt(dot + 1) & SPACE));
  // Such a writer does not wrap lines either.
  if (dot < 0 && (stop - line >= REACH || !text.opensParagraph(line))) return false;
  return (text.kindAt(text.seek(Math.max(dot, line), ALPHANUMERIC)) & LOWER) !== 0;
}

/** `Alice asked` or `I said`, which belongs to the quotation before it. */
function isSpeechTag(text: Surroundings, start: number): boolean {
  if (text.rolesAt(start) & STARTER && !isPronounI(text, start)) return false;
  let word = start;
  for (let names = 0; names < 3 && text.kindAt(word) & UPPER; names++) {
    const end = text.skip(word, WORD);
    word = text.skip(text.at(end) === DOT && text.rolesOf(word, end) & PREFIX ? end + 1 : end, SPACE);
    if (text.rolesAt(word) & SPEECH_VERB) return true;
  }
  return false;
}

/** How many dots, spaced or not, end at this one; counted up to four. */
function dotsUpTo(text: Surroundings, stop: number): number {
  let dots = text.at(stop) === ELLIPSIS ? 3 : 1;
  for (let at = stop; dots < 4; dots++) {
    if (text.before(at) === DOT) at -= 1;
    else if (text.before(at) === BLANK && text.before(at - 1) === DOT) at -= 2;
    else break;
  }
  return dots;
}

/** The last dot of a web or mail address, which writers leave without a full stop lest it be taken for a part of it. */
function endsAfterAddress(text: Surroundings, dot: number): boolean {
  const end = text.skip(dot + 1, LOWER);
  const next = text.skip(end, SPACE);
  if (next === end || !(text.kindAt(next) & UPPER) || !(text.kindBefore(dot) & WORD) || end - dot < 3) return false;
  const isLabel = text.at(text.skip(next, WORD)) === COLON;
  return isLabel || startsSentence(text, next);
}

/** A stop with no space after it: inside `3.14` or an address, or where the space was forgotten. */
function endsUnspaced(text: Surroundings, stop: number, next: number): boolean {
  const kind = text.kindAt(next);
  if (kind & LOWER && text.at(stop) === DOT) return endsAfterAddress(text, stop);
  if (!(kind & ALPHANUMERIC) || kind & (LOWER | DIGIT)) return false;
  if (!(kind & UPPER)) return text.at(stop) !== DOT && text.at(stop) !== ELLIPSIS;
  const start = text.skipBack(stop, WORD);
  const standsAlone = text.kindBefore(start) & SPACE && text.kindAt(text.skip(next, WORD)) & (SPACE | QUOTE);
  if (!standsAlone || !(text.kindBefore(stop) & LOWER) || stop - start < 2) return false;
  return !(text.rolesOf(start, stop) & PREFIX) && startsSentence(text, next);
}

function isOrdinal(text: Surroundings, start: number, stop: number, next: number): boolean {
  if (stop - start > 2) return false;
  const previousEnd = text.skipBack(start, SPACE);
  const previous = text.rolesOf(text.skipBack(previousEnd, WORD), previousEnd);
  return (
    (text.rolesAt(next) & AFTER_ORDINAL) !== 0 || ((previous & BEFORE_ORDINAL) !== 0 && !startsSentence(text, next))
  );
}

/** A dot after one letter: an initial, the last letter of `U.S.`, or the pronoun. */
function endsAfterLetter(text: Surroundings, letter: number, next: number): boolean {
  if (text.before(letter) === DOT) {
    const pair = ((text.before(letter - 1) | BLANK) << 8) | (text.at(letter) | BLANK);
    return !leadsOn(pair) && startsSentence(text, next);
  }
  if (startsSentence(text, next)) return true;
  const previousWord = text.skipBack(text.skipBack(letter, SPACE), WORD);
  return isPronounI(text, letter) && (text.kindAt(previousWord) & LOWER) !== 0 && (text.kindAt(next) & UPPER) !== 0;
}

/** One dot, with white space and then the word at `next` after it. */
function endsAtDot(text: Surroundings, stop: number, next: number): boolean {
  const start = text.skipBack(stop, WORD);
  const nextKind = text.kindAt(next);
  if (start === stop) {
    if (nextKind & LOWER) return (text.rolesAt(next) & STARTER) !== 0 || beganInLowerCase(text, stop);
    return !(text.before(stop) === DEGREE && nextKind & DIGIT);
  }
  const kind = text.kindAt(start);
  if (kind & DIGIT) {
    return nextKind & LOWER ? (text.rolesAt(next) & SUBJECT) !== 0 : !isOrdinal(text, start, stop, next);
  }
  // The `t` of `can't` is no initial.
  const afterApostrophe = text.kindBefore(start) & QUOTE && text.kindBefore(text.skipBack(start, QUOTE)) & WORD;
  if (afterApostrophe && kind & LOWER) return true;
  if (text.next(start) === stop && kind & (UPPER | LOWER)) return endsAfterLetter(text, start, next);

  const roles = text.rolesOf(start, stop);
  if (roles & PREFIX || (roles & BEFORE_NUMBER && nextKind & DIGIT)) return false;
  if (roles & ABBREVIATION) return startsSentence(text, next);
  if (!(nextKind & LOWER)) return true;
  // Hasty writers start sentences in lower case, but a short word here may be an abbreviation that no list has.
  if (roles & TRAILER) return (text.rolesAt(next) & SUBJECT) !== 0 && beganInLowerCase(text, stop);
  if (roles & BEFORE_NUMBER) return (text.rolesAt(next) & SUBJECT) !== 0;
  return (kind & LOWER && text.at(start) < 0x80 && stop - start > 2) || (text.rolesAt(next) & STARTER) !== 0;
}

function endsAtEllipsis(text: Surroundings, dots: number, next: number): boolean {
  // Two dots are a hasty full stop.
  if (dots === 2 && text.rolesAt(next) & SUBJECT) return true;
  if (text.kindAt(next) & (LOWER | DIGIT)) return false;
  return dots !== 3 || !isPronounI(text, next);
}

/** `?` or `!`, with white space and then the word at `next` after it. */
function endsAtOutcry(text: Surroundings, stop: number, next: number): boolean {
  if (!(text.kindAt(next) & LOWER)) return !(text.kindAt(text.next(stop)) & QUOTE && isSpeechTag(text, next));
  const roles = text.rolesAt(next);
  const word = text.skipBack(stop, WORD);
  if (roles & SPEECH_VERB || text.rolesOf(word, stop) & CRY) return false;
  if (text.kindBefore(stop) & FULL_STOP || beganInLowerCase(text, stop)) return true;
  if (text.at(stop) === QUESTION_MARK) return (roles & STARTER) !== 0;
  // After one capitalised word it is a cry or a name: `Alas! the ship`, `Yahoo! in`.
  return !(text.kindAt(word) & UPPER) && (roles & STARTER) !== 0;
}

/** The stops of scripts that have no other use for them. */
function endsAtForeignStop(text: Surroundings, stop: number, after: number, closed: number): boolean {
  if (text.at(stop) === FULL_WIDTH_DOT && text.kindBefore(stop) & text.kindAt(after) & DIGIT) return false;
  if (text.at(closed) === OPENING_BRACKET && text.kindAt(closed + 1) & DIGIT) return false;
  return closed === after || text.at(closed) !== QUOTING_PARTICLE;
}

/** Whether the stop at a position ends a sentence, if the text goes on at `after`. Of several, the last one decides. */
export function endsAtStop(text: Surroundings, stop: number, after: number): boolean {
  const mark = text.at(stop);
  if (text.kindAt(after) & FULL_STOP) return false;
  if (text.at(after) === BLANK && text.at(after + 1) === DOT && !(text.kindAt(after + 2) & WORD)) return false;

  const closed = text.skip(after, QUOTE | CLOSER);
  const isOutcry = mark === QUESTION_MARK || mark === EXCLAMATION_MARK;
  if (!isOutcry && mark !== DOT && mark !== ELLIPSIS) return endsAtForeignStop(text, stop, after, closed);
  if (!(text.kindAt(closed) & (SPACE | DASH))) return endsUnspaced(text, stop, closed);

  // `[...]` and `(?)` are an editor's remarks.
  const opener = closed > after ? text.before(text.skipBack(stop, FULL_STOP)) : 0;
  if (opener === OPENING_BRACKET || opener === OPENING_PARENTHESIS) return false;

  const spaceEnd = text.skip(after, SPACE);
  const next = text.seek(spaceEnd, ALPHANUMERIC);
  // `"Why?" she asked`: lower case after a quotation mark, a bracket or a dash carries the sentence on.
  if (next > spaceEnd && text.kindAt(next) & LOWER) return false;
  if (isOutcry) return endsAtOutcry(text, stop, next);
  const dots = dotsUpTo(text, stop);
  return dots > 1 ? endsAtEllipsis(text, dots, next) : endsAtDot(text, stop, next);
}

/** Whether the `]` at a position closes the last of the note marks after a stop that ends a sentence: `stone.[2][3]`. */
export function endsAfterNotes(text: Surroundings, bracket: number): boolean {
  if (text.at(bracket + 1) === OPENING_BRACKET) return false;
  let start = bracket + 1;
  while (text.before(start) === CLOSING_BRACKET) {
    start = text.lastIndexOf(OPENING_BRACKET, Math.max(text.low, start - LONGEST_NOTE_MARK), start);
    if (start < 0) return false;
  }
  const stopEnd = text.skipBack(start, QUOTE | CLOSER);
  return (text.kindBefore(stopEnd) & FULL_STOP) !== 0 && endsAtStop(text, text.previous(stopEnd), bracket + 1);
}

/** Whether the `;` at a position is Greek's question mark, and no speech tag follows it. */
export function endsAtGreekQuestion(text: Surroundings, sign: number): boolean {
  if (text.before(sign) < 0x80) return false;
  if (!(text.kindBefore(text.skipBack(sign, QUOTE | MARK)) & GREEK)) return false;
  const next = text.seek(text.next(sign), ALPHANUMERIC);
  return !(text.kindAt(next) & (LOWER | DIGIT)) && (text.at(next) > 0x7f || !(text.kindAt(next) & UPPER));
}
