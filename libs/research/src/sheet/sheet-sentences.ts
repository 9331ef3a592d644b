import type { Random } from '@wordmill/kernel';
import { isSlur, quotationAt } from '@wordmill/lexicon';
import { type Span, tokensOf } from '@wordmill/text';
import type { Book } from '../corpus/corpus';
import { flowed } from '../search/context';
import { indexSections, maskOf, type Section } from './sheet-sections';

/** A sentence of the book, cut around one of its words. */
export type Example = Readonly<{ word: string; before: string; written: string; after: string }>;

/** Places where a word stands, drawn evenly from all that were offered (reservoir sampling). */
type Sample = { offered: number; places: Span[] };

const SAMPLE_SIZE = 12;
const IDEAL = { shortest: 8, longest: 18 };
const ALLOWED = { shortest: 3, longest: 45 };

/** Underscores, which plain text uses for italics, and what is left of a line break between Chinese characters. */
const NOT_PRINTED = /_|(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])/g;

/** Half of a hyphenated word, or a surname after a title, makes a gap that nobody can reason out. */
const PART_OF_MORE = { before: /(?:\p{L}-|\b(?:Mrs?|Miss|Dr|M|Mme)\.? )$/u, after: /^-\p{L}/u };

function offer(sample: Sample, place: Span, random: Random): void {
  const slot = sample.offered < SAMPLE_SIZE ? sample.offered : random.below(sample.offered + 1);
  if (slot < SAMPLE_SIZE) sample.places[slot] = place;
  sample.offered++;
}

/** The sentences that open among a section's own tokens, as ranges of tokens. */
function* sentencesIn({ opens, from, to }: Section): Generator<Span> {
  for (let start = opens.indexOf(1, from); start >= 0 && start < to;) {
    const next = opens.indexOf(1, start + 1);
    yield { start, end: next < 0 ? opens.length : next };
    start = next;
  }
}

async function samplePlaces(book: Book, words: readonly string[], random: Random): Promise<Map<string, Span[]>> {
  const blank = (): Sample => ({ offered: 0, places: [] });
  const samples = new Map(words.map((word) => [word, { ideal: blank(), other: blank() }]));
  for await (const section of indexSections(book.text, book.language)) {
    const wanted = maskOf(section.words, (word) => samples.has(word));
    for (const { start, end } of sentencesIn(section)) {
      if (end - start < ALLOWED.shortest || end - start > ALLOWED.longest) continue;
      const kind = end - start >= IDEAL.shortest && end - start <= IDEAL.longest ? 'ideal' : 'other';
      for (let at = start; at < end; at++) {
        if (!wanted[section.ids[at]!]) continue;
        const place = { start: section.base + section.starts[at]!, end: section.base + section.ends[at]! };
        offer(samples.get(section.words[section.ids[at]!]!)![kind], place, random);
      }
    }
  }
  return new Map([...samples].map(([word, { ideal, other }]) => [word, [...ideal.places, ...other.places]]));
}

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** How badly a sentence reads by itself: a heading, half a speech, a caption, too short to guess from, too long. */
function flawsOf(sentence: string, tokens: number): number {
  const opened = occurrences(sentence, /[“‘«(「『]/g);
  const closed = occurrences(sentence, /[”»)」』]|’(?!\p{L})/gu);
  const straight = occurrences(sentence, /"|(?<!\p{L})'|'(?!\p{L})/gu);
  return (
    20 * Number(!/\p{Sentence_Terminal}[\s\p{Pf}\p{Pe}"'“]*$/u.test(sentence)) +
    20 * Number(/[[\]*#<>{}|@]|^\P{L}*\p{Ll}/u.test(sentence)) +
    6 * Number(opened !== closed || straight % 2 === 1) +
    6 * Number(/\p{Lu}{4}/u.test(sentence)) +
    2 * Math.max(0, IDEAL.shortest - tokens) +
    Math.max(0, tokens - IDEAL.longest)
  );
}

/** For each word, the sentences that could show it on a sheet, the best first. Each has the word once and no slur. */
export async function examplesOf(
  book: Book,
  words: readonly string[],
  random: Random,
): Promise<Map<string, Example[]>> {
  const examples = new Map<string, Example[]>();
  for (const [word, places] of await samplePlaces(book, words, random)) {
    const found: { example: Example; flaws: number }[] = [];
    for (const place of places) {
      const sentence = flowed(await quotationAt(book.text, place)).replace(NOT_PRINTED, '');
      const tokens = tokensOf(sentence, book.language);
      const [only, second] = tokens.filter((token) => token.word === word);
      if (!only || second || tokens.length < ALLOWED.shortest || tokens.some((token) => isSlur(token.word))) continue;
      const [before, after] = [sentence.slice(0, only.start), sentence.slice(only.end)];
      if (PART_OF_MORE.before.test(before) || PART_OF_MORE.after.test(after)) continue;
      const example = { word, before, written: sentence.slice(only.start, only.end), after };
      found.push({ example, flaws: flawsOf(sentence, tokens.length) });
    }
    examples.set(
      word,
      found.sort((a, b) => a.flaws - b.flaws).map(({ example }) => example),
    );
  }
  return examples;
}

/** The whole sentence. */
export function sentenceOf({ before, written, after }: Example): string {
  return before + written + after;
}
