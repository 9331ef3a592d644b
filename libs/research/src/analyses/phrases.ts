import { type Corpus, type Place, placesOf, tokensIn } from '../corpus/corpus';
import { inOneSentence, maskOf, type Search, type Within } from '../search/search';
import type { WordFilter } from '../stop-words/word-filter';
import { byCodePoint } from '../tables/code-points';
import { ranked, type Rows } from '../tables/ranked';
import { columnsFor, type Page, type Paging, perMillion, type Table } from '../tables/table';
import { FrequentKeys } from './frequent-keys';

export type PhraseOptions = Readonly<{
  size: number;
  minCount: number;
  within: Within;
  /** A phrase must begin and end with words that this keeps, so "queen of hearts" survives a stop list. */
  keep: WordFilter;
  /** If given, a phrase must hold a hit of it. */
  holding?: Search | undefined;
}>;

export type CountedPhrase = Readonly<{ phrase: string; count: number; perMillion: number; books: number }>;

/** `minCount` is the least count listed: the one asked for, or more where the corpus has too many distinct phrases. */
type Summary = Paging & Readonly<{ minCount: number }>;

type Visitor = (high: number, low: number, at: number) => void;

const MOST_PHRASES_HELD = 1_000_000;

// Secret, so that nobody can write words whose hashes collide.
const [HIGH_SEED, LOW_SEED] = crypto.getRandomValues(new Int32Array(2));

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashesOf(words: readonly string[], seed: number): Int32Array {
  const hashes = new Int32Array(words.length);
  words.forEach((word, id) => {
    let hash = seed;
    for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
    hashes[id] = mix(hash, seed);
  });
  return hashes;
}

/** Marks where the phrases of `size` tokens begin that hold a whole hit. */
function startsHolding(place: Place, search: Search, size: number): Uint8Array {
  const starts = new Uint8Array(place.section.ids.length);
  search(place, (at, length) => starts.fill(1, Math.max(0, at + length - size), at + 1), 0, starts.length);
  return starts;
}

function forEachPhrase(place: Place, { size, within, keep, holding }: PhraseOptions, visit: Visitor): void {
  const { section } = place;
  const { words, ids } = section;
  const [highs, lows, kept] = [hashesOf(words, HIGH_SEED!), hashesOf(words, LOW_SEED!), maskOf(words, keep)];
  const wanted = holding && startsHolding(place, holding, size);
  const end = Math.min(section.to, ids.length - size + 1);
  for (let at = section.from; at < end; at++) {
    if (wanted?.[at] === 0 || !kept[ids[at]!] || !kept[ids[at + size - 1]!]) continue;
    if (within === 'sentence' && !inOneSentence(section, at, size)) continue;
    let high = 0;
    let low = 0;
    for (let next = at; next < at + size; next++) {
      high = mix(high, highs[ids[next]!]!);
      low = mix(low, lows[ids[next]!]!);
    }
    visit(high >>> 0, low >>> 0, at);
  }
}

/** Counts the phrases that are still held again, exactly, and spells out those that come `least` times or more. */
async function recount(
  corpus: Corpus,
  options: PhraseOptions,
  keys: FrequentKeys,
  least: number,
): Promise<Rows<CountedPhrase>> {
  const [counts, books] = [new Uint32Array(keys.slotCount), new Uint32Array(keys.slotCount)];
  const lastBook = new Uint32Array(keys.slotCount);
  const [texts, slots] = [[] as string[], [] as number[]];
  const leastHeld = least - keys.shortfall;
  for await (const place of placesOf(corpus)) {
    const { words, ids } = place.section;
    const book = corpus.indexOf(place.book) + 1;
    forEachPhrase(place, options, (high, low, at) => {
      const slot = keys.slotOf(high, low);
      if (keys.countAt(slot) < leastHeld) return;
      if (lastBook[slot] !== book) books[slot]!++;
      lastBook[slot] = book;
      if (++counts[slot]! !== least) return;
      const phrase: string[] = [];
      for (let next = at; next < at + options.size; next++) phrase.push(words[ids[next]!]!);
      texts.push(phrase.join(' '));
      slots.push(slot);
    });
  }
  const tokens = tokensIn(corpus);
  return (offer) => {
    slots.forEach((slot, i) => {
      const count = counts[slot]!;
      offer({ phrase: texts[i]!, count, perMillion: perMillion(count, tokens), books: books[slot]! });
    });
    return Promise.resolve();
  };
}

async function* count(
  corpus: Corpus,
  options: PhraseOptions,
  page: Page,
  capacity: number,
): AsyncGenerator<CountedPhrase[], Summary> {
  const keys = new FrequentKeys(Math.min(capacity, tokensIn(corpus)));
  for await (const place of placesOf(corpus)) forEachPhrase(place, options, (high, low) => keys.add(high, low));
  const minCount = Math.max(options.minCount, keys.shortfall + 1);
  const counted = await recount(corpus, options, keys, minCount);
  const paging = yield* ranked(counted, (a, b) => b.count - a.count || byCodePoint(a.phrase, b.phrase), page);
  return { ...paging, minCount };
}

/** The commonest runs of `size` words. Every count is exact, and no phrase that reaches `minCount` is missing. */
export function phrases(
  corpus: Corpus,
  options: PhraseOptions,
  page: Page,
  capacity = MOST_PHRASES_HELD,
): Table<CountedPhrase, Summary> {
  return {
    name: 'phrases',
    ...columnsFor<CountedPhrase>('phrase', 'count', 'perMillion', 'books'),
    batches: count(corpus, options, page, capacity),
  };
}
