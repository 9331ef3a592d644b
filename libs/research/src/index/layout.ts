import { unwrap } from '@wordmill/contracts';
import { checkHeader, damaged, type Format, stampHeader } from '@wordmill/lexicon';

/*
 * A book is indexed in segments, one file each. A segment also holds a margin of its neighbours' tokens, so that a
 * phrase or a window may reach over its edge. Its words are numbered in code point order, and its tokens from 0.
 * Fixed numbers are little-endian, and the others are varints.
 *
 *   header      magic, version, then a double for each of FIELDS
 *   directory   for each block of words, u32 each: where it ends in the dictionary, in the postings, among the keys
 *   keys        the first word of each block
 *   dictionary  for each word: the bytes shared with the word before, the length and bytes of the rest, its count
 *               among the segment's own tokens, and the bytes of its postings
 *   postings    for each word: the numbers of its tokens, each as the distance from the one before
 *   guide       u32 each: the hot words; then for each block of tokens, and for the end, where it starts in the stream,
 *               where the token before it ends in the text, and the sentences before it; then a byte for each word's length
 *   stream      for each token, its word: one byte if it is hot, else two, or LARGE and a varint. Before it comes
 *               an escape, unless it is as long as its word, one byte after the token before, and opens no sentence.
 */
const FIELDS = [
  'base',
  'tokens',
  'from',
  'to',
  'sentencesInMargin',
  'sentences',
  'words',
  'keyBytes',
  'dictionaryBytes',
  'postingBytes',
  'streamBytes',
] as const;

/** Tokens `from` up to `to` are the segment's own, and hold the openings of `sentences`. Bytes count from `base`. */
export type Header = Readonly<Record<(typeof FIELDS)[number], number>>;

/** Goes up whenever the layout changes. */
export const INDEX_FORMAT = 2;
export const HEADER_BYTES = 8 + 8 * FIELDS.length;
const FORMAT: Format = { name: 'search index', magic: 'WMIX', version: INDEX_FORMAT, headerBytes: HEADER_BYTES };

export const BLOCK_WORDS = 64;
export const BLOCK_TOKENS = 128;
export const HOT_WORDS = 128;

/** An escape is twice the gap before the token, plus one if it opens a sentence. At `ODD_GAP`, gap and length follow. */
export const ODD_GAP = 7;
export const FIRST_HOT = 2 * (ODD_GAP + 1);
export const FIRST_PAIR = FIRST_HOT + HOT_WORDS;
export const LARGE = 0xff;

/** Where each part of a file starts. */
export type Layout = Header &
  Readonly<Record<'keys' | 'dictionary' | 'postings' | 'guide' | 'lengths' | 'stream' | 'end', number>>;

/** The layout that a header implies. */
export function layoutOf(header: Header): Layout {
  const keys = HEADER_BYTES + 12 * Math.ceil(header.words / BLOCK_WORDS);
  const dictionary = keys + header.keyBytes;
  const postings = dictionary + header.dictionaryBytes;
  const guide = postings + header.postingBytes;
  const lengths = guide + 4 * HOT_WORDS + 12 * (Math.ceil(header.tokens / BLOCK_TOKENS) + 1);
  const stream = lengths + header.words;
  return { ...header, keys, dictionary, postings, guide, lengths, stream, end: stream + header.streamBytes };
}

export function writeHeader(header: Header): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES);
  const view = stampHeader(FORMAT, bytes);
  FIELDS.forEach((field, i) => view.setFloat64(8 + 8 * i, header[field], true));
  return bytes;
}

/** Damage ends a walk through a corpus, so it is thrown. */
export function refuseDamaged(cause: string): never {
  return unwrap(damaged(FORMAT, cause));
}

/** The layout of a file of `size` bytes that begins with `head`. */
export function readLayout(head: Uint8Array, size: number): Layout {
  const view = unwrap(checkHeader(FORMAT, head));
  const header = Object.fromEntries(FIELDS.map((field, i) => [field, view.getFloat64(8 + 8 * i, true)])) as Header;
  const layout = layoutOf(header);
  const isWhole = Object.values(header).every((value) => Number.isSafeInteger(value) && value >= 0);
  if (!isWhole || layout.end !== size || header.from > header.to || header.to > header.tokens) {
    refuseDamaged('its header is false');
  }
  return layout;
}

/** A place in some bytes, for reading or writing one number after another. Past their end it reads zeros. */
export class Cursor {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  read(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  write(value: number): void {
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.bytes[this.at++] = rest | 0x80;
    this.bytes[this.at++] = rest;
  }

  copy(source: Uint8Array, start: number, end: number): void {
    for (let from = start; from < end; from++) this.bytes[this.at++] = source[from]!;
  }

  /** All that lies before it. */
  get written(): Uint8Array {
    return this.bytes.subarray(0, this.at);
  }
}
