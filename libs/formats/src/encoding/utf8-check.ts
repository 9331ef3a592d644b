import { isUtf8 } from 'node:buffer';

/** The length of the UTF-8 sequence that `lead` begins; 1 for any byte that begins none. */
function sequenceLength(lead: number): number {
  if (lead < 0xc2 || lead > 0xf4) return 1;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/** The length of `bytes` without a last character that is still unfinished. */
function finishedLength(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3); at--) {
    if (bytes[at]! >= 0xc0) return at + sequenceLength(bytes[at]!) > bytes.length ? at : bytes.length;
  }
  return bytes.length;
}

/** Whether a window on a text is UTF-8. It may begin inside a character, and end inside one unless it is the last. */
export function isUtf8Window(bytes: Uint8Array, isLast: boolean): boolean {
  let from = 0;
  while (from < 3 && (bytes[from]! & 0xc0) === 0x80) from++;
  return isUtf8(bytes.subarray(from, isLast ? bytes.length : finishedLength(bytes)));
}

/** Checks that a stream is UTF-8 as it passes, however it is cut into chunks. It keeps at most three bytes. */
export class Utf8Check {
  private valid = true;
  private unfinished: number[] = [];

  /** Takes the next chunk, and says whether the stream can still be UTF-8. */
  push(chunk: Uint8Array): boolean {
    let from = 0;
    if (this.unfinished.length > 0) {
      from = sequenceLength(this.unfinished[0]!) - this.unfinished.length;
      this.unfinished.push(...chunk.subarray(0, from));
      if (chunk.length < from) return this.valid;
      this.valid &&= isUtf8(Uint8Array.from(this.unfinished));
    }
    const rest = chunk.subarray(from);
    const finished = finishedLength(rest);
    this.valid &&= isUtf8(rest.subarray(0, finished));
    this.unfinished = [...rest.subarray(finished)];
    return this.valid;
  }

  /** Whether the whole stream was UTF-8. */
  end(): boolean {
    return this.valid && this.unfinished.length === 0;
  }
}
