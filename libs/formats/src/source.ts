import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';

/** Bytes that can be read by range, wherever they are kept. */
export interface Source {
  readonly size: number;
  /** Where the bytes are on this machine, if they are. It saves a copy. */
  readonly path?: string | undefined;
  /** The bytes from `start` up to, but not including, `end`. Both lie within `size`. */
  read(start: number, end: number): Promise<Uint8Array>;
}

const BLOCK_BYTES = 1 << 20;
const REMOTE_BLOCK_BYTES = 4 << 20;

/** Whether a path is, or lies in, something that an operating system or an editor leaves in a folder. */
export function isClutter(path: string): boolean {
  return /(?:^|\/)(?:__MACOSX(?:\/|$)|\.[^./]|~\$|Thumbs\.db$|desktop\.ini$)|~$/i.test(path);
}

/** A source over a regular file. It holds nothing open between reads. */
export async function fileSource(path: string): Promise<Source> {
  const { size } = await stat(path);
  return {
    size,
    path,
    async read(start, end) {
      const file = await open(path);
      try {
        const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
        return buffer.subarray(0, bytesRead);
      } finally {
        await file.close();
      }
    },
  };
}

/**
 * A file in pieces, opened at the first read. A stream that is made sooner can fail while nothing listens to it, and
 * that ends the process.
 */
export async function* piecesOfFile(path: string, signal?: AbortSignal): AsyncGenerator<Buffer> {
  yield* createReadStream(path, { highWaterMark: BLOCK_BYTES, signal }) as AsyncIterable<Buffer>;
}

/** Up to `length` bytes from `start`; fewer at the end of the source. */
export async function windowOf(source: Source, start: number, length: number): Promise<Buffer> {
  const end = Math.min(source.size, start + length);
  if (end <= start) return Buffer.alloc(0);
  const bytes = await source.read(start, end);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A range of the source, piece by piece. */
export async function* blocksOf(source: Source, start = 0, end = source.size): AsyncGenerator<Buffer> {
  const step = source.path === undefined ? REMOTE_BLOCK_BYTES : BLOCK_BYTES;
  for (let at = start; at < end; at += step) yield await windowOf(source, at, Math.min(step, end - at));
}

/** The whole source, piece by piece, for a reader that keeps none: a file's pieces share one buffer. */
export async function* borrowedBlocksOf(source: Source): AsyncGenerator<Buffer> {
  if (source.path === undefined) {
    yield* blocksOf(source);
    return;
  }
  const buffer = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, source.size));
  const file = await open(source.path);
  try {
    for (let at = 0; at < source.size; at += buffer.length) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, source.size - at), at);
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}
