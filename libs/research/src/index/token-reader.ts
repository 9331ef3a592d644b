import { BLOCK_TOKENS, Cursor, FIRST_HOT, FIRST_PAIR, HOT_WORDS, LARGE, ODD_GAP } from './layout';

/** What it takes to read a segment's stream from any block: see `layout.ts`. */
export type Guide = Readonly<{ numbers: Uint32Array; lengths: Uint8Array }>;

/** The most tokens that can be looked at together: the longest search, and the widest span on either side. */
export const WINDOW_TOKENS = 512;

const slotOf = (token: number): number => 4 * (token & (WINDOW_TOKENS - 1));

/** Where a block of tokens starts in the stream. */
export function blockStart({ numbers }: Guide, block: number): number {
  return numbers[HOT_WORDS + 3 * block]!;
}

/** A window that slides over a segment's tokens. It decodes no more of the stream than it has to. */
export class TokenReader {
  private readonly ring = new Uint32Array(4 * WINDOW_TOKENS);
  private stream = new Cursor(new Uint8Array(0));
  private streamOffset = 0;
  private first = Infinity;
  private next = 0;
  private lastEnd = 0;
  private opened = 0;

  constructor(
    private readonly guide: Guide,
    private readonly base: number,
  ) {}

  /** Reads from these bytes, which lie at `offset` in the stream. */
  use(bytes: Uint8Array, offset: number): this {
    this.stream = new Cursor(bytes);
    this.streamOffset = offset;
    this.first = Infinity;
    return this;
  }

  /** Brings tokens `from` up to `to` into the window. */
  seek(from: number, to: number): void {
    const first = from - (from % BLOCK_TOKENS);
    if (from < this.first || from < this.next - WINDOW_TOKENS || first > this.next) {
      const entry = HOT_WORDS + (3 * first) / BLOCK_TOKENS;
      this.stream.at = this.guide.numbers[entry]! - this.streamOffset;
      this.lastEnd = this.guide.numbers[entry + 1]!;
      this.opened = this.guide.numbers[entry + 2]!;
      this.first = this.next = first;
    }
    if (to > this.next) this.decode(to);
  }

  /** The number of a token's word. */
  word(token: number): number {
    return this.ring[slotOf(token)]!;
  }

  /** Where a token starts in the text. */
  start(token: number): number {
    return this.base + this.ring[slotOf(token) + 1]!;
  }

  end(token: number): number {
    return this.base + this.ring[slotOf(token) + 2]!;
  }

  /** The number of a token's sentence in the segment, from 1. */
  sentence(token: number): number {
    return this.ring[slotOf(token) + 3]!;
  }

  private decode(to: number): void {
    const { ring, stream } = this;
    const { bytes } = stream;
    const { numbers: hot, lengths } = this.guide;
    let { lastEnd, opened } = this;
    for (let token = this.next; token < to; token++) {
      let code = bytes[stream.at++]!;
      let gap = 1;
      let length = 0;
      if (code < FIRST_HOT) {
        opened += code & 1;
        gap = code >> 1;
        if (gap === ODD_GAP) {
          gap = stream.read();
          length = stream.read();
        }
        code = bytes[stream.at++]!;
      }
      let word: number;
      if (code < FIRST_PAIR) word = hot[code - FIRST_HOT]!;
      else word = code < LARGE ? ((code - FIRST_PAIR) << 8) | bytes[stream.at++]! : stream.read();
      const slot = slotOf(token);
      ring[slot] = word;
      ring[slot + 1] = lastEnd += gap;
      ring[slot + 2] = lastEnd += length || lengths[word]!;
      ring[slot + 3] = opened;
    }
    this.next = to;
    this.lastEnd = lastEnd;
    this.opened = opened;
  }
}
