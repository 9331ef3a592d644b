import { ok, type Result } from '@wordmill/kernel';
import { type CountingRefusal, refusalOf } from '../limits';
import type { Span } from '../tokens/tokens';
import { encode } from '../utf8';
import { WordTable } from '../vocabulary/word-table';
import { type Analysis, analysisOf } from './analysis';
import { type Chunk, chunksOf, piecesOf, type TextSource } from './chunks';
import { RunningTotals, type Totals, writePart } from './part';
import type { Scanner, WordSink } from './scanner';
import { fastestScanner } from './simd-scanner';

function scanInto(totals: RunningTotals, scanner: Scanner, chunk: Chunk): void {
  for (const piece of piecesOf(chunk)) totals.append(scanner.scan(piece));
}

/** Counts any ranges of one text, one at a time. Their words reach the sink by and by, and all of them at `finish`. */
export class RangeCounter {
  private readonly scanner: Scanner;

  constructor(
    private readonly source: TextSource,
    language: string | undefined,
    sink: WordSink,
    size = source.end - source.start,
  ) {
    this.scanner = fastestScanner(language, sink, size);
  }

  async count(range: Span): Promise<Result<Totals, CountingRefusal>> {
    const totals = new RunningTotals();
    try {
      for await (const chunk of chunksOf(this.source, range)) scanInto(totals, this.scanner, chunk);
      return ok(totals);
    } catch (error) {
      return refusalOf(error);
    }
  }

  finish(): Result<void, CountingRefusal> {
    try {
      return ok(this.scanner.finish());
    } catch (error) {
      return refusalOf(error);
    }
  }
}

/** Counts a range into a part for `PartMerger`. However ranges tile a text, their parts merge to the same result. */
export async function countRange(
  source: TextSource,
  range: Span,
  language?: string,
): Promise<Result<Uint8Array, CountingRefusal>> {
  const table = new WordTable();
  const counter = new RangeCounter(source, language, table, range.end - range.start);
  const totals = await counter.count(range);
  if (!totals.ok) return totals;
  const finished = counter.finish();
  return finished.ok ? ok(writePart(range, totals.value, table.unsorted())) : finished;
}

/** Counts a text that is in memory, in one go. */
export function countBytes(
  bytes: Uint8Array,
  language: string | undefined,
  sink: WordSink,
): Result<Totals, CountingRefusal> {
  const scanner = fastestScanner(language, sink, bytes.length);
  const totals = new RunningTotals();
  // One kind of array for the inner loops, whether or not a Buffer was given.
  const plain = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    scanInto(totals, scanner, { bytes: plain, from: 0, to: bytes.length, offset: 0 });
    scanner.finish();
    return ok(totals);
  } catch (error) {
    return refusalOf(error);
  }
}

/** Analyses a text that is small enough to hold in memory. */
export function analyseText(text: string | Uint8Array, language?: string): Result<Analysis, CountingRefusal> {
  const table = new WordTable();
  const totals = countBytes(typeof text === 'string' ? encode(text) : text, language, table);
  return totals.ok ? ok(analysisOf(totals.value, table)) : totals;
}
