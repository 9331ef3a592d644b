import { ok, type Result } from '@wordmill/kernel';
import { type CountingRefusal, refusalOf } from '../limits';
import type { Span } from '../tokens/tokens';
import { encode } from '../utf8';
import { WordTable } from '../vocabulary/word-table';
import { type Analysis, analysisOf, type Stats, statsOf } from './analysis';
import { PartReader, RunningTotals, type Totals, writePart } from './part';

/** Joins the parts of a text one at a time, holding nothing but the vocabulary. */
export class PartMerger {
  /** The vocabulary so far. A `RangeCounter` on the same thread may count straight into it. */
  readonly table = new WordTable();
  private readonly totals = new RunningTotals();
  private range: Span | undefined;

  /** Takes the part that follows the last one in the text. After a refusal the merger is of no further use. */
  add(part: Uint8Array): Result<void, CountingRefusal> {
    try {
      const reader = new PartReader(part);
      this.addTotals(reader.range, reader.totals);
      reader.addWordsTo(this.table);
      return ok(undefined);
    } catch (error) {
      return refusalOf(error);
    }
  }

  /** Takes the totals of the range that follows the last one, when its words reach `table` another way. */
  addTotals(range: Span, totals: Totals): void {
    const { start, end } = this.range ?? { start: range.start, end: range.start };
    if (range.start !== end) {
      throw new Error(`Parts must be merged in order: one from byte ${range.start} came after byte ${end}.`);
    }
    this.range = { start, end: range.end };
    this.totals.append(totals);
  }

  /** The figures of the parts so far. Quicker than `finish`, which also sorts the vocabulary. */
  stats(top?: number): Stats {
    return statsOf(this.totals, this.table.unsorted(), top);
  }

  /** How often a word, in its normal spelling, occurs in the parts so far. */
  countOf(word: string): number {
    const bytes = encode(word);
    return this.table.countOf(bytes, 0, bytes.length);
  }

  /** The parts so far as one, so that neighbours can be merged in groups, at once, and the groups in turn. */
  toPart(): Uint8Array {
    return writePart(this.range ?? { start: 0, end: 0 }, this.totals, this.table.unsorted());
  }

  finish(): Analysis {
    return analysisOf(this.totals, this.table);
  }
}
