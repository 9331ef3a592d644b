import { BloomFilter, Cache as BoundedCache, CACHE_POLICIES, englishWords, writeBloomFilter } from '@wordmill/lexicon';
import { countOf, normaliseWord, wordAt, type WordCounts, wordCountsOf } from '@wordmill/text';
import { type Book, count, type ReadOptions } from './books';
import { orThrow } from './error';

/** Which key a full cache forgets: the least recently used, the least often used, or by a blend of the two. */
export type CachePolicy = 'lru' | 'lfu' | 'w-tinylfu';

/** A map that holds at most `capacity` keys. */
export class Cache<Value> {
  readonly #cache: BoundedCache<Value>;

  constructor(
    readonly capacity: number,
    policy: CachePolicy = 'lru',
  ) {
    this.#cache = new BoundedCache(capacity, CACHE_POLICIES[policy]);
  }

  get size(): number {
    return this.#cache.size;
  }

  /** The value of a key, which counts as a use of it. */
  get(key: string): Value | undefined {
    return this.#cache.get(key);
  }

  set(key: string, value: Value): void {
    this.#cache.set(key, value);
  }
}

export interface DictionaryOptions {
  /** The share of absent words that the Bloom filter lets through; 0.01 unless given. */
  readonly errorRate?: number;
  /** How many answers are remembered; 400 unless given. */
  readonly cacheSize?: number;
  readonly cachePolicy?: CachePolicy;
}

/** A set of words with their counts, behind a cache and a Bloom filter. Words match in any case. */
export class Dictionary implements Iterable<string> {
  readonly #counts: WordCounts;
  readonly #filter: BloomFilter;
  readonly #cache: Cache<number>;

  private constructor(counts: WordCounts, { errorRate, cacheSize = 400, cachePolicy }: DictionaryOptions) {
    this.#counts = counts;
    this.#filter = orThrow(BloomFilter.read(writeBloomFilter(counts, errorRate)));
    this.#cache = new Cache(cacheSize, cachePolicy);
  }

  /** The words of a book. */
  static async ofBook(book: Book, options: DictionaryOptions & ReadOptions = {}): Promise<Dictionary> {
    return new Dictionary((await count(book, options)).finish().counts, options);
  }

  /** These words, each counted as often as it is given. */
  static ofWords(words: Iterable<string>, options: DictionaryOptions = {}): Dictionary {
    const counts = new Map<string, number>();
    for (const word of Array.from(words, normaliseWord)) counts.set(word, (counts.get(word) ?? 0) + 1);
    return new Dictionary(wordCountsOf(counts), options);
  }

  /** The built-in list of English words. */
  static english(options: DictionaryOptions = {}): Dictionary {
    return Dictionary.ofWords(englishWords(), options);
  }

  /** How many distinct words it has. */
  get size(): number {
    return this.#counts.size;
  }

  /** How often a word occurs. */
  count(word: string): number {
    let found = this.#cache.get(word);
    if (found === undefined) {
      found = this.mightHave(word) ? countOf(this.#counts, normaliseWord(word)) : 0;
      this.#cache.set(word, found);
    }
    return found;
  }

  has(word: string): boolean {
    return this.count(word) > 0;
  }

  /** The Bloom filter's answer alone: never wrong when it says no. */
  mightHave(word: string): boolean {
    return this.#filter.mightHave(normaliseWord(word));
  }

  /** Its words in lower case, in the order of their code points. */
  *[Symbol.iterator](): Iterator<string> {
    for (let index = 0; index < this.size; index++) yield wordAt(this.#counts, index);
  }
}

/** @internal What is made from a dictionary once for each key, and kept for as long as the dictionary is. */
export function perDictionary<Key, Made>(make: (dictionary: Dictionary, key: Key) => Made): typeof make {
  const made = new WeakMap<Dictionary, Map<Key, Made>>();
  return (dictionary, key) => {
    const own = made.get(dictionary) ?? new Map<Key, Made>();
    if (!own.has(key)) made.set(dictionary, own.set(key, make(dictionary, key)));
    return own.get(key)!;
  };
}
