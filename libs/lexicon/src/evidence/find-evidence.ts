import { type Chunk, chunksOf, type Span, type TextSource } from '@wordmill/text';
import { quotationAt } from './quotation';

/** Runs `firstPlaces` on a chunk, here or on a thread. */
export type ChunkScanner = (chunk: Chunk, words: readonly string[]) => Promise<(Span | null)[]>;

/**
 * The first sentence of a text with each of these normalised words; a word that it lacks is left out. The text is
 * read a chunk at a time, and only until every word is found.
 */
export async function findEvidence(
  source: TextSource,
  words: readonly string[],
  scan: ChunkScanner,
): Promise<Map<string, string>> {
  const quotes = new Map<string, string>();
  let missing = [...new Set(words)];
  if (missing.length === 0) return quotes;
  for await (const chunk of chunksOf(source)) {
    for (const [i, place] of (await scan(chunk, missing)).entries()) {
      if (place) quotes.set(missing[i]!, await quotationAt(source, place));
    }
    missing = missing.filter((word) => !quotes.has(word));
    if (missing.length === 0) break;
  }
  return quotes;
}
