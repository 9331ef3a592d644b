import { ALPHANUMERIC, APOSTROPHE, JOINING, kindOf } from '../characters';
import { MAX_RUN_BYTES, runTooLong } from '../limits';
import { codePointAt, decode, encodeInto, widthOf } from '../utf8';
import { bridgeInBytes } from './bridges';
import { elisionsOf } from './elision';
import { normaliseWord } from './normalise';
import { tokensOfRun } from './tokens';
import { isUnspaced } from './unspaced';

/** Receives a token's normal spelling as `word[0, length)`, valid until it returns, and where the token is written. */
export type TokenVisitor = (word: Uint8Array, length: number, start: number, end: number) => void;

const SEPARATES = 1;
/** The character's normal form depends on its neighbours, or is not one character. */
const NEEDS_CONTEXT = 2;
const PLAIN_APOSTROPHE = 0x27;
const LONGEST_ELISION = 8;
// Capital sigma has two lower cases, `ŀ` may be two characters, and Hangul's jamo compose with the letter before them.
const CONTEXTUAL = /[ΣĿŀ\u1100-\u11ff]/;

const folds = new Uint16Array(0x10000);

function learnFold(codePoint: number): number {
  const kind = kindOf(codePoint);
  if (!(kind & JOINING)) return SEPARATES;
  if (!(kind & (ALPHANUMERIC | APOSTROPHE)) || codePoint > 0xffff) return NEEDS_CONTEXT;
  const character = String.fromCharCode(codePoint);
  const folded = normaliseWord(character);
  return folded.length !== 1 || CONTEXTUAL.test(character) || isUnspaced(folded) ? NEEDS_CONTEXT : folded.charCodeAt(0);
}

/** A character's normal form, or `SEPARATES` or `NEEDS_CONTEXT`. */
function foldOf(codePoint: number): number {
  return codePoint > 0xffff ? learnFold(codePoint) : folds[codePoint]! || (folds[codePoint] = learnFold(codePoint));
}

/** `tokensOf` for UTF-8, making no string for a word whose letters can be normalised one by one. */
export class ByteTokeniser {
  private word = new Uint8Array(256);
  private readonly elisions: ReadonlySet<string> | undefined;

  constructor(
    private readonly language: string | undefined,
    private readonly visit: TokenVisitor,
  ) {
    this.elisions = elisionsOf(language);
  }

  /** Visits the tokens of `bytes[from, to)`. Throws at a run longer than `MAX_RUN_BYTES`. */
  read(bytes: Uint8Array, from: number, to: number): void {
    let runStart = from;
    let plain = true;
    for (let at = from; at < to;) {
      const codePoint = codePointAt(bytes, at);
      const fold = foldOf(codePoint);
      if (fold === SEPARATES) {
        // The commonest separator by far starts a bridge only before more white space.
        const bridge = codePoint === 0x20 && bytes[at + 1]! > 0x20 ? 0 : bridgeInBytes(bytes, at);
        if (bridge > 0 && at > runStart && at + bridge < to) {
          at += bridge;
          plain = false;
          continue;
        }
        if (at > runStart) this.readRun(bytes, runStart, at, plain);
        runStart = at + widthOf(codePoint);
        plain = true;
      } else if (fold === NEEDS_CONTEXT) plain = false;
      at += widthOf(codePoint);
    }
    if (to > runStart) this.readRun(bytes, runStart, to, plain);
  }

  /** Visits the tokens of one run, which has been cut from its context. */
  readLoneRun(bytes: Uint8Array, from: number, to: number): void {
    let plain = true;
    for (let at = from; at < to && plain;) {
      const codePoint = codePointAt(bytes, at);
      // Here a hyphen and white space can only be a line's end inside a word.
      plain = foldOf(codePoint) > NEEDS_CONTEXT || codePoint === 0x2d || codePoint <= 0x20;
      at += widthOf(codePoint);
    }
    this.readRun(bytes, from, to, plain);
  }

  private readRun(bytes: Uint8Array, from: number, to: number, plain: boolean): void {
    if (to - from > MAX_RUN_BYTES) throw runTooLong();
    // Normalising at most triples a word's bytes.
    if (this.word.length < 3 * (to - from)) this.word = new Uint8Array(6 * (to - from));
    if (plain) this.readPlainRun(bytes, from, to);
    else this.readRunAsString(bytes, from, to);
  }

  private readPlainRun(bytes: Uint8Array, from: number, to: number): void {
    const word = this.word;
    let length = 0;
    let start = from;
    for (let at = from; at < to;) {
      const codePoint = codePointAt(bytes, at);
      const fold = folds[codePoint]!;
      const next = at + widthOf(codePoint);
      if (fold === PLAIN_APOSTROPHE) {
        if (length > 0 && next < to && folds[codePointAt(bytes, next)] !== PLAIN_APOSTROPHE) {
          word[length++] = fold;
          if (this.isElision(length)) {
            this.visit(word, length, start, next);
            length = 0;
          }
        } else if (length > 0) {
          this.visit(word, length, start, at);
          length = 0;
        }
        if (length === 0) start = next;
      } else if (fold < 0x80) {
        if (fold !== SEPARATES) word[length++] = fold;
      } else {
        if (fold >= 0x800) word[length++] = 0xe0 | (fold >> 12);
        word[length++] = fold >= 0x800 ? 0x80 | ((fold >> 6) & 0x3f) : 0xc0 | (fold >> 6);
        word[length++] = 0x80 | (fold & 0x3f);
      }
      at = next;
    }
    if (length > 0) this.visit(word, length, start, to);
  }

  private isElision(length: number): boolean {
    if (!this.elisions || length > LONGEST_ELISION) return false;
    let head = '';
    for (let at = 0; at < length; at += widthOf(codePointAt(this.word, at))) {
      head += String.fromCharCode(codePointAt(this.word, at));
    }
    return this.elisions.has(head);
  }

  private readRunAsString(bytes: Uint8Array, from: number, to: number): void {
    const run = decode(bytes, from, to);
    let [unit, at] = [0, from];
    const positionOf = (offset: number): number => {
      while (unit < offset) {
        const width = widthOf(codePointAt(bytes, at));
        at += width;
        unit += width === 4 ? 2 : 1;
      }
      return at;
    };
    for (const { word, start, end } of tokensOfRun(run, this.language)) {
      this.visit(this.word, encodeInto(word, this.word), positionOf(start), positionOf(end));
    }
  }
}

/** Visits the tokens of the UTF-8 in `bytes[from, to)` in order, with byte offsets. */
export function forEachToken(
  bytes: Uint8Array,
  from: number,
  to: number,
  language: string | undefined,
  visit: TokenVisitor,
): void {
  new ByteTokeniser(language, visit).read(bytes, from, to);
}
