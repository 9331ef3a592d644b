import { ALPHANUMERIC, LINE_BREAK, SPACE, UPPER } from '../characters';
import { AT_SIGN, COLON, GREATER_THAN, HYPHEN, LESS_THAN, SEMICOLON } from './ascii';
import { SUBJECT } from './known-words';
import type { Surroundings } from './surroundings';

/** `(a)` and `(iii)` are labels; an aside is longer. */
const LONGEST_LABEL = 4;

function closesAddress(text: Surroundings, bracket: number): boolean {
  let hasAtSign = false;
  for (let at = bracket; !(text.kindBefore(at) & SPACE); at--) {
    if (text.before(at) === LESS_THAN) return hasAtSign;
    if (text.before(at) === AT_SIGN) hasAtSign = true;
  }
  return false;
}

function closesSmiley(text: Surroundings, bracket: number): boolean {
  const eyes = text.before(text.before(bracket) === HYPHEN ? bracket - 1 : bracket);
  return eyes === COLON || eyes === SEMICOLON;
}

/**
 * Whether the `)` or `>` at a position stands in for a full stop before a capital: in a smiley, after a sender's
 * address, or after an aside when a word such as `The` or `We` follows.
 */
export function endsAtBracket(text: Surroundings, bracket: number): boolean {
  const next = text.skip(bracket + 1, SPACE, LINE_BREAK);
  if (next === bracket + 1) return false;
  const capitalFollows = (text.kindAt(next) & UPPER) !== 0;
  if (text.at(bracket) === GREATER_THAN) return capitalFollows && closesAddress(text, bracket);
  if (closesSmiley(text, bracket)) return capitalFollows || (text.rolesAt(next) & SUBJECT) !== 0;
  if (!capitalFollows) return false;
  const isAside = bracket - text.skipBack(bracket, ALPHANUMERIC | SPACE) > LONGEST_LABEL;
  return isAside && (text.rolesAt(next) & SUBJECT) !== 0 && text.skip(next, ALPHANUMERIC) - next > 1;
}
