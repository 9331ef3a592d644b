import { ok, type Result } from '@wordmill/kernel';
import { type CountingRefusal, MAX_RUN_BYTES, refusalOf } from '../limits';
import type { UnsortedWords } from '../vocabulary/word-counts';
import { WordTable } from '../vocabulary/word-table';
import { type Stats, statsOf } from './analysis';
import { countBytes } from './count';
import type { PartMerger } from './merge';
import type { WordSink } from './scanner';

/** The longest text that `Collection.count` takes. It cannot hold a word that is too long, so it is never half counted. */
export const SMALL_TEXT_BYTES = MAX_RUN_BYTES;

function doubled(numbers: Uint32Array): Uint32Array {
  const larger = new Uint32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/** One text's counts, by the words' numbers in a vocabulary that many share, so that each word is looked up once. */
class OwnCounts implements WordSink {
  counts: Uint32Array = new Uint32Array(1024);
  private seen: Uint32Array = new Uint32Array(1024);
  private size = 0;

  constructor(private readonly table: WordTable) {}

  add(bytes: Uint8Array, start: number, end: number, count: number): void {
    const id = this.table.add(bytes, start, end, count);
    while (id >= this.counts.length) [this.counts, this.seen] = [doubled(this.counts), doubled(this.seen)];
    if (this.counts[id] === 0) this.seen[this.size++] = id;
    this.counts[id]! += count;
  }

  addAll({ size, bytes, offsets, counts }: UnsortedWords): void {
    for (let i = 0; i < size; i++) this.add(bytes, offsets[i]!, offsets[i + 1]!, counts[i]!);
  }

  get words(): Uint32Array {
    return this.seen.subarray(0, this.size);
  }

  clear(): void {
    while (this.size > 0) this.counts[this.seen[--this.size]!] = 0;
  }
}

/** Counts many texts, each by itself and all together. No word or sentence runs from one into the next. */
export class Collection {
  private readonly table = new WordTable();
  private readonly own = new OwnCounts(this.table);
  private readonly sums = { words: 0, sentences: { count: 0, edges: 0 }, byPunctuation: { count: 0, edges: 0 } };

  /** `top` is how many of the commonest words each `Stats` lists. */
  constructor(private readonly top?: number) {}

  /** Counts a text of up to `SMALL_TEXT_BYTES`. After a refusal the collection is of no further use. */
  count(bytes: Uint8Array, language: string | undefined): Result<Stats, CountingRefusal> {
    this.own.clear();
    const totals = countBytes(bytes, language, this.own);
    if (!totals.ok) return totals;
    const { counts, words } = this.own;
    return ok(this.summed(statsOf(totals.value, { ...this.table.unsorted(), counts }, this.top, words)));
  }

  /** Takes in a text of any size that has been counted already. */
  add(text: PartMerger): Result<Stats, CountingRefusal> {
    try {
      this.table.addAll(text.table.unsorted());
      return ok(this.summed(text.stats(this.top)));
    } catch (error) {
      return refusalOf(error);
    }
  }

  total(): Stats {
    return statsOf(this.sums, this.table.unsorted(), this.top);
  }

  private summed(stats: Stats): Stats {
    this.sums.words += stats.words;
    this.sums.sentences.count += stats.sentences;
    this.sums.byPunctuation.count += stats.sentencesByPunctuation;
    return stats;
  }
}
