import type { Result } from '@wordmill/kernel';
import { type Analysis, bytesSource, countRange, PartMerger, wordAt } from '../index';

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.code);
  return result.value;
}

/** An analysis in a form that `toEqual` can show. */
export function readable({ stats, counts }: Analysis) {
  return { stats, vocabulary: Array.from(counts.counts, (count, i) => ({ word: wordAt(counts, i), count })) };
}

/** Counts a text in parts of the given sizes, taken in turn, and merges them. */
export async function analyseInParts(text: string | Uint8Array, sizes: number[], language?: string) {
  const source = bytesSource(Buffer.from(text));
  const merger = new PartMerger();
  for (let i = 0, start = 0; start < source.end; i++) {
    const end = Math.min(source.end, start + sizes[i % sizes.length]!);
    valueOf(merger.add(valueOf(await countRange(source, { start, end }, language))));
    start = end;
  }
  return readable(merger.finish());
}
