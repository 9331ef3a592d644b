import { type BlobRef, Problem } from '@wordmill/contracts';
import type { ReadRange } from '@wordmill/lexicon';
import type { Span } from '@wordmill/text';

/** Where the files of books are read from. The platform's `Blobs` is one. */
export interface BlobReader {
  read(hash: string, range: Span): Promise<Uint8Array>;
  /** `undefined` for a blob that is not there. */
  stat(hash: string): Promise<object | undefined>;
}

/** Where they are also written. */
export interface BlobStore extends BlobReader {
  put(content: Uint8Array | AsyncIterable<Uint8Array>): Promise<BlobRef>;
}

/**
 * Reads a blob by range. One that is gone is an outage, wherever it is met: "unknown book" would pass for an answer if
 * the blob had been lost, and if its book has just been deleted, asking again says so.
 */
export function rangesOf(blobs: BlobReader, { hash }: BlobRef): ReadRange {
  return (start, end) =>
    blobs.read(hash, { start, end }).catch(async (error: unknown) => {
      if (error instanceof Problem || (await blobs.stat(hash))) throw error;
      const detail = `The blob store lacks the file ${hash} of a book. Ask again if the book has just been deleted or replaced.`;
      throw new Problem('service-unavailable', detail, { away: ['blob store'] });
    });
}

const FORMAT = 1;

/** A small file of a book, such as its outline: JSON with a format version. */
export function packJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify({ format: FORMAT, value }));
}

/** What `packJson` stored. */
export async function readJson<T>(blobs: BlobReader, ref: BlobRef): Promise<T> {
  const text = new TextDecoder().decode(await rangesOf(blobs, ref)(0, ref.size));
  let stored: { format: number; value: T };
  try {
    stored = JSON.parse(text) as typeof stored;
  } catch {
    throw new Problem('damaged-data', `The file ${ref.hash} of a book is damaged.`);
  }
  if (stored.format === FORMAT) return stored.value;
  throw new Problem(
    'newer-format',
    `A file of the book has format ${stored.format}: it was written by a newer Wordmill.`,
  );
}
