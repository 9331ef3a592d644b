import { chunksOf, forEachToken, type TextSource, WordTable } from '@wordmill/text';
import { AFTER_SPEAKER, BEFORE_SPEAKER, DETERMINERS, SHORT_TITLES, TITLES } from './cues';

/** How a text writes one word. */
export class Casing {
  count = 0;
  lower = 0;
  /** In capitals throughout. */
  upper = 0;
  /** In capitals, between words that are not. */
  upperInProse = 0;
  /** With a capital where no sentence, line or heading calls for one. The next three are among these. */
  capital = 0;
  /** Neither after a determiner nor in a run of capitals: "to Rose", not "the Rose" or "White Rose". */
  bare = 0;
  /** Within two words of a determiner. */
  determined = 0;
  /** After a title, or where a speaker's name stands, in any case. */
  introduced = 0;
  /** Before a full stop, and before one after which the sentence goes on. */
  dotted = 0;
  dottedInside = 0;
  /** The first place where it has a capital. */
  firstCapital = -1;
  /** Its spelling with a capital that nothing called for. */
  written: string | undefined;

  readonly isTitle: boolean;
  readonly isShortTitle: boolean;
  readonly isDeterminer: boolean;
  readonly precedesSpeaker: boolean;
  readonly followsSpeaker: boolean;

  constructor(
    readonly word: string,
    readonly first: number,
  ) {
    this.isTitle = TITLES.has(word);
    this.isShortTitle = SHORT_TITLES.has(word);
    this.isDeterminer = DETERMINERS.has(word);
    this.precedesSpeaker = BEFORE_SPEAKER.has(word);
    this.followsSpeaker = AFTER_SPEAKER.has(word);
  }
}

/** The casing of each word of a text, and the text's size in tokens and in lines that have any. */
export type Casings = Readonly<{ words: readonly Casing[]; tokens: number; lines: number }>;

/** Words first met after so many others are taken for ordinary ones. */
export const MAX_CASED_WORDS = 500_000;

type Shape = 'lower' | 'capital' | 'upper' | 'caseless';
/** What lies between two tokens: spaces, a comma, a hyphen, or anything after which a capital is to be expected. */
type Gap = 'space' | 'comma' | 'hyphen' | 'dot' | 'opening' | 'line';
type Use = Readonly<{ casing: Casing; shape: Shape; gap: Gap; written: string | undefined }>;

const [SPACE, COMMA, SEMICOLON, HYPHEN, DOT, LF, CR] = Array.from(' ,;-.\n\r', (sign) => sign.charCodeAt(0));
const LONGEST_HEADING = 16;
/** A heading leaves words as short as "with" without a capital. */
const SMALL_WORD = 4;
/** A paragraph on one line is weighed in pieces. */
const LONGEST_LINE = 512;

const decoder = new TextDecoder();

