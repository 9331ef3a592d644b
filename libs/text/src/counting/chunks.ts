import { JOINING, kindOf } from '../characters';
import { MAX_RUN_BYTES, runTooLong } from '../limits';
import { REACH } from '../sentences/surroundings';
import { followsBridge } from '../tokens/bridges';
import type { Span } from '../tokens/tokens';
import { codePointBefore, isContinuation } from '../utf8';

/**
 * UTF-8 text that lies from `start` to `end` of something larger, such as a book's body in a blob. Nothing outside
 * those bounds is read. The bytes of a `read` are not used after the next one, so it may reuse one buffer.
 */
export type TextSource = Span & Readonly<{ read(start: number, end: number): Promise<Uint8Array> }>;

/** `bytes[from, to)` cuts no token, and has context on either side. `bytes[0]` is at `offset` in the source. */
export type Chunk = Readonly<{ bytes: Uint8Array; from: number; to: number; offset: number }>;

/** The most that is read at once, give or take a token. */
export const CHUNK_BYTES = 2 ** 21;

/** What the sentence rules can see, and the rest of a character that lies across the edge of that. */
export const CONTEXT = REACH + 8;
/** Small enough to stay in a core's cache from one pass to the next. */
const PIECE_BYTES = 2 ** 16;
const USUAL_OVERRUN = 256;
const LONGEST_OVERRUN = MAX_RUN_BYTES + 8;

/** A source over bytes in memory. */
export function bytesSource(bytes: Uint8Array): TextSource & Readonly<{ size: number }> {
  const size = bytes.length;
  return { start: 0, end: size, size, read: (start, end) => Promise.resolve(bytes.subarray(start, end)) };
}

/** The first position in `[from, to)` that follows a character which no token can hold, or -1. */
function firstCut(bytes: Uint8Array, from: number, to: number): number {
  for (let at = from; at < to; at++) {
    if (isContinuation(bytes[at]!) || kindOf(codePointBefore(bytes, at)) & JOINING) continue;
    if (!followsBridge(bytes, at)) return at;
  }
  return -1;
}

/** The text from the first cut at or after `start` to the first at or after `end`, unless that is nothing. */
async function readChunk(source: TextSource, start: number, end: number): Promise<Chunk | undefined> {
  const offset = Math.max(source.start, start - CONTEXT);
  for (let overrun = USUAL_OVERRUN; ; overrun = Math.min(16 * overrun, LONGEST_OVERRUN)) {
    const searchEnd = Math.min(source.end, end + overrun);
    const readEnd = Math.min(source.end, searchEnd + CONTEXT);
    const read = await source.read(offset, readEnd);
    if (read.length !== readEnd - offset) throw new Error(`The text ends early, at byte ${offset + read.length}.`);
    // One kind of array for the inner loops, whether or not a Buffer was read.
    const bytes = new Uint8Array(read.buffer, read.byteOffset, read.length);

    const from = start === source.start ? 0 : firstCut(bytes, start - offset, end - offset);
    if (from < 0) return undefined;
    const to = firstCut(bytes, end - offset, searchEnd - offset);
    if (to >= 0) return { bytes, from, to, offset };
    if (searchEnd === source.end) return { bytes, from, to: bytes.length, offset };
    if (overrun === LONGEST_OVERRUN) throw runTooLong();
  }
}

/**
 * Walks a text, or a range of it, in chunks. A range's bounds may fall anywhere: both move forward to the next safe
 * cut, so ranges that tile a text give chunks that tile it. Throws at a run longer than `MAX_RUN_BYTES`.
 */
export async function* chunksOf(source: TextSource, range: Span = source): AsyncGenerator<Chunk> {
  const end = Math.min(range.end, source.end);
  for (let start = Math.max(range.start, source.start); start < end; start += CHUNK_BYTES) {
    const chunk = await readChunk(source, start, Math.min(end, start + CHUNK_BYTES));
    if (chunk) yield chunk;
  }
}

/** A chunk cut into smaller ones. */
export function* piecesOf(chunk: Chunk): Generator<Chunk> {
  for (let from = chunk.from; from < chunk.to;) {
    const cut = firstCut(chunk.bytes, from + PIECE_BYTES, chunk.to);
    const to = cut < 0 ? chunk.to : cut;
    if (to - from > PIECE_BYTES + LONGEST_OVERRUN) throw runTooLong();
    yield { ...chunk, from, to };
    from = to;
  }
}
