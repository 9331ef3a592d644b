import { closeSync, openSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { isUtf8Window } from '@wordmill/formats';
import { refuse, type Result } from '@wordmill/kernel';
import { countRange, type Span } from '@wordmill/text';

/** One thread's range of a UTF-8 file. All threads add the bytes they have read to the shared `progress[0]`. */
export type Share = Readonly<{
  path: string;
  body: Span;
  range: Span;
  language: string | undefined;
  progress: BigInt64Array;
}>;

export const NOT_UTF8 = 'not-utf-8';

class NotUtf8 extends Error {}

/** Counts a share into a part, and refuses one that turns out not to be UTF-8. */
export async function countShare({ path, body, range, language, progress }: Share): Promise<Result<Uint8Array>> {
  const file = openSync(path, 'r');
  let buffer = new Uint8Array(0);
  // Reading on this thread, into one buffer, leaves the bytes in the cache of the core that counts them.
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    // Lets Ctrl-C and the progress bar through.
    await setImmediate();
    if (buffer.length < end - start) buffer = new Uint8Array(end - start);
    Atomics.add(progress, 0, BigInt(end - start));
    const bytes = buffer.subarray(0, readSync(file, buffer, 0, end - start, start));
    // Reads overlap, so a character that one of them cuts is whole in the next.
    if (!isUtf8Window(bytes, end === body.end)) throw new NotUtf8();
    return bytes;
  };
  try {
    return await countRange({ ...body, read }, range, language);
  } catch (error) {
    if (error instanceof NotUtf8) return refuse(NOT_UTF8, 'The file changed while it was being counted.');
    throw error;
  } finally {
    closeSync(file);
  }
}
