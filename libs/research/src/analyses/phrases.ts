import { type Corpus, eachPlace, type Place, tokensIn } from '../corpus/corpus';
import { lemmatiserOf } from '../corpus/families';
import type { Section } from '../index/segment';
import type { Hits } from '../search/hits';
import type { Search, Within } from '../search/search';
import type { WordFilter } from '../stop-words/word-filter';
import { ranked, type Rows } from '../tables/ranked';
import { byCodePoint, columnsFor, type Page, type Paging, perMillion, type Table } from '../tables/table';
import { FrequentKeys } from './frequent-keys';

export type PhraseOptions = Readonly<{
  size: number;
  minCount: number;
  within: Within;
  group?: 'word' | 'family';
  /** A phrase must begin and end with words that this keeps, so "queen of hearts" survives a stop list. */
  keep: WordFilter;
  /** If given, a phrase must hold a hit of it. */
  holding?: Search | undefined;
}>;

export type CountedPhrase = Readonly<{ phrase: string; count: number; perMillion: number; books: number }>;

/** `minCount` is the least count listed: the one asked for, or more where the corpus has too many distinct phrases. */
type Summary = Paging & Readonly<{ minCount: number }>;

const MOST_PHRASES_HELD = 1_000_000;
const PHRASES_A_BATCH = 256;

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
function startsHolding({ at, lengths, count }: Hits, tokens: number, size: number): Uint8Array {
  const starts = new Uint8Array(tokens);
  for (let i = 0; i < count; i++) starts.fill(1, Math.max(0, at[i]! + lengths[i]! - size), at[i]! + 1);
  return starts;
}

/** The phrases of one segment, a batch at a time: for each, the two halves of its key and its first token. */
class PhraseScan {
  readonly highs = new Uint32Array(PHRASES_A_BATCH);
  readonly lows = new Uint32Array(PHRASES_A_BATCH);
  readonly starts = new Uint32Array(PHRASES_A_BATCH);
  private readonly highHashes: Int32Array;
  private readonly lowHashes: Int32Array;
  private readonly kept: Uint8Array;
  private at: number;

  private constructor(
    private readonly words: readonly string[],
    private readonly section: Section,
    private readonly wanted: Uint8Array | undefined,
    private readonly options: PhraseOptions,
  ) {
    this.highHashes = hashesOf(words, HIGH_SEED!);
    this.lowHashes = hashesOf(words, LOW_SEED!);
    this.kept = new Uint8Array(words.length).map((_, id) => Number(options.keep(words[id]!)));
    this.at = section.from;
  }

  /** `undefined` for a segment that has no hit for a phrase to hold. */
  static async of(place: Place, options: PhraseOptions): Promise<PhraseScan | undefined> {
    const { segment, book } = place;
    const hits = await (await options.holding?.(place))?.hits();
    if (hits?.count === 0) return undefined;
    const [words, section] = await Promise.all([segment.words(), segment.section()]);
    const lemmaOf = options.group === 'family' ? lemmatiserOf(book.language) : undefined;
    const wanted = hits && startsHolding(hits, section.ids.length, options.size);
    return new PhraseScan(lemmaOf ? words.map(lemmaOf) : words, section, wanted, options);
  }

  /** Fills the next batch, and says how many phrases it has. */
  next(): number {
    const { highs, lows, starts, highHashes, lowHashes, kept, wanted } = this;
    const { ids, sentences, to } = this.section;
    const { size } = this.options;
    const inSentence = this.options.within === 'sentence';
    const end = Math.min(to, ids.length - size + 1);
    let count = 0;
    let at = this.at;
    for (; at < end && count < PHRASES_A_BATCH; at++) {
      const last = at + size - 1;
      if (wanted?.[at] === 0 || !kept[ids[at]!] || !kept[ids[last]!]) continue;
      if (inSentence && sentences[at] !== sentences[last]) continue;
      let high = 0;
      let low = 0;
      for (let next = at; next <= last; next++) {
        high = mix(high, highHashes[ids[next]!]!);
        low = mix(low, lowHashes[ids[next]!]!);
      }
      highs[count] = high;
      lows[count] = low;
      starts[count++] = at;
    }
    this.at = at;
    return count;
  }

  spell(i: number): string {
    const { ids } = this.section;
    const phrase: string[] = [];
    for (let at = this.starts[i]!; phrase.length < this.options.size; at++) phrase.push(this.words[ids[at]!]!);
    return phrase.join(' ');
  }
}

/** Visits each batch of a corpus's phrases, with the number of its book, from 1. */
async function forEachBatch(
  corpus: Corpus,
  options: PhraseOptions,
  keys: FrequentKeys,
  visit: (scan: PhraseScan, count: number, book: number) => void,
): Promise<void> {
  let book = 0;
  for await (const place of eachPlace(corpus)) {
    if (place.tokensBefore === 0) book++;
    const scan = await PhraseScan.of(place, options);
    for (let count = scan?.next(); scan && count; count = scan.next()) {
      keys.fetch(scan.lows, count);
      visit(scan, count, book);
    }
  }
}

/** Counts the phrases that are still held again, exactly, and spells out those that come `least` times or more. */
async function recount(
  corpus: Corpus,
  options: PhraseOptions,
  keys: FrequentKeys,
  least: number,
): Promise<Rows<CountedPhrase>> {
  // Side by side for each slot, so as to be fetched together: its count, its books and the last of them.
  const figures = new Uint32Array(3 * keys.slotCount);
  const [texts, places] = [[] as string[], [] as number[]];
  const leastHeld = least - keys.shortfall;
  await forEachBatch(corpus, options, keys, (scan, count, book) => {
    for (let i = 0; i < count; i++) {
      const slot = keys.slotOf(scan.highs[i]!, scan.lows[i]!);
      if (keys.countAt(slot) < leastHeld) continue;
      const at = 3 * slot;
      if (figures[at + 2] !== book) figures[at + 1]!++;
      figures[at + 2] = book;
      if (++figures[at]! !== least) continue;
      texts.push(scan.spell(i));
      places.push(at);
    }
  });
  const tokens = tokensIn(corpus);
  return (offer) => {
    places.forEach((at, i) => {
      const count = figures[at]!;
      offer({ phrase: texts[i]!, count, perMillion: perMillion(count, tokens), books: figures[at + 1]! });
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
  await forEachBatch(corpus, options, keys, ({ highs, lows }, count) => {
    for (let i = 0; i < count; i++) keys.add(highs[i]!, lows[i]!);
  });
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
