import { LETTERS } from './step';

/** The edge of a word. */
const GAP = LETTERS;
/** A letter that the cipher does not move, such as `é`. */
const OTHER_LETTER = LETTERS + 1;
const SYMBOLS = LETTERS + 2;

/** A letter is predicted from up to this many symbols before it. */
const CONTEXT = 3;
const CONTEXTS = SYMBOLS ** CONTEXT;
/** How far a context defers to the shorter one, for each different symbol seen after it. */
const DEFERENCE = 4;
/** A sample's counts are scaled to a text of this many words at most, so that a huge book does not make the model rigid. */
const MOST_WORDS = 300_000;
/** The share of a message's words that the samples are expected to hold. */
const KNOWN_SHARE = 0.6;

const WORD = /[\p{L}\p{M}]+/gu;

/** Words in lower case, and how often each occurs. */
export interface WordSample {
  readonly words: readonly string[];
  readonly counts: readonly number[];
}

/** The runs of letters in a text, in lower case. */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

function symbolAt(word: string, at: number): number {
  if (at === word.length) return GAP;
  const code = word.charCodeAt(at);
  return code >= 0x61 && code < 0x61 + LETTERS ? code - 0x61 : code < 0x80 ? GAP : OTHER_LETTER;
}

/** The logarithm of the sum of two chances, given as logarithms. */
function logSum(a: number, b: number): number {
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** How likely a text is in a language: by its known words, and by letter n-grams smoothed as Witten and Bell do. */
export class LetterModel {
  /** By length of context: for each context, a row of the counts of what followed. */
  private readonly rows = Array.from({ length: CONTEXT + 1 }, (_, length) => new Float32Array(SYMBOLS ** (length + 1)));
  private readonly known = new Map<string, number>();
  private knownTotal = 0;
  /** The share of the samples' letters that the cipher moves. */
  readonly coverage: number;

  constructor(samples: readonly WordSample[]) {
    for (const { words, counts } of samples) {
      const scale = Math.min(1, MOST_WORDS / counts.reduce((sum, count) => sum + count, 0));
      words.forEach((word, i) => this.learn(word, counts[i]! * scale));
    }
    // What followed a context also followed each shorter one that it ends in.
    for (let length = CONTEXT; length > 0; length--) {
      const [longer, shorter] = [this.rows[length]!, this.rows[length - 1]!];
      for (let i = 0; i < longer.length; i++) shorter[i % shorter.length]! += longer[i]!;
    }
    const letters = this.rows[0]!;
    const moved = letters.subarray(0, LETTERS).reduce((sum, count) => sum + count, 0);
    this.coverage = moved && moved / (moved + letters[OTHER_LETTER]!);
  }

  /** The natural logarithm of the chance of a text. It may begin and end inside a word. */
  logChance(text: string): number {
    const words = wordsIn(text);
    return words.reduce((total, word, i) => {
      const seen = Math.log((KNOWN_SHARE * (this.known.get(word) ?? 0)) / this.knownTotal);
      const whole = logSum(seen, Math.log(1 - KNOWN_SHARE) + this.logSpelling(word, true, true));
      const [isFirst, isLast] = [i === 0, i === words.length - 1];
      if (!isFirst && !isLast) return total + whole;
      return total + logSum(Math.log(0.9) + whole, Math.log(0.1) + this.logSpelling(word, !isFirst, !isLast));
    }, 0);
  }

  private logSpelling(word: string, fromStart: boolean, toEnd: boolean): number {
    let [total, context, known] = [0, GAP, Number(fromStart)];
    for (let at = 0; at < word.length + Number(toEnd); at++) {
      const symbol = symbolAt(word, at);
      total += Math.log(this.chance(symbol, context, known));
      context = (context * SYMBOLS + symbol) % CONTEXTS;
      known = Math.min(known + 1, CONTEXT);
    }
    return total;
  }

  private chance(symbol: number, context: number, known: number): number {
    let chance = 1 / SYMBOLS;
    for (let length = 0; length <= known; length++) {
      const counts = this.rows[length]!;
      const row = (context % SYMBOLS ** length) * SYMBOLS;
      let [seen, deferred] = [0, 0];
      for (let next = 0; next < SYMBOLS; next++) {
        seen += counts[row + next]!;
        if (counts[row + next]! > 0) deferred += DEFERENCE;
      }
      if (seen > 0) chance = (counts[row + symbol]! + deferred * chance) / (seen + deferred);
    }
    return chance;
  }

  private learn(word: string, weight: number): void {
    this.known.set(word, (this.known.get(word) ?? 0) + weight);
    this.knownTotal += weight;
    let context = GAP;
    let known = 1;
    for (let at = 0; at <= word.length; at++) {
      const symbol = symbolAt(word, at);
      if (symbol === GAP && known === 1) continue;
      this.rows[known]![context * SYMBOLS + symbol]! += weight;
      context = symbol === GAP ? GAP : (context * SYMBOLS + symbol) % CONTEXTS;
      known = symbol === GAP ? 1 : Math.min(known + 1, CONTEXT);
    }
  }
}
