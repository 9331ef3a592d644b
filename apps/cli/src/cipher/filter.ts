import { openSync, readSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { byteStepper, encode, layoutOf, oppositeKey, type StepOptions } from '@wordmill/cipher';
import { CommandError } from '../terminal/exit';

export type StepFlags = Readonly<{ key: number; uppercase?: boolean; message?: string; json?: boolean }>;

// A filter does nothing else while it waits, and plain reads and writes are twice as fast as streams.

const PIECE_BYTES = 256 * 1024;
const MOST_JSON_BYTES = 16 * 2 ** 20;
const nap = new Int32Array(new SharedArrayBuffer(4));

/** Tries again when a pipe that another program made non-blocking is not ready. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0;
      if (code === 'EPIPE') process.exit();
      if (code === 'EISDIR') throw new CommandError('This is a folder, not a file.');
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(nap, 0, 0, 0.05);
    }
  }
}

function openInput(file: string | undefined): number {
  if (file === undefined || file === '-') {
    if (isatty(0)) console.error('Type the text, then press Ctrl-D (Ctrl-Z and Enter on Windows).');
    return 0;
  }
  try {
    return openSync(file, 'r');
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw isMissing
      ? new CommandError(`${file}: There is no such file. To give the text itself, use --message.`)
      : error;
  }
}

/** The input as it comes. Each piece is overwritten by the next, and in UTF-16 no piece ends inside a character unit. */
export function* piecesOf(file: string | undefined, message: string | undefined): Generator<Uint8Array, void> {
  if (message !== undefined) {
    if (file !== undefined) throw new CommandError('Give a file or --message, not both.');
    yield new TextEncoder().encode(message);
    return;
  }
  const input = openInput(file);
  const buffer = new Uint8Array(PIECE_BYTES);
  const readAt = (at: number): number => whenReady(() => readSync(input, buffer, at, buffer.length - at, null));
  let isWide: boolean | undefined;
  for (let length = readAt(0); length > 0; length = readAt(0)) {
    isWide ??= buffer[0]! >= 0xfe;
    for (let more = 1; isWide && length % 2 === 1 && more > 0; length += more) more = readAt(length);
    yield buffer.subarray(0, length);
  }
}

/** Copies of the first pieces, until they hold `bytes` or the input ends. The rest can still be read. */
export function takeHead(pieces: Iterator<Uint8Array, void>, bytes: number): Uint8Array[] {
  const head: Uint8Array[] = [];
  for (let size = 0; size < bytes; size += head.at(-1)!.length) {
    const next = pieces.next();
    if (next.done) break;
    head.push(next.value.slice());
  }
  return head;
}

/** All of the input, for an answer in JSON. */
export function takeAll(pieces: Iterator<Uint8Array, void>): Buffer {
  const all = Buffer.concat(takeHead(pieces, MOST_JSON_BYTES + 1));
  if (all.length > MOST_JSON_BYTES)
    throw new CommandError('--json takes up to 16 MiB of text. Without it any size works.');
  return all;
}

/** Writes the pieces to standard output, encoded. */
export function writeStepped(sources: readonly Iterable<Uint8Array>[], key: number, options: StepOptions): void {
  let step: ((piece: Uint8Array) => void) | undefined;
  for (const source of sources) {
    for (const piece of source) {
      (step ??= byteStepper(key, layoutOf(piece), options))(piece);
      for (let at = 0; at < piece.length;) at += whenReady(() => writeSync(1, piece, at));
    }
  }
}

/** Bytes as text, whichever layout they have. */
export function textOf(bytes: Uint8Array): string {
  const layout = layoutOf(bytes);
  return new TextDecoder(layout === 'bytes' ? 'utf-8' : layout).decode(bytes);
}

/** `wordmill encode` and `wordmill decode`. */
export function step(way: 'encode' | 'decode', file: string | undefined, flags: StepFlags): void {
  const key = way === 'encode' ? flags.key : oppositeKey(flags.key);
  const pieces = piecesOf(file, flags.message);
  if (flags.json) {
    console.log(JSON.stringify({ result: encode(textOf(takeAll(pieces)), key, flags) }));
    return;
  }
  writeStepped([pieces], key, flags);
  if (flags.message !== undefined) console.log();
}
