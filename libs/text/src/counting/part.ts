import { CountingError } from '../limits';
import { TOKEN_RULES_VERSION } from '../tokens/normalise';
import type { Span } from '../tokens/tokens';
import type { UnsortedWords } from '../vocabulary/word-counts';
import type { WordTable } from '../vocabulary/word-table';
import { Stretches } from './stretches';

type Count = Readonly<Pick<Stretches, 'count' | 'edges'>>;

/** What a range of text holds, its vocabulary aside. */
export type Totals = Readonly<{ words: number; sentences: Count; byPunctuation: Count }>;

/** The totals of pieces that follow one another. */
export class RunningTotals implements Totals {
  words = 0;
  readonly sentences = new Stretches();
  readonly byPunctuation = new Stretches();

  append({ words, sentences, byPunctuation }: Totals): void {
    this.words += words;
    this.sentences.append(sentences.count, sentences.edges);
    this.byPunctuation.append(byPunctuation.count, byPunctuation.edges);
  }
}

/*
 * A part is "WMPT" and then unsigned LEB128 numbers: the format, the token rules, the range's start and end, its words,
 * a count and edge bits for each kind of sentence, and the size of the vocabulary. Each word follows as its count, its
 * length and its UTF-8.
 */
const MAGIC = [0x57, 0x4d, 0x50, 0x54];
const FORMAT = 1;
const LONGEST_NUMBER = 8;

const unreadable = (cause: string): CountingError =>
  new CountingError('unreadable-part', `A part of the analysis ${cause}.`);

function sizeOf(value: number): number {
  let size = 1;
  for (let rest = value; rest >= 128; rest /= 128) size++;
  return size;
}

export function writePart(range: Span, totals: Totals, { size, bytes, offsets, counts }: UnsortedWords): Uint8Array {
  const head = [...MAGIC, FORMAT, TOKEN_RULES_VERSION, range.start, range.end, totals.words];
  head.push(...[totals.sentences, totals.byPunctuation].flatMap(({ count, edges }) => [count, edges]), size);
  let length = head.reduce((sum, value) => sum + sizeOf(value), offsets[size]!);
  for (let i = 0; i < size; i++) length += sizeOf(counts[i]!) + sizeOf(offsets[i + 1]! - offsets[i]!);

  const part = new Uint8Array(length);
  let end = 0;
  const write = (value: number): void => {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) part[end++] = (rest & 127) | 128;
    part[end++] = rest;
  };
  head.forEach(write);
  for (let i = 0; i < size; i++) {
    write(counts[i]!);
    write(offsets[i + 1]! - offsets[i]!);
    for (let at = offsets[i]!; at < offsets[i + 1]!; at++) part[end++] = bytes[at]!;
  }
  return part;
}

/** Reads a part's head at once and its words on request. Throws a `CountingError` at anything that is not a part. */
export class PartReader {
  readonly range: Span;
  readonly totals: Totals;
  private readonly part: Uint8Array;
  private at = 0;

  constructor(part: Uint8Array) {
    this.part = new Uint8Array(part.buffer, part.byteOffset, part.length);
    if (MAGIC.some((byte) => this.number() !== byte)) throw unreadable('is damaged');
    if (this.number() !== FORMAT) throw unreadable('was written by another release of Wordmill');
    if (this.number() !== TOKEN_RULES_VERSION) throw unreadable('was counted by other token rules');
    this.range = { start: this.number(), end: this.number() };
    this.totals = { words: this.number(), sentences: this.stretches(), byPunctuation: this.stretches() };
  }

  addWordsTo(table: WordTable): void {
    for (let left = this.number(); left > 0; left--) {
      const count = this.number();
      const length = this.number();
      if (this.at + length > this.part.length) throw unreadable('is cut short');
      table.add(this.part, this.at, (this.at += length), count);
    }
    if (this.at !== this.part.length) throw unreadable('is damaged');
  }

  private stretches(): Count {
    return { count: this.number(), edges: this.number() };
  }

  private number(): number {
    for (let i = 0, value = 0, scale = 1; i < LONGEST_NUMBER; i++, scale *= 128) {
      if (this.at === this.part.length) throw unreadable('is cut short');
      const byte = this.part[this.at++]!;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw unreadable('is damaged');
  }
}
