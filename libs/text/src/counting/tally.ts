import { ALPHANUMERIC, kindOf } from '../characters';
import { DOT, EXCLAMATION_MARK, QUESTION_MARK } from '../sentences/ascii';
import { NO_END, sentenceEndAt } from '../sentences/sentence-end';
import { Surroundings } from '../sentences/surroundings';
import { codePointBefore, widthOf } from '../utf8';
import { Stretches } from './stretches';

/** Counts the sentences of a piece of text, from the places at which one might end. */
export class Tally {
  readonly sentences: Stretches = new Stretches();
  readonly byPunctuation: Stretches = new Stretches();
  private readonly text: Surroundings;
  private previous: number = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.text = new Surroundings(bytes);
  }

  begin(from: number): void {
    this.previous = from;
    this.sentences.count = this.sentences.edges = 0;
    this.byPunctuation.count = this.byPunctuation.edges = 0;
  }

  /** Takes the next place at which a sentence might end. */
  signal(at: number): void {
    const sentences = this.sentences;
    const tokenPassed = this.holdsToken(at);
    const byte = this.bytes[at]!;
    if (tokenPassed) this.byPunctuation.noteToken();
    if (byte === DOT || byte === QUESTION_MARK || byte === EXCLAMATION_MARK) this.byPunctuation.noteEnd();

    if (tokenPassed || !sentences.isAtEnd()) {
      const end = sentenceEndAt(this.text, at);
      const beforeMarker = end !== NO_END && end < at;
      if (beforeMarker ? this.holdsToken(end) : tokenPassed) sentences.noteToken();
      if (end !== NO_END) sentences.noteEnd();
      if (beforeMarker) sentences.noteToken();
    }
    this.previous = at;
  }

  /** Takes in place of that a `.`, `?` or `!` that follows a letter, and has been judged already. */
  stopAfterWord(at: number, endsSentence: boolean): void {
    this.byPunctuation.noteToken();
    this.byPunctuation.noteEnd();
    this.sentences.noteToken();
    if (endsSentence) this.sentences.noteEnd();
    this.previous = at;
  }

  end(to: number): void {
    if (!this.holdsToken(to)) return;
    this.sentences.noteToken();
    this.byPunctuation.noteToken();
  }

  /** Whether a token stands between the last signal and a position. Looks from the end, where a word mostly stands. */
  private holdsToken(to: number): boolean {
    for (let at = to; at > this.previous;) {
      const codePoint = codePointBefore(this.bytes, at);
      if (kindOf(codePoint) & ALPHANUMERIC) return true;
      at -= widthOf(codePoint);
    }
    return false;
  }
}
