import { closeSync, openSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { isUtf8Window } from '@wordmill/formats';
import { ok, refuse, type Result } from '@wordmill/kernel';
import { RangeCounter, type Span, type Totals, type WordSink } from '@wordmill/text';

/** A UTF-8 file that threads count together. */
export type SharedFile = Readonly<{
  path: string;
  body: Span;
  language: string | undefined;
  /** A thread takes the next range by adding one to this. */
  taken: Int32Array;
  /** 1 while some thread's words are on their way to the first, which merges them. */
  merging: Int32Array;
}>;

/** The totals of the ranges that one thread took, by their numbers. */
export type Share = Map<number, Totals>;

export const NOT_UTF8 = 'not-utf-8';
export const RANGE_BYTES = 2 ** 20;

class NotUtf8 extends Error {}

export function rangeAt({ start, end }: Span, index: number): Span {
  return { start: start + index * RANGE_BYTES, end: Math.min(end, start + (index + 1) * RANGE_BYTES) };
}

/** Counts ranges into `sink` until none is left, and refuses one that turns out not to be UTF-8. */
export async function countShare({ path, body, language, taken }: SharedFile, sink: WordSink): Promise<Result<Share>> {
  const file = openSync(path, 'r');
  let buffer = new Uint8Array(0);
  // Reading on this thread, into one buffer, leaves the bytes in the cache of the core that counts them.
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    // Lets Ctrl-C, the progress bar and other threads' words through.
    await setImmediate();
    if (buffer.length < end - start) buffer = new Uint8Array(end - start + 4096);
    const bytes = buffer.subarray(0, readSync(file, buffer, 0, end - start, start));
    // Reads overlap, so a character that one of them cuts is whole in the next.
    if (!isUtf8Window(bytes, end === body.end)) throw new NotUtf8();
    return bytes;
  };
  const counter = new RangeCounter({ ...body, read }, language, sink);
  const share: Share = new Map();
  try {
    for (let index; rangeAt(body, (index = Atomics.add(taken, 0, 1))).start < body.end;) {
      const totals = await counter.count(rangeAt(body, index));
      if (!totals.ok) return totals;
      share.set(index, totals.value);
    }
    const finished = counter.finish();
    return finished.ok ? ok(share) : finished;
  } catch (error) {
    if (error instanceof NotUtf8) return refuse(NOT_UTF8, 'The file changed while it was being counted.');
    throw error;
  } finally {
    closeSync(file);
  }
}
