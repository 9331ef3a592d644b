import { ok, type Result } from '@wordmill/kernel';
import { type CountingRefusal, refusalOf } from '../limits';
import { encode } from '../utf8';
import { WordTable } from '../vocabulary/word-table';
import { type Analysis, analysisOf, type Stats, statsOf } from './analysis';
import { PartReader, type Totals } from './part';
import { joinStretches, noStretches } from './stretches';

/** Joins the parts of a text one at a time, holding nothing but the vocabulary. */
export class PartMerger {
  private readonly table = new WordTable();
  private totals: Totals = { words: 0, sentences: noStretches(), byPunctuation: noStretches() };
  private end: number | undefined;

  /** Takes the part that follows the last one in the text. After a refusal the merger is of no further use. */
  add(part: Uint8Array): Result<void, CountingRefusal> {
    try {
      const reader = new PartReader(part);
      const { range, totals } = reader;
      if (range.start !== (this.end ?? range.start)) {
        throw new Error(
          `Parts must be merged in order: one from byte ${range.start} came after byte ${this.end ?? 0}.`,
        );
      }
      reader.addWordsTo(this.table);
      this.end = range.end;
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

  finish(): Analysis {
    return analysisOf(this.totals, this.table);
  }
}
