import { lazily } from '@wordmill/kernel';
import { APOSTROPHES, NOT_LETTERS, RAISED_DIGITS, UNREAD_SIGNS } from '../characters';
import { bridgeAt, unbroken } from './bridges';
import { elisionsOf } from './elision';
import { normaliseWord } from './normalise';
import { isUnspaced, wordEnds } from './unspaced';

/** A stretch of a text, from `start` up to but not including `end`. */
export type Span = Readonly<{ start: number; end: number }>;

/** A word in its normal spelling, and where it is written. */
export type Token = Span & Readonly<{ word: string }>;

type Elisions = ReadonlySet<string> | undefined;

const LETTER = String.raw`(?![${NOT_LETTERS}])[\p{L}\p{N}]`;
const INNER = String.raw`${LETTER}|[\p{M}${UNREAD_SIGNS}]|[${APOSTROPHES}](?=[${UNREAD_SIGNS}]*${LETTER})`;
const runPattern = lazily(() => new RegExp(`${LETTER}(?:${INNER})*`, 'gu'));
const UP_TO_APOSTROPHE = new RegExp(`[^${APOSTROPHES}]+[${APOSTROPHES}][${UNREAD_SIGNS}]*`, 'uy');
const RAISED = new RegExp(`[${RAISED_DIGITS}]+`, 'y');
/** What takes an exponent. After any other word, raised digits mark a note. */
const BASE = /^(?:[b-hj-zα-ω]|\d*(?:[kcdm]?m|ft)|mc|10)$/;

function addSpaced(tokens: Token[], run: string, start: number, elisions: Elisions): void {
  let from = 0;
  while (elisions) {
    UP_TO_APOSTROPHE.lastIndex = from;
    const head = UP_TO_APOSTROPHE.exec(run)?.[0] ?? '';
    const word = normaliseWord(head);
    if (!elisions.has(word)) break;
    tokens.push({ word, start: start + from, end: start + from + head.length });
    from += head.length;
  }
  tokens.push({ word: normaliseWord(run.slice(from)), start: start + from, end: start + run.length });
}

function addUnspaced(tokens: Token[], run: string, start: number, elisions: Elisions): void {
  const normalised = normaliseWord(run);
  const plain = run === normalised && /^\p{Lo}+$/u.test(run);
  let from = 0;
  for (const to of wordEnds(run, normalised)) {
    const segment = run.slice(from, to);
    if (plain) tokens.push({ word: segment, start: start + from, end: start + to });
    else {
      for (const inner of runsOf(segment, gapAt)) {
        addSpaced(tokens, segment.slice(inner.start, inner.end), start + from + inner.start, elisions);
      }
    }
    from = to;
  }
}

const GAP = /[-\u2010¬⸗·״" \t\r\n]*/y;

/** Inside a run that was found in its context, whatever could be a bridge is one. */
function gapAt(run: string, at: number): number {
  GAP.lastIndex = at;
  return GAP.exec(run)![0].length;
}

/** The runs of letters in a text, each taking in those that a bridge joins to it. */
function runsOf(text: string, bridge: typeof bridgeAt): Span[] {
  const runs: { start: number; end: number }[] = [];
  let bridgeEnd = -1;
  for (const { index, 0: run } of text.matchAll(runPattern())) {
    const end = index + run.length;
    if (index === bridgeEnd) runs.at(-1)!.end = end;
    else runs.push({ start: index, end });
    bridgeEnd = end + bridge(text, end);
  }
  return runs;
}

function withExponent(token: Token, text: string): Token {
  RAISED.lastIndex = token.end;
  const exponent = RAISED.exec(text)?.[0];
  if (exponent === undefined || !BASE.test(token.word)) return token;
  return { word: token.word + exponent, start: token.start, end: token.end + exponent.length };
}

function tokenise(text: string, language: string | undefined, bridge: typeof bridgeAt): Token[] {
  const elisions = elisionsOf(language);
  const mayBeUnspaced = isUnspaced(text);
  const tokens: Token[] = [];
  for (const { start, end } of runsOf(text, bridge)) {
    const run = text.slice(start, end);
    (mayBeUnspaced && isUnspaced(run) ? addUnspaced : addSpaced)(tokens, run, start, elisions);
    if (text.charCodeAt(end) > 0x7f) tokens.push(withExponent(tokens.pop()!, text));
  }
  return tokens;
}

/** The tokens of a text in order, with offsets in UTF-16 units. `language` matters for French, Italian and Catalan. */
export function tokensOf(text: string, language?: string): Token[] {
  return tokenise(text, language, bridgeAt);
}

/** `tokensOf` for a run that has been cut from its context, and holds no separator but its bridges. */
export function tokensOfRun(run: string, language: string | undefined): Token[] {
  return tokenise(run, language, gapAt);
}

/** A text for quoting on one line: the words that a printer broke at a line's end are put together again. */
export function withWholeWords(text: string, language?: string): string {
  if (unbroken(text) === text) return text;
  return tokensOf(text, language).reduceRight(
    (mended, { start, end }) => mended.slice(0, start) + unbroken(text.slice(start, end)) + mended.slice(end),
    text,
  );
}
