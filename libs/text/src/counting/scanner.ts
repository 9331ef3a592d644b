import { kindOf, SPACE } from '../characters';
import { maySignalEnd } from '../sentences/sentence-end';
import { ByteTokeniser } from '../tokens/byte-tokens';
import { codePointAt, codePointBefore, widthOf } from '../utf8';
import type { UnsortedWords } from '../vocabulary/word-counts';
import type { Chunk } from './chunks';
import type { Totals } from './part';
import { Tally } from './tally';

/** Where a scanner leaves the tokens that it finds. The same word may come any number of times. */
export interface WordSink {
  add(bytes: Uint8Array, start: number, end: number, count: number): unknown;
  /** The arrays are good only until it returns. */
  addAll(words: UnsortedWords): void;
}

/** The pass that touches every byte of a text. */
export interface Scanner {
  scan(chunk: Chunk): Totals;
  /** Hands over the tokens that it still holds, and ends its work. */
  finish(): void;
}

/** The scanner that runs anywhere, and that the fast one is held to. */
export class PlainScanner implements Scanner {
  private readonly tokeniser: ByteTokeniser;

  constructor(language: string | undefined, sink: WordSink) {
    this.tokeniser = new ByteTokeniser(language, (word, length) => sink.add(word, 0, length, 1));
  }

  scan({ bytes, from, to }: Chunk): Totals {
    this.tokeniser.read(bytes, from, to);
    const tally = new Tally(bytes);
    let words = 0;
    let previous = from === 0 ? SPACE : kindOf(codePointBefore(bytes, from));
    tally.begin(from);
    for (let at = from; at < to;) {
      const codePoint = codePointAt(bytes, at);
      const kind = kindOf(codePoint);
      if (previous & ~kind & SPACE) words++;
      if (maySignalEnd(codePoint, kind)) tally.signal(at);
      previous = kind;
      at += widthOf(codePoint);
    }
    tally.end(to);
    return { words, sentences: tally.sentences, byPunctuation: tally.byPunctuation };
  }

  finish(): void {
    // It holds nothing back.
  }
}
