import type { ReadRange } from '@wordmill/lexicon';
import { checkBudget } from '../budget';
import { BLOCK_TOKENS, BLOCK_WORDS, Cursor, HEADER_BYTES, type Layout, readLayout, refuseDamaged } from './layout';
import { isRemembered, remembered } from './memory';
import { blockStart, type Guide, TokenReader, WINDOW_TOKENS } from './token-reader';

/** A segment's file, wherever it is kept. No two files share a `key`. */
export type SegmentFile = Readonly<{ key: string; size: number; read: ReadRange }>;

/** The words from `low` to `high` inclusive, in UTF-8. */
export type WordRange = Readonly<{ low: Uint8Array; high: Uint8Array }>;

/** A word of a segment: its number, its count among the segment's own tokens, and where its postings lie. */
export type Entry = Readonly<{ id: number; count: number; start: number; end: number }>;

/** Receives a word as `word[0, length)`, valid until it returns. */
type WordVisitor = (word: Buffer, length: number, id: number, count: number, start: number, end: number) => void;

/** A whole segment as numbers: for each token, its word and its sentence. Tokens `from` up to `to` are its own. */
export type Section = Readonly<{ ids: Uint32Array; sentences: Uint32Array; from: number; to: number }>;

type Head = Readonly<{ layout: Layout; directory: Uint32Array; keys: Uint8Array; byteLength: number }>;

/** A read costs about as much as taking this many bytes more in another. */
const BYTES_A_READ = 32 * 1024;

export const EVERY_WORD: WordRange = { low: new Uint8Array(0), high: Uint8Array.of(0xff) };

// The machines that Node runs on are little-endian, as the file is. The copy is aligned, and holds on to nothing larger.
const numbersIn = (bytes: Uint8Array): Uint32Array => new Uint32Array(new Uint8Array(bytes).buffer);

function compare(bytes: Uint8Array, start: number, end: number, word: Uint8Array): number {
  for (let i = 0; i < end - start && i < word.length; i++) {
    if (bytes[start + i] !== word[i]) return bytes[start + i]! - word[i]!;
  }
  return end - start - word.length;
}

async function readHead({ size, read }: SegmentFile): Promise<Head> {
  const layout = readLayout(await read(0, Math.min(size, HEADER_BYTES)), size);
  const bytes = await read(HEADER_BYTES, layout.dictionary);
  const keysStart = layout.keys - HEADER_BYTES;
  const [directory, keys] = [numbersIn(bytes.subarray(0, keysStart)), new Uint8Array(bytes.subarray(keysStart))];
  return { layout, directory, keys, byteLength: bytes.length };
}

let spelling = Buffer.alloc(256);

/** One file of a book's index, read by range: a question pays for the words and the places that it touches. */
export class Segment {
  readonly layout: Layout;

  private constructor(
    private readonly file: SegmentFile,
    private readonly head: Head,
  ) {
    this.layout = head.layout;
  }

  static async open(file: SegmentFile): Promise<Segment> {
    return new Segment(file, await remembered(file.key, () => readHead(file)));
  }

  get key(): string {
    return this.file.key;
  }

  /** Visits the words of a range in order. */
  async forEachWord({ low, high }: WordRange, visit: WordVisitor): Promise<void> {
    const { directory } = this.head;
    const [first, last] = [Math.max(0, this.blockOf(low)), this.blockOf(high)];
    if (last < 0) return;
    const { dictionary, words } = this.layout;
    const bytes = await this.read(dictionary + (directory[3 * first - 3] ?? 0), dictionary + directory[3 * last]!);
    const entries = new Cursor(bytes);
    let postings = directory[3 * first - 2] ?? 0;
    let hasBegun = false;
    for (let id = first * BLOCK_WORDS; id < words && entries.at < bytes.length; id++) {
      const shared = entries.read();
      const length = shared + entries.read();
      if (shared < 0 || length < 0 || length > this.layout.dictionaryBytes) refuseDamaged('a word is too long');
      if (length > spelling.length) spelling = Buffer.concat([spelling], 2 * length);
      for (let at = shared; at < length; at++) spelling[at] = bytes[entries.at++]!;
      const count = entries.read();
      const start = postings;
      postings += entries.read();
      hasBegun ||= compare(spelling, 0, length, low) >= 0;
      if (!hasBegun) continue;
      if (id >= last * BLOCK_WORDS && compare(spelling, 0, length, high) > 0) return;
      visit(spelling, length, id, count, start, postings);
    }
  }

