import type { OpenBook } from '@wordmill/books';
import type { Usage } from '@wordmill/lexicon';
import { sentencesOf, type Token, tokensOf, withWholeWords } from '@wordmill/text';
import { type Example, sentenceOf } from '../clues';

/** A sentence of a book as it is printed, on one line. */
export type Sentence = Readonly<{ text: string; tokens: readonly Token[]; chapter: number | null }>;

/** Sentences are taken from so much of a text, which is several times the longest novel. */
export const MOST_BYTES_READ = 8 * 2 ** 20;

const IDEAL = { shortest: 8, longest: 18 };
const SHORTEST = 3;
/** A longer sentence is cut at its semicolons, colons and dashes, or its commas, or else around the word. */
const LONGEST = 28;
const AROUND = 10;
/** Where a sentence can be cut, the best places first. */
const JOINTS = [/[;:；—]|--/, /[;:；—,，]|--/];

/** Underscores, which plain text uses for italics, and what is left of a line break between Chinese characters. */
const NOT_PRINTED = /_|(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])/g;
/** Half of a hyphenated word, or a surname after a title, makes a gap that nobody can reason out. */
const PART_OF_MORE = { before: /(?:\p{L}- ?|\b(?:Mrs?|Miss|Dr|M|Mme)\.? )$/u, after: /^- ?\p{L}/u };

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Drops the one quotation mark of a sentence that opens or closes a longer speech. */
function unquoted(text: string): string {
  if (occurrences(text, /["“”«»]/g) !== 1) return text;
  return text.replace(/^["“«»] ?| ?["”«»“]$/, '');
}

/** A book's sentences in order. Headings are among them. */
export async function readSentences(book: OpenBook): Promise<Sentence[]> {
  const sentences: Sentence[] = [];
  const limit = Math.min(book.text.end, book.text.start + MOST_BYTES_READ);
  for (const { number, offset, end } of (await book.outline()).chapters) {
    if (offset >= limit) break;
    const chapter = new TextDecoder().decode(await book.text.read(offset, Math.min(end, limit)));
    for (const span of sentencesOf(chapter)) {
      const line = withWholeWords(chapter.slice(span.start, span.end), book.language)
        .replace(/\s+/g, ' ')
        .replace(NOT_PRINTED, '');
      const text = unquoted(line);
      sentences.push({ text, tokens: tokensOf(text, book.language), chapter: number });
    }
  }
  return sentences;
}

/** The tokens to show of a sentence, for the word at `at`. */
function extentAround({ text, tokens }: Sentence, at: number): [from: number, to: number] {
  if (tokens.length <= LONGEST) return [0, tokens.length];
  for (const joint of JOINTS) {
    // Further off, a cut would leave too much; and a text with no punctuation is one sentence.
    const isTooFar = (i: number): boolean => Math.abs(i - at) > LONGEST;
    const partsAt = (i: number): boolean =>
      i === 0 || i === tokens.length || isTooFar(i) || joint.test(text.slice(tokens[i - 1]!.end, tokens[i]!.start));
    let [from, to] = [at, at + 1];
    while (!partsAt(from)) from--;
    while (!partsAt(to) || (to < tokens.length && to - from < IDEAL.shortest)) to++;
    while (!partsAt(from) || (from > 0 && to - from < IDEAL.shortest)) from--;
    if (to - from <= LONGEST) return [from, to];
  }
  return [Math.max(0, at - AROUND), Math.min(tokens.length, at + AROUND + 1)];
}

/** How badly a sentence reads by itself: a heading, half a speech, a caption, too short to guess from, too long. */
function flawsOf(sentence: string, tokens: number): number {
  const opened = occurrences(sentence, /[“‘«(「『]/g);
  const closed = occurrences(sentence, /[”»)」』]|’(?!\p{L})/gu);
  const straight = occurrences(sentence, /"|(?<!\p{L})'|'(?!\p{L})/gu);
  return (
    20 * Number(!/\p{Sentence_Terminal}[\s\p{Pf}\p{Pe}"'“]*$/u.test(sentence)) +
    20 * Number(/[[\]*#<>{}|@]|^[^\p{L}…]*\p{Ll}/u.test(sentence)) +
    10 * Number(sentence.startsWith('…')) +
    6 * Number(opened !== closed || straight % 2 === 1) +
    6 * Number(/\p{Lu}{4}/u.test(sentence)) +
    2 * Math.max(0, IDEAL.shortest - tokens) +
    Math.max(0, tokens - IDEAL.longest)
  );
}

/** The token at `at` of a sentence. */
export type Use = Readonly<{ sentence: Sentence; at: number }>;

/** How a lesson takes the other words of a sentence. */
export interface Company {
  /** Whether no sentence may have it. */
  isBarred(word: string): boolean;
  /** How much it would hinder a pupil, being rare or in dialect. */
  hardnessOf(word: string): number;
}

/** Whether a token is written as it is counted, without a capital. */
export function isLowerCase({ sentence: { text, tokens }, at }: Use): boolean {
  return !/^[\p{Lu}\p{Lt}]/u.test(text.slice(tokens[at]!.start, tokens[at]!.start + 2));
}

/** The words within so many of a use. */
export function around({ sentence, at }: Use, reach: number): Use[] {
  const [from, to] = [Math.max(0, at - reach), Math.min(sentence.tokens.length, at + reach + 1)];
  return Array.from({ length: to - from }, (_, i) => ({ sentence, at: from + i })).filter((use) => use.at !== at);
}

export const wordAt = ({ sentence, at }: Use): string => sentence.tokens[at]!.word;

export function usageOf({ sentence: { text, tokens }, at }: Use): Usage {
  const isJoined = (left?: Token, right?: Token): boolean =>
    !!left && !!right && right.start - left.end === 1 && text[left.end] === ' ';
  const [before, token, after] = [tokens[at - 1], tokens[at]!, tokens[at + 1]];
  return {
    before: isJoined(before, token) ? before!.word : undefined,
    word: token.word,
    after: isJoined(token, after) ? after!.word : undefined,
  };
}

/** An example, and where in the book it is. */
export type Quoted = Example & Readonly<{ use: Use }>;

/** A use as an example, with its flaws; `undefined` if it has another of the `forms`, or a barred word. */
export function quote(
  use: Use,
  forms: readonly string[],
  company: Company,
): { example: Quoted; flaws: number } | undefined {
  const { text, tokens, chapter } = use.sentence;
  const [from, to] = extentAround(use.sentence, use.at);
  const [shown, token] = [tokens.slice(from, to), tokens[use.at]!];
  const others = shown.filter((other) => other !== token);
  if (shown.length < SHORTEST || others.some(({ word }) => forms.includes(word) || company.isBarred(word)))
    return undefined;
  const example = {
    use,
    word: token.word,
    before: from > 0 ? `… ${text.slice(shown[0]!.start, token.start)}` : text.slice(0, token.start),
    written: text.slice(token.start, token.end),
    after: to < tokens.length ? `${text.slice(token.end, shown.at(-1)!.end)} …` : text.slice(token.end),
  };
  if (PART_OF_MORE.before.test(example.before.slice(-8)) || PART_OF_MORE.after.test(example.after)) return undefined;
  const flaws =
    flawsOf(sentenceOf(example), shown.length) +
    others.reduce((sum, { word, start }) => sum + (text[start] === word[0] ? company.hardnessOf(word) : 0), 0) +
    6 * Number(token.word !== forms[0]) +
    5 * Number(chapter === null) +
    8 * Number(use.at > 0 && !isLowerCase(use));
  return { example, flaws };
}

/** So many uses of a word are weighed: those in the sentences nearest to a good length. */
const USES_WEIGHED = 16;

/** How far a use's sentence is from a good length. */
export const misfitOf = ({ sentence }: Use): number =>
  Math.abs(sentence.tokens.length - (IDEAL.shortest + IDEAL.longest) / 2);

/** The sentences that could show a word, the best first. The first of its `forms` is preferred. */
export function examplesOf(uses: readonly Use[], forms: readonly string[], company: Company): Quoted[] {
  const misfit = (use: Use): number => misfitOf(use) + 6 * Number(wordAt(use) !== forms[0]);
  const found = new Map<string, { example: Quoted; flaws: number }>();
  for (const use of uses.toSorted((a, b) => misfit(a) - misfit(b))) {
    const quoted = quote(use, forms, company);
    if (quoted) found.set(sentenceOf(quoted.example), quoted);
    // Among them is always one of the first form, if the text has any.
    if (found.size >= USES_WEIGHED && [...found.values()].some(({ example }) => example.word === forms[0])) break;
  }
  return [...found.values()].sort((a, b) => a.flaws - b.flaws).map(({ example }) => example);
}
