import { ok, type Result } from '@wordmill/kernel';
import { type CountingRefusal, refusalOf } from '../limits';
import type { Span } from '../tokens/tokens';
import { encode } from '../utf8';
import { WordTable } from '../vocabulary/word-table';
import { type Analysis, analysisOf, type Stats, statsOf } from './analysis';
import { PartReader, type Totals, writePart } from './part';
import { joinStretches, noStretches } from './stretches';

/** Joins the parts of a text one at a time, holding nothing but the vocabulary. */
export class PartMerger {
  private readonly table = new WordTable();
  private totals: Totals = { words: 0, sentences: noStretches(), byPunctuation: noStretches() };
  private range: Span | undefined;

  /** Takes the part that follows the last one in the text. After a refusal the merger is of no further use. */
  add(part: Uint8Array): Result<void, CountingRefusal> {
    try {
      const reader = new PartReader(part);
      const { range, totals } = reader;
      const { start, end } = this.range ?? { start: range.start, end: range.start };
      if (range.start !== end) {
        throw new Error(`Parts must be merged in order: one from byte ${range.start} came after byte ${end}.`);
      }
      reader.addWordsTo(this.table);
      this.range = { start, end: range.end };
      this.totals = {
        words: this.totals.words + totals.words,
        sentences: joinStretches(this.totals.sentences, totals.sentences),
        byPunctuation: joinStretches(this.totals.byPunctuation, totals.byPunctuation),
      };
      return ok(undefined);
    } catch (error) {
      return refusalOf(error);
    }
  }

  /** The figures of the parts so far. Quicker than `finish`, which also sorts the vocabulary. */
  stats(): Stats {
    return statsOf(this.totals, this.table);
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
