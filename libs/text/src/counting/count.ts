import { ok, type Result } from '@wordmill/kernel';
import { type CountingRefusal, refusalOf } from '../limits';
import type { Span } from '../tokens/tokens';
import { encode } from '../utf8';
import { type Analysis, analysisOf } from './analysis';
import { chunksOf, piecesOf, type TextSource } from './chunks';
import { writePart } from './part';
import { PlainScanner } from './scanner';
import { Tally } from './tally';

/** Counts a range into a part for `PartMerger`. However ranges tile a text, their parts merge to the same result. */
export async function countRange(
  source: TextSource,
  range: Span,
  language?: string,
): Promise<Result<Uint8Array, CountingRefusal>> {
  // Loaded on demand, so that a browser can import this library without Node's modules.
  const { fastestScanner } = await import('./simd-scanner');
  const scanner = fastestScanner(language);
  const tally = new Tally();
  try {
    for await (const chunk of chunksOf(source, range)) {
      for (const piece of piecesOf(chunk)) tally.add(piece, scanner.scan(piece));
    }
    return ok(writePart(range, tally, scanner.finish().unsorted()));
  } catch (error) {
    return refusalOf(error);
  }
}

/** Analyses a text that is small enough to hold in memory, in one go. */
export function analyseText(text: string | Uint8Array, language?: string): Result<Analysis, CountingRefusal> {
  const bytes = typeof text === 'string' ? encode(text) : text;
  const chunk = { bytes, from: 0, to: bytes.length, offset: 0 };
  const scanner = new PlainScanner(language);
  const tally = new Tally();
  try {
    for (const piece of piecesOf(chunk)) tally.add(piece, scanner.scan(piece));
    return ok(analysisOf(tally, scanner.finish()));
  } catch (error) {
    return refusalOf(error);
  }
}
