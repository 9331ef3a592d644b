import type { OpenBook } from '@wordmill/books';
import { isCommonWord, isSlur, primaryLanguage } from '@wordmill/lexicon';
import { sentencesOf, type Token, tokensOf } from '@wordmill/text';
import { type Example, sentenceOf } from '../clues';

/** A sentence of a book as it is printed, on one line. */
export type Sentence = Readonly<{ text: string; tokens: readonly Token[]; chapter: number | null }>;

/** Sentences are taken from so much of a text, which is several times the longest novel. */
export const MOST_BYTES_READ = 8 * 2 ** 20;

const IDEAL = { shortest: 8, longest: 18 };
const SHORTEST = 3;
/** A longer sentence is cut at its semicolons and colons, or else around the word. */
const LONGEST = 40;
const AROUND = 10;

/** Underscores, which plain text uses for italics, and what is left of a line break between Chinese characters. */
const NOT_PRINTED = /_|(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])/g;
/** Half of a hyphenated word, or a surname after a title, makes a gap that nobody can reason out. */
const PART_OF_MORE = { before: /(?:\p{L}-|\b(?:Mrs?|Miss|Dr|M|Mme)\.? )$/u, after: /^-\p{L}/u };

/** A book's sentences in order. Headings are among them. */
export async function readSentences(book: OpenBook): Promise<Sentence[]> {
  const sentences: Sentence[] = [];
  const limit = Math.min(book.text.end, book.text.start + MOST_BYTES_READ);
  for (const { number, offset, end } of (await book.outline()).chapters) {
    if (offset >= limit) break;
    const chapter = new TextDecoder().decode(await book.text.read(offset, Math.min(end, limit)));
    for (const span of sentencesOf(chapter)) {
      const text = chapter.slice(span.start, span.end).replace(/\s+/g, ' ').replace(NOT_PRINTED, '');
      sentences.push({ text, tokens: tokensOf(text, book.language), chapter: number });
    }
  }
  return sentences;
}

function cut(text: string, { word, start, end }: Token, from: number, to: number): Example {
  return {
    word,
    before: (from > 0 ? '… ' : '') + text.slice(from, start),
    written: text.slice(start, end),
    after: text.slice(end, to) + (to < text.length ? ' …' : ''),
  };
}

/** The tokens to show of a sentence, for the word at `at`. */
function extentAround({ text, tokens }: Sentence, at: number): [from: number, to: number] {
  if (tokens.length <= LONGEST) return [0, tokens.length];
  const partsAt = (i: number): boolean => /[;:；]/.test(text.slice(tokens[i - 1]!.end, tokens[i]!.start));
  let [from, to] = [at, at + 1];
  while (from > 0 && at - from <= LONGEST && !partsAt(from)) from--;
  while (to < tokens.length && to - at <= LONGEST && !partsAt(to)) to++;
  const isClause = to - from <= LONGEST && to - from >= IDEAL.shortest;
  return isClause ? [from, to] : [Math.max(0, at - AROUND), Math.min(tokens.length, at + AROUND + 1)];
}

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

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

/** So many uses of a word are weighed: those in the sentences nearest to a good length. */
const USES_WEIGHED = 16;

/**
 * The sentences that could show a word, the best first. Each has one of its `forms` once, and no word that `isBarred`.
 * The first form is preferred.
 */
export function examplesOf(
  uses: readonly Use[],
  forms: readonly string[],
  language: string | undefined,
  isBarred: (word: string) => boolean,
): Example[] {
  const isEnglish = primaryLanguage(language) === 'en';
  const isOther = ({ sentence, at }: Use): number => Number(sentence.tokens[at]!.word !== forms[0]);
  const misfit = (use: Use): number => Math.abs(use.sentence.tokens.length - 13) + 8 * isOther(use);
  const found = new Map<string, { example: Example; flaws: number }>();
  for (const use of uses.toSorted((a, b) => misfit(a) - misfit(b))) {
    if (found.size === USES_WEIGHED) break;
    const { text, tokens, chapter } = use.sentence;
    const [from, to] = extentAround(use.sentence, use.at);
    const shown = tokens.slice(from, to);
    if (shown.length < SHORTEST || shown.some(({ word }) => isSlur(word) || isBarred(word))) continue;
    if (shown.filter(({ word }) => forms.includes(word)).length > 1) continue;
    const [start, end] = [from > 0 ? shown[0]!.start : 0, to < tokens.length ? shown.at(-1)!.end : text.length];
    const example = cut(text, tokens[use.at]!, start, end);
    if (PART_OF_MORE.before.test(example.before) || PART_OF_MORE.after.test(example.after)) continue;
    // Dialect and other hard words make a sentence a poor help with this one.
    const isHard = ({ word, start }: Token): boolean =>
      text[start] === word[0] && !isCommonWord(word.split("'")[0]!, 35);
    const flaws =
      flawsOf(sentenceOf(example), shown.length) +
      (isEnglish ? 3 * shown.filter(isHard).length : 0) +
      8 * isOther(use) +
      5 * Number(chapter === null) +
      4 * Number(/\p{L}/u.test(example.before) && example.written !== example.word);
    found.set(sentenceOf(example), { example, flaws });
  }
  return [...found.values()].sort((a, b) => a.flaws - b.flaws).map(({ example }) => example);
}
