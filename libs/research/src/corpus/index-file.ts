import { ok, refuse, type Result } from '@wordmill/kernel';
import type { FormatRefusal } from '@wordmill/lexicon';
import type { Section } from './section';

// An index file is sections one after another. Each is a header of little-endian doubles, its words in UTF-8 with a
// line feed between them, then three variable-length numbers a token: word, gap before it with the sentence flag, length.

/** Goes up whenever the layout of an index file changes. */
export const INDEX_FORMAT = 1;

const HEADER = ['format', 'wordBytes', 'tokenBytes', 'tokens', 'base', 'from', 'to', 'sentences'] as const;
const HEADER_BYTES = 8 * HEADER.length;
type Header = Record<(typeof HEADER)[number], number>;

const DAMAGED = refuse('damaged-data', 'The search index is damaged.');

/** A section as it is stored. */
export function encodeSection(section: Section): Uint8Array {
  const { ids, starts, ends, opens } = section;
  const words = Buffer.from(section.words.join('\n'));
  const file = Buffer.allocUnsafe(HEADER_BYTES + words.length + 15 * ids.length);
  const tokensStart = HEADER_BYTES + words.copy(file, HEADER_BYTES);
  let at = tokensStart;
  const write = (value: number): void => {
    for (; value >= 0x80; value >>>= 7) file[at++] = value | 0x80;
    file[at++] = value;
  };
  for (let token = 0, end = 0; token < ids.length; end = ends[token++]!) {
    write(ids[token]!);
    write(2 * (starts[token]! - end) + opens[token]!);
    write(ends[token]! - starts[token]!);
  }
  const sizes = { wordBytes: words.length, tokenBytes: at - tokensStart, tokens: ids.length };
  const header: Header = { ...section, ...sizes, format: INDEX_FORMAT };
  HEADER.forEach((field, i) => file.writeDoubleLE(header[field], 8 * i));
  return new Uint8Array(file.subarray(0, at));
}

function decodeTokens(bytes: Uint8Array, header: Header, words: readonly string[]): Section | undefined {
  const { tokens, base, from, to, sentences } = header;
  const [ids, starts, ends] = [new Uint32Array(tokens), new Uint32Array(tokens), new Uint32Array(tokens)];
  const opens = new Uint8Array(tokens);
  let at = 0;
  const read = (): number => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  };
  for (let token = 0, end = 0; token < tokens; token++) {
    ids[token] = read();
    if (ids[token]! >= words.length) return undefined;
    const gap = read();
    opens[token] = gap & 1;
    starts[token] = end += gap >>> 1;
    ends[token] = end += read();
  }
  return at === bytes.length ? { words, ids, starts, ends, opens, base, from, to, sentences } : undefined;
}

function decodeSection(file: Buffer): Result<{ section: Section; length: number }, FormatRefusal> {
  if (file.length < HEADER_BYTES) return DAMAGED;
  const header = Object.fromEntries(HEADER.map((field, i) => [field, file.readDoubleLE(8 * i)])) as Header;
  if (!Object.values(header).every((value) => Number.isSafeInteger(value) && value >= 0)) return DAMAGED;
  if (header.format > INDEX_FORMAT) {
    return refuse('newer-format', `The search index has format ${header.format}, which needs a newer Wordmill.`);
  }
  const tokensStart = HEADER_BYTES + header.wordBytes;
  const length = tokensStart + header.tokenBytes;
  const fits = length <= file.length && 3 * header.tokens <= header.tokenBytes;
  if (!fits || header.from > header.to || header.to > header.tokens) return DAMAGED;
  const words = header.wordBytes === 0 ? [] : file.toString('utf8', HEADER_BYTES, tokensStart).split('\n');
  const section = decodeTokens(file.subarray(tokensStart, length), header, words);
  return section ? ok({ section, length }) : DAMAGED;
}

/** The sections of an index file, decoded one at a time. A refusal is the last. */
export function* decodeSections(file: Uint8Array): Generator<Result<Section, FormatRefusal>> {
  for (let rest = Buffer.from(file.buffer, file.byteOffset, file.length); rest.length > 0;) {
    const decoded = decodeSection(rest);
    yield decoded.ok ? ok(decoded.value.section) : decoded;
    if (!decoded.ok) return;
    rest = rest.subarray(decoded.value.length);
  }
}