  /** All its words, each at its number. */
  async words(): Promise<string[]> {
    const words: string[] = [];
    await this.forEachWord(EVERY_WORD, (word, length) => words.push(word.toString('utf8', 0, length)));
    return words;
  }

  /** The tokens of some words, margins included, in order. The entries are in order too. */
  async tokensOf(entries: readonly Entry[]): Promise<Uint32Array> {
    const tokens = new Uint32Array(entries.reduce((bytes, { start, end }) => bytes + end - start, 0));
    let found = 0;
    for (let first = 0, last = 0; first < entries.length; first = ++last) {
      while (last + 1 < entries.length && entries[last + 1]!.start < entries[last]!.end + BYTES_A_READ) last++;
      const offset = entries[first]!.start;
      const postings = new Cursor(
        await this.read(this.layout.postings + offset, this.layout.postings + entries[last]!.end),
      );
      for (const { start, end } of entries.slice(first, last + 1)) {
        postings.at = start - offset;
        found = readPostings(postings, end - offset, tokens, found);
      }
    }
    return entries.length > 1 ? tokens.subarray(0, found).sort() : tokens.subarray(0, found);
  }

  /** Visits each of some tokens, which are in order, with a window on those from `before` it up to `after` it. */
  async visit(
    tokens: ArrayLike<number>,
    before: number,
    after: number,
    visit: (window: TokenReader, i: number) => void,
  ): Promise<void> {
    if (tokens.length === 0) return;
    checkBudget({ hits: tokens.length });
    const { stream, streamBytes, base, end, tokens: size } = this.layout;
    const guide = await this.guide();
    const window = new TokenReader(guide, base);
    const from = (i: number): number => Math.max(0, tokens[i]! - before);
    const to = (i: number): number => Math.min(size, tokens[i]! + after);
    const key = `${this.key}/stream`;
    if (tokens.length * BYTES_A_READ >= streamBytes || isRemembered(key)) {
      window.use(await remembered(key, () => this.read(stream, end)), 0);
      for (let i = 0; i < tokens.length; i++) {
        window.seek(from(i), to(i));
        visit(window, i);
      }
      return;
    }
    const starts = Array.from(tokens, (_, i) => blockStart(guide, Math.floor(from(i) / BLOCK_TOKENS)));
    const pieces = await Promise.all(
      starts.map((start, i) => this.read(stream + start, stream + blockStart(guide, Math.ceil(to(i) / BLOCK_TOKENS)))),
    );
    pieces.forEach((piece, i) => {
      window.use(piece, starts[i]!).seek(from(i), to(i));
      visit(window, i);
    });
  }

  /** Every token, for a question that is about them all. */
  async section(): Promise<Section> {
    const { tokens, words, from, to, stream, end } = this.layout;
    const [ids, sentences] = [new Uint32Array(tokens), new Uint32Array(tokens)];
    const window = new TokenReader(await this.guide(), 0).use(await this.read(stream, end), 0);
    for (let first = 0; first < tokens; first += WINDOW_TOKENS) {
      const last = Math.min(tokens, first + WINDOW_TOKENS);
      window.seek(first, last);
      for (let at = first; at < last; at++) {
        if ((ids[at] = window.word(at)) >= words) refuseDamaged('it has a token of no word');
        sentences[at] = window.sentence(at);
      }
    }
    return { ids, sentences, from, to };
  }

  /** The last block of words whose first is not after this one, or -1. */
  private blockOf(word: Uint8Array): number {
    const { directory, keys } = this.head;
    let [low, high] = [0, directory.length / 3];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare(keys, middle > 0 ? directory[3 * middle - 1]! : 0, directory[3 * middle + 2]!, word) <= 0)
        low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  private guide(): Promise<Guide> {
    return remembered(`${this.key}/guide`, async () => {
      const { guide, lengths, stream } = this.layout;
      const bytes = new Uint8Array(await this.read(guide, stream));
      const numbers = new Uint32Array(bytes.buffer, 0, (lengths - guide) / 4);
      return { numbers, lengths: bytes.subarray(lengths - guide), byteLength: bytes.length };
    });
  }

  private async read(start: number, end: number): Promise<Uint8Array> {
    if (!(start >= 0 && start <= end && end <= this.file.size)) refuseDamaged('it points outside itself');
    const bytes = await this.file.read(start, end);
    if (bytes.length < end - start) refuseDamaged('it ends early');
    return bytes;
  }
}

/** Puts one word's tokens into `tokens` from `from` on, and says where they end. */
function readPostings(postings: Cursor, end: number, tokens: Uint32Array, from: number): number {
  let found = from;
  for (let token = 0; postings.at < end;) tokens[found++] = token += postings.read();
  return found;
}
