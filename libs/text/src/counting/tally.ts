import { ALPHANUMERIC, kindOf } from '../characters';
import { DOT, EXCLAMATION_MARK, QUESTION_MARK } from '../sentences/ascii';
import { NO_END, sentenceEndAt } from '../sentences/sentence-end';
import { Surroundings } from '../sentences/surroundings';
import { codePointAt, widthOf } from '../utf8';
import type { Chunk } from './chunks';
import type { Totals } from './part';
import type { Scan } from './scanner';
import { noStretches, noteEnd, noteToken, type Stretches } from './stretches';

function noteAnyToken(stretches: Stretches, bytes: Uint8Array, from: number, to: number): void {
  for (let at = from; at < to && !stretches.openAtEnd;) {
    const codePoint = codePointAt(bytes, at);
    if (kindOf(codePoint) & ALPHANUMERIC) noteToken(stretches);
    at += widthOf(codePoint);
  }
}

/** The running totals of chunks that follow one another. */
export class Tally implements Totals {
  words = 0;
  readonly sentences = noStretches();
  readonly byPunctuation = noStretches();

  add(chunk: Chunk, { words, signals }: Scan): void {
    this.words += words;
    this.addSentences(chunk, signals);
    this.addByPunctuation(chunk, signals);
  }

  private addSentences({ bytes, from, to }: Chunk, signals: Int32Array): void {
    const text = new Surroundings(bytes);
    let start = from;
    for (let i = 0; i < signals.length; i++) {
      const end = sentenceEndAt(text, signals[i]!);
      if (end === NO_END) continue;
      noteAnyToken(this.sentences, bytes, start, end);
      noteEnd(this.sentences);
      start = end;
    }
    noteAnyToken(this.sentences, bytes, start, to);
  }

  private addByPunctuation({ bytes, from, to }: Chunk, signals: Int32Array): void {
    let start = from;
    for (let i = 0; i < signals.length; i++) {
      const end = signals[i]!;
      const byte = bytes[end];
      if (byte !== DOT && byte !== QUESTION_MARK && byte !== EXCLAMATION_MARK) continue;
      noteAnyToken(this.byPunctuation, bytes, start, end);
      noteEnd(this.byPunctuation);
      start = end + 1;
    }
    noteAnyToken(this.byPunctuation, bytes, start, to);
  }
}
