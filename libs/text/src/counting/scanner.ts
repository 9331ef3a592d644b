import { kindOf, SPACE } from '../characters';
import { maySignalEnd } from '../sentences/sentence-end';
import { ByteTokeniser } from '../tokens/byte-tokens';
import { codePointAt, codePointBefore, widthOf } from '../utf8';
import { WordTable } from '../vocabulary/word-table';
import type { Chunk } from './chunks';

export type Scan = Readonly<{
  words: number;
  /** In order, the positions at which a sentence might end. The sign bit marks a stop after a word that surely ends one. */
  signals: Int32Array;
  /** Sure ends that are not listed, because the next signal was a sure end too. */
  endsLeftOut: number;
}>;

/** The pass that touches every byte of a text. */
export interface Scanner {
  /** The result is good until the next scan. */
  scan(chunk: Chunk): Scan;
  /** The tokens of all the chunks; ends the scanner's work. */
  finish(): WordTable;
}

/** The scanner that runs anywhere, and that the fast one is held to. */
export class PlainScanner implements Scanner {
  private readonly table = new WordTable();
  private readonly tokeniser: ByteTokeniser;

  constructor(language: string | undefined) {
    this.tokeniser = new ByteTokeniser(language, (word, length) => this.table.add(word, 0, length, 1));
  }

  scan({ bytes, from, to }: Chunk): Scan {
    this.tokeniser.read(bytes, from, to);
    const signals = new Int32Array(to - from);
    let found = 0;
    let words = 0;
    let previous = from === 0 ? SPACE : kindOf(codePointBefore(bytes, from));
    for (let at = from; at < to;) {
      const codePoint = codePointAt(bytes, at);
      const kind = kindOf(codePoint);
      if (previous & ~kind & SPACE) words++;
      if (maySignalEnd(codePoint, kind)) signals[found++] = at;
      previous = kind;
      at += widthOf(codePoint);
    }
    return { words, signals: signals.subarray(0, found), endsLeftOut: 0 };
  }

  finish(): WordTable {
    return this.table;
  }
}
