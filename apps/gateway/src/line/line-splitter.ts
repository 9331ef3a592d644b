const NEWLINE = 0x0a;

// It drops the byte-order mark that PowerShell sends.
const decoder = new TextDecoder();

/** Gathers lines from bytes that arrive in pieces, which may end even within a character. */
export class LineSplitter {
  private pieces: Uint8Array[] = [];
  private received = 0;

  constructor(private readonly mostBytes: number) {}

  /** Whether more has come than may. What is past the limit is not read. */
  get overflowed(): boolean {
    return this.received > this.mostBytes;
  }

  /** The lines that these bytes complete, without their `\n`. */
  *push(bytes: Uint8Array): Generator<string> {
    let rest = bytes.subarray(0, Math.max(0, this.mostBytes - this.received));
    this.received += bytes.length;
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      this.pieces.push(rest.subarray(0, end));
      rest = rest.subarray(end + 1);
      yield this.take();
    }
    this.pieces.push(rest);
  }

  /** What has come since the last `\n`. */
  take(): string {
    return decoder.decode(Buffer.concat(this.pieces.splice(0)));
  }
}
