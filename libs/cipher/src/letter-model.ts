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

/** Where the rows for contexts of a length begin. A row has the counts of what followed one context. */
function rowsAt(length: number): number {
  return length === 0 ? 0 : rowsAt(length - 1) + SYMBOLS ** length;
}

const ROWS = Array.from({ length: CONTEXT + 2 }, (_, length) => rowsAt(length));
const CELLS = ROWS[CONTEXT + 1]!;

function learnSpelling(cells: Float32Array, word: string, weight: number): void {
  let context = GAP;
  let known = 1;
  for (let at = 0; at <= word.length; at++) {
    const symbol = symbolAt(word, at);
    if (symbol === GAP && known === 1) continue;
    cells[ROWS[known]! + context * SYMBOLS + symbol]! += weight;
    context = symbol === GAP ? GAP : (context * SYMBOLS + symbol) % CONTEXTS;
    known = symbol === GAP ? 1 : Math.min(known + 1, CONTEXT);
  }
}

/** How likely a text is in a language: by its known words, and by letter n-grams smoothed as Witten and Bell do. */
export class LetterModel {
  private constructor(
    /** The rows, and after them each known word's share of the samples. */
    private readonly cells: Float32Array,
    /** The known words, sorted. */
    private readonly words: readonly string[],
  ) {}

  static learn(samples: readonly WordSample[]): LetterModel {
    const weights = new Map<string, number>();
    let total = 0;
    for (const { words, counts } of samples) {
      const size = counts.reduce((sum, count) => sum + count, 0);
      const scale = Math.min(1, MOST_WORDS / size);
      words.forEach((word, i) => weights.set(word, (weights.get(word) ?? 0) + counts[i]! * scale));
      total += size * scale;
    }
    const words = [...weights.keys()].sort();
    const cells = new Float32Array(CELLS + words.length);
    words.forEach((word, i) => {
      learnSpelling(cells, word, weights.get(word)!);
      cells[CELLS + i] = weights.get(word)! / total;
    });
    // What followed a context also followed each shorter one that it ends in.
    for (let length = CONTEXT; length > 0; length--) {
      const [shorter, longer, end] = [ROWS[length - 1]!, ROWS[length]!, ROWS[length + 1]!];
      for (let i = 0; i < end - longer; i++) cells[shorter + (i % (longer - shorter))]! += cells[longer + i]!;
    }
    return new LetterModel(cells, words);
  }

  /** The model that `toBytes` wrote, which is ready far sooner than a learnt one. */
  static fromBytes(bytes: Uint8Array): LetterModel {
    const { buffer } = new Uint8Array(bytes);
    const cells = new Float32Array(buffer, 4, new Uint32Array(buffer, 0, 1)[0]);
    return new LetterModel(cells, new TextDecoder().decode(bytes.subarray(4 + cells.byteLength)).split('\n'));
  }

  /** The number of cells, the cells and the words. The build writes it for its own release alone, so it has no version. */
  toBytes(): Uint8Array {
    const words = new TextEncoder().encode(this.words.join('\n'));
    const bytes = new Uint8Array(4 + this.cells.byteLength + words.length);
    new Uint32Array(bytes.buffer, 0, 1)[0] = this.cells.length;
    new Float32Array(bytes.buffer, 4, this.cells.length).set(this.cells);
    bytes.set(words, 4 + this.cells.byteLength);
    return bytes;
  }

  /** The share of the samples' letters that the cipher moves. */
  get coverage(): number {
    const moved = this.cells.subarray(0, LETTERS).reduce((sum, count) => sum + count, 0);
    return moved && moved / (moved + this.cells[OTHER_LETTER]!);
  }

  /** The natural logarithm of the chance of a text. It may begin and end inside a word. */
  logChance(text: string): number {
    const words = wordsIn(text);
    return words.reduce((total, word, i) => {
      const seen = Math.log(KNOWN_SHARE * this.shareOf(word));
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
    const counts = this.cells;
    let chance = 1 / SYMBOLS;
    for (let length = 0; length <= known; length++) {
      const row = ROWS[length]! + (context % SYMBOLS ** length) * SYMBOLS;
      let [seen, deferred] = [0, 0];
      for (let next = 0; next < SYMBOLS; next++) {
        seen += counts[row + next]!;
        if (counts[row + next]! > 0) deferred += DEFERENCE;
      }
      if (seen > 0) chance = (counts[row + symbol]! + deferred * chance) / (seen + deferred);
    }
    return chance;
  }

  private shareOf(word: string): number {
    for (let low = 0, high = this.words.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.words[middle] === word) return this.cells[CELLS + middle]!;
      if (this.words[middle]! < word) low = middle + 1;
      else high = middle;
    }
    return 0;
  }
}
