import { closeSync, openSync, readSync } from 'node:fs';
import { awaitedLater } from '@wordmill/platform/blobs';
import type { Span, TextSource } from '@wordmill/text';

type Read = TextSource['read'];

const BLOCK_BYTES = 4 * 2 ** 20;
const BLOCKS_AHEAD = 2;
/** The counter looks a little past both ends of its range. */
const MARGIN_BYTES = 8192;

/**
 * Lends a reader of a file, for a thread that may block. Its one buffer makes no garbage, and leaves the bytes in the
 * cache of the core that counts them.
 */
export async function withFileReader<T>(path: string, use: (read: Read) => Promise<T>): Promise<T> {
  const file = openSync(path, 'r');
  let buffer = new Uint8Array(0);
  try {
    return await use((start, end) => {
      if (buffer.length < end - start) buffer = new Uint8Array(end - start);
      return Promise.resolve(buffer.subarray(0, readSync(file, buffer, 0, end - start, start)));
    });
  } finally {
    closeSync(file);
  }
}

/** For a walk through `span` of a distant source: fetches the next blocks while this one is being counted. */
export function readingAhead(source: TextSource, span: Span, blockBytes = BLOCK_BYTES): Read {
  const [from, to] = [Math.max(source.start, span.start - MARGIN_BYTES), Math.min(source.end, span.end + MARGIN_BYTES)];
  const blocks = new Map<number, Promise<Uint8Array>>();
  const blockAt = (at: number): Promise<Uint8Array> => {
    const block = blocks.get(at) ?? awaitedLater(source.read(at, Math.min(to, at + blockBytes)));
    blocks.set(at, block);
    return block;
  };

  return async (start, end) => {
    if (start < from || end > to) return source.read(start, end);
    const first = start - ((start - from) % blockBytes);
    for (const at of blocks.keys()) if (at < first) blocks.delete(at);
    const pieces: Promise<Uint8Array>[] = [];
    for (let at = first; at < Math.min(to, end + BLOCKS_AHEAD * blockBytes); at += blockBytes) {
      const block = blockAt(at);
      if (at < end) pieces.push(block.then((bytes) => bytes.subarray(Math.max(0, start - at), end - at)));
    }
    return Buffer.concat(await Promise.all(pieces));
  };
}