function shapeOf(bytes: Uint8Array, start: number, end: number, isPlainLower: boolean): Shape {
  const first = bytes[start]!;
  if (first >= 0x61 && first <= 0x7a) return 'lower';
  if (isPlainLower) return first < 0x80 ? 'caseless' : 'lower';
  if (first >= 0x41 && first <= 0x5a && bytes[start + 1]! >= 0x61 && bytes[start + 1]! <= 0x7a) return 'capital';
  const written = decoder.decode(bytes.subarray(start, end)).replace(/['’]s$/, '');
  if (!/^[\p{Lu}\p{Lt}]/u.test(written)) return /^\p{Ll}/u.test(written) ? 'lower' : 'caseless';
  return /\p{Ll}/u.test(written) ? 'capital' : 'upper';
}

function gapIn(bytes: Uint8Array, from: number, to: number): Gap {
  let gap: Gap = to - from === 1 && bytes[from] === HYPHEN ? 'hyphen' : 'space';
  for (let at = from; at < to && gap !== 'hyphen'; at++) {
    const byte = bytes[at];
    if (byte === LF || byte === CR) return 'line';
    if (byte === DOT && at === from) gap = 'dot';
    else if (byte === COMMA || byte === SEMICOLON) gap = gap === 'space' ? 'comma' : gap;
    else if (byte !== SPACE) gap = 'opening';
  }
  return gap;
}

function isHeading(line: readonly Use[]): boolean {
  if (line.length > LONGEST_HEADING) return false;
  if (line.some(({ shape, casing }) => shape === 'lower' && casing.word.length > SMALL_WORD)) return false;
  const capitals = line.slice(1).filter(({ shape, casing }) => shape !== 'lower' && casing.word !== 'i').length;
  // A line that runs on from the one before begins in lower case.
  return line[0]!.shape !== 'lower' && 2 * capitals > line.length - 1;
}

function weighLine(line: readonly Use[]): void {
  const heading = isHeading(line);
  line.forEach(({ casing, shape, gap, written }, at) => {
    const [before, earlier] = [line[at - 1], line[at - 2]];
    const afterTitle =
      before !== undefined && (gap === 'dot' ? before.casing.isShortTitle : gap === 'space' && before.casing.isTitle);
    // "The general opinion" introduces nobody.
    const introduced = afterTitle && (shape !== 'lower' || before.casing.isShortTitle) && !casing.isTitle;
    if (introduced || (shape === 'capital' && gap === 'space' && before?.casing.precedesSpeaker)) casing.introduced++;
    // A speaker opens the clause; what comes later in it is how they spoke.
    if (casing.followsSpeaker && gap === 'space' && before && before.gap !== 'space') before.casing.introduced++;
    if (shape === 'upper' && before?.shape === 'lower' && line[at + 1]?.shape !== 'upper') casing.upperInProse++;
    const isInside = gap === 'space' || gap === 'comma' || gap === 'hyphen';
    if (shape !== 'capital' || !before || !(introduced || (isInside && !heading))) return;
    casing.capital++;
    casing.written ??= written;
    const determined = gap === 'space' && before.casing.isDeterminer;
    if (determined || (gap === 'space' && before.shape === 'lower' && earlier?.casing.isDeterminer))
      casing.determined++;
    const inRun = (before.shape === 'capital' && before.gap === 'space' && gap !== 'comma') || gap === 'hyphen';
    if (introduced || !(determined || inRun)) casing.bare++;
  });
}

function sameBytes(word: Uint8Array, length: number, bytes: Uint8Array, start: number, end: number): boolean {
  if (end - start !== length) return false;
  for (let at = 0; at < length; at++) if (word[at] !== bytes[start + at]) return false;
  return true;
}

/** Reads a text once, noting how each word is written and beside what. */
export async function readCasings(text: TextSource, language: string | undefined): Promise<Casings> {
  const table = new WordTable();
  const words: Casing[] = [];
  let [tokens, lines] = [0, 0];
  let line: Use[] = [];
  let dotted: Casing | undefined;
  let lastEnd = -Infinity;

  for await (const { bytes, from, to, offset } of chunksOf(text)) {
    forEachToken(bytes, from, to, language, (word, length, start, end) => {
      tokens++;
      const id = words.length < MAX_CASED_WORDS ? table.add(word, 0, length, 1) : table.find(word, 0, length);
      if (id < 0) return;
      const casing = (words[id] ??= new Casing(decoder.decode(word.subarray(0, length)), offset + start));
      const shape = shapeOf(bytes, start, end, sameBytes(word, length, bytes, start, end));
      const gap = lastEnd < offset ? 'line' : gapIn(bytes, lastEnd - offset, start);
      if (dotted && shape === 'lower' && gap === 'dot') dotted.dottedInside++;
      if (gap === 'line' || line.length === LONGEST_LINE) {
        if (line.length > 0) weighLine(line);
        line = [];
        lines++;
      }
      casing.count++;
      if (shape === 'lower') casing.lower++;
      else if (casing.firstCapital < 0) casing.firstCapital = offset + start;
      if (shape === 'upper') casing.upper++;
      dotted = bytes[end] === DOT && bytes[end + 1] !== DOT ? casing : undefined;
      if (dotted) dotted.dotted++;
      const isNew = shape === 'capital' && casing.written === undefined;
      line.push({ casing, shape, gap, written: isNew ? decoder.decode(bytes.subarray(start, end)) : undefined });
      lastEnd = offset + end;
    });
  }
  if (line.length > 0) weighLine(line);
  return { words, tokens, lines };
}
