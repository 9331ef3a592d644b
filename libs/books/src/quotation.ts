import { sentencesOf, type Span, type TextSource, tokensOf, withWholeWords } from '@wordmill/text';

/** A longer sentence is cut down to the words around the one quoted. */
const LONGEST_QUOTE = 600;
const CONTEXT_BYTES = 4 * LONGEST_QUOTE;
const LONGEST_HEADING = 100;
const TOKENS_ON_A_LIST_LINE = 2;

const decoder = new TextDecoder();
const LINE_BREAK = /[\r\n]/;

/** A word as it is written, with what stands before and after it. */
type Passage = Readonly<{ before: string; word: string; after: string }>;

async function passageAt(source: TextSource, place: Span): Promise<Passage> {
  const start = Math.max(source.start, place.start - CONTEXT_BYTES);
  const bytes = await source.read(start, Math.min(source.end, place.end + CONTEXT_BYTES));
  // Either edge may cut a character in two.
  return {
    before: decoder.decode(bytes.subarray(0, place.start - start)).replace(/^\ufffd+/, ''),
    word: decoder.decode(bytes.subarray(place.start - start, place.end - start)),
    after: decoder.decode(bytes.subarray(place.end - start)).replace(/\ufffd$/, ''),
  };
}

function sentenceIn({ before, word, after }: Passage): Passage {
  const wordEnd = before.length + word.length;
  const { start = before.length, end = wordEnd } =
    sentencesOf(before + word + after).find((sentence) => sentence.end > before.length) ?? {};
  return { before: before.slice(start), word, after: after.slice(0, Math.max(0, end - wordEnd)) };
}

/** A word list has no sentences: it is line after line of a word or two, with no full stop at the end. */
function isList({ before, word, after }: Passage): boolean {
  const text = before + word + after;
  const lines = text.split(LINE_BREAK).filter(Boolean).length;
  const stopped = /\p{Sentence_Terminal}/u.test(text.slice(-4));
  return lines > 1 && !stopped && tokensOf(text).length <= lines * TOKENS_ON_A_LIST_LINE;
}

function lineIn({ before, word, after }: Passage): Passage {
  return { before: before.split(LINE_BREAK).at(-1)!, word, after: after.split(LINE_BREAK)[0]! };
}

function shortened(passage: Passage, language: string | undefined): string {
  const lettersOf = (text: string): string[] => [...withWholeWords(text, language).replace(/\s+/g, ' ')];
  const [before, after] = [lettersOf(passage.before), lettersOf(passage.after)];
  const word = lettersOf(passage.word.slice(0, 2 * LONGEST_QUOTE)).slice(0, LONGEST_QUOTE);
  const room = LONGEST_QUOTE - word.length;
  const left = Math.min(before.length, Math.max(room >> 1, room - after.length));
  const head = before.slice(before.length - left).join('');
  const tail = after.slice(0, room - left).join('');
  return [
    left < before.length ? `… ${head.slice(head.indexOf(' ') + 1)}` : head,
    word.join(''),
    room - left < after.length ? `${tail.includes(' ') ? tail.slice(0, tail.lastIndexOf(' ')) : tail} …` : tail,
  ]
    .join('')
    .trim();
}

const NUMBERED = /^\s*(?:\p{L}+\.? +)?(?:\d+|[IVXLC]{2,})[.:]?\s|^\s*\p{L}+ +[IVXLC][.:]|[ .]{3}\d+\s*$/u;
const STOPPED = /\p{Sentence_Terminal}\P{L}*$/u;

/** A heading or a line of the contents: short, on one line, and either numbered or with no full stop. */
function isHeading(sentence: Passage, line: Passage): boolean {
  const [said, written] = [sentence.before + sentence.word + sentence.after, line.before + line.word + line.after];
  return written.length <= LONGEST_HEADING && !LINE_BREAK.test(said) && (NUMBERED.test(written) || !STOPPED.test(said));
}

/** What is quoted for a word, and what that is. */
export type Quoted = Readonly<{ quote: string; kind: 'sentence' | 'heading' | 'list' }>;

/** The sentence that holds the word at `place`, on one line. In a word list it is the word's own line. */
export async function quotedAt(source: TextSource, place: Span, language?: string): Promise<Quoted> {
  const passage = await passageAt(source, place);
  const sentence = sentenceIn(passage);
  if (isList(sentence)) return { quote: shortened(lineIn(sentence), language), kind: 'list' };
  return { quote: shortened(sentence, language), kind: isHeading(sentence, lineIn(passage)) ? 'heading' : 'sentence' };
}
