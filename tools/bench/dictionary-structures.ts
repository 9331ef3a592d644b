import { LRUCache } from 'lru-cache';
import { BloomFilter, Cache, CACHE_POLICIES, englishWords, writeBloomFilter, writeVocabulary } from '@wordmill/lexicon';
import { unwrap } from '@wordmill/contracts';
import { wordCountsOf, type WordCounts } from '@wordmill/text';
import { median, printTable } from './report';

const ROUNDS = 15;
const ERROR_RATE = 0.01;

/** Runs the rivals in turn, round after round, and gives each one's millions of operations a second. */
function race(operations: number, rivals: readonly (() => unknown)[]): string[] {
  const times = rivals.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    rivals.forEach((rival, i) => {
      const began = performance.now();
      rival();
      times[i]!.push(performance.now() - began);
    });
  }
  return times.map((ms) => (operations / median(ms) / 1000).toFixed(1));
}

/** Replays a book's words through each LRU: read, and write on a miss. Each has its own loop, for the compiler's sake. */
export function printLruSpeed(words: readonly string[]): void {
  const rows = [100, 1000, 20_000].map((capacity) => [
    capacity,
    ...race(words.length, [
      () => {
        const cache = new Cache<boolean>(capacity, CACHE_POLICIES.lru);
        for (const word of words) if (!cache.get(word)) cache.set(word, true);
      },
      () => {
        const cache = new LRUCache<string, boolean>({ max: capacity });
        for (const word of words) if (!cache.get(word)) cache.set(word, true);
      },
    ]),
  ]);
  printTable(['LRU capacity', 'Wordmill, M/s', 'lru-cache, M/s'], rows);
}

/** Fills each filter with every other word of `english`, and asks it for all of them. */
export async function printBloomSpeed(): Promise<void> {
  const words = englishWords();
  const [held, absent] = [words.filter((_, i) => i % 2 === 0), words.filter((_, i) => i % 2 === 1)];
  const ours = unwrap(BloomFilter.read(writeBloomFilter(wordCountsOf(held.map((word) => [word, 1])), ERROR_RATE)));
  const theirs = (await import('bloomfilter')).BloomFilter.withTargetError(held.length, ERROR_RATE);
  for (const word of held) theirs.add(word);

  const ourMaybes = (asked: readonly string[]): number => asked.reduce((sum, word) => sum + +ours.mightHave(word), 0);
  const theirMaybes = (asked: readonly string[]): number => asked.reduce((sum, word) => sum + +theirs.test(word), 0);
  const rivals = [
    { name: 'Wordmill', maybes: ourMaybes, bits: 8 * ours.byteLength },
    { name: 'bloomfilter', maybes: theirMaybes, bits: theirs.m },
  ];
  const speeds = race(words.length, [() => ourMaybes(words), () => theirMaybes(words)]);
  const rows = rivals.map(({ name, maybes, bits }, i) => [
    name,
    speeds[i]!,
    `${((100 * maybes(absent)) / absent.length).toFixed(2)}%`,
    (bits / held.length).toFixed(1),
  ]);
  printTable(['Bloom filter at 1%', 'Look-ups, M/s', 'Measured error', 'Bits a word'], rows);
}

/** The numbers below `size`, as words of eight digits with Zipf's counts. */
function numberedWords(size: number): WordCounts {
  const bytes = new Uint8Array(8 * size).map((_, at) => 0x30 + (Math.floor((at >> 3) / 10 ** (7 - (at & 7))) % 10));
  const offsets = new Uint32Array(size + 1).map((_, word) => 8 * word);
  return {
    size,
    bytes,
    offsets,
    counts: new Float64Array(size).map((_, word) => Math.ceil(size / (1 + ((word * 7919) % size)))),
  };
}

/** Writing a book's two files is in the serial part of its analysis. */
export function printWritingSpeed(): void {
  const rows = [100_000, 10_000_000].map((size) => {
    const words = numberedWords(size);
    const timed = (write: (words: WordCounts) => Uint8Array): string => {
      const began = performance.now();
      const { length } = write(words);
      return `${Math.round(performance.now() - began)} ms, ${(length / 1e6).toFixed(1)} MB`;
    };
    return [size, timed(writeVocabulary), timed(writeBloomFilter)];
  });
  printTable(['Distinct words', 'Vocabulary file', 'Bloom filter'], rows);
}
