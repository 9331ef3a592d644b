import { type Chunk, forEachToken, type Span, WordTable } from '@wordmill/text';

const encoder = new TextEncoder();

/**
 * Where each of these normalised words first stands as a whole token in a chunk of a text, in bytes of the whole
 * text; `null` for one that does not. It reads nothing but the text.
 */
export function firstPlaces(chunk: Chunk, words: readonly string[], language?: string): (Span | null)[] {
  const wanted = new WordTable();
  // Most tokens are ruled out by their first byte, without hashing them.
  const firstBytes = new Uint8Array(256);
  const ids = words.map((word) => {
    const bytes = encoder.encode(word);
    firstBytes[bytes[0] ?? 0] = 1;
    return wanted.add(bytes, 0, bytes.length, 1);
  });
  const places = new Array<Span | null>(wanted.size).fill(null);
  forEachToken(chunk.bytes, chunk.from, chunk.to, language, (token, length, start, end) => {
    const id = firstBytes[token[0]!] ? wanted.find(token, 0, length) : -1;
    if (id >= 0) places[id] ??= { start: chunk.offset + start, end: chunk.offset + end };
  });
  return ids.map((id) => places[id] ?? null);
}
