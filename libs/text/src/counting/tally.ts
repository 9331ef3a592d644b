import { ALPHANUMERIC, kindOf } from '../characters';
import { DOT, EXCLAMATION_MARK, QUESTION_MARK } from '../sentences/ascii';
import { NO_END, sentenceEndAt } from '../sentences/sentence-end';
import { Surroundings } from '../sentences/surroundings';
import { codePointBefore, widthOf } from '../utf8';
import type { Chunk } from './chunks';
import type { Totals } from './part';
import type { Scan } from './scanner';
import { noStretches, noteEnd, noteToken } from './stretches';

/** Looks from the end, where a word mostly stands. */
function holdsToken(bytes: Uint8Array, from: number, to: number): boolean {
  for (let at = to; at > from;) {
    const codePoint = codePointBefore(bytes, at);
    if (kindOf(codePoint) & ALPHANUMERIC) return true;
    at -= widthOf(codePoint);
  }
  return false;
}

/** The running totals of chunks that follow one another. */
export class Tally implements Totals {
  words = 0;
  readonly sentences = noStretches();
  readonly byPunctuation = noStretches();

  add({ bytes, from, to }: Chunk, { words, signals, endsLeftOut }: Scan): void {
    const { sentences, byPunctuation } = this;
    const text = new Surroundings(bytes);
    let previous = from;
    for (let i = 0; i < signals.length; i++) {
      const signal = signals[i]! & 0x7fffffff;
      const tokenPassed = holdsToken(bytes, previous, signal);
      const byte = bytes[signal];
      const isStop = byte === DOT || byte === QUESTION_MARK || byte === EXCLAMATION_MARK;
      if (tokenPassed) noteToken(byPunctuation);
      if (isStop) noteEnd(byPunctuation);

      // With no token since the last end, as at most paragraph breaks, another end changes nothing.
      if (tokenPassed || sentences.openAtEnd || !sentences.divided) {
        const end = signals[i]! < 0 ? signal : sentenceEndAt(text, signal);
        const beforeMarker = end !== NO_END && end < signal;
        if (beforeMarker ? holdsToken(bytes, previous, end) : tokenPassed) noteToken(sentences);
        if (end !== NO_END) noteEnd(sentences);
        if (beforeMarker) noteToken(sentences);
      }
      previous = signal;
    }
    if (holdsToken(bytes, previous, to)) [sentences, byPunctuation].forEach(noteToken);
    this.words += words;
    sentences.count += endsLeftOut;
    byPunctuation.count += endsLeftOut;
  }
}
