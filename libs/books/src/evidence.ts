import type { Quotation } from '@wordmill/contracts';
import { type Chunk, chunksOf, forEachToken, type Span, WordTable } from '@wordmill/text';
import type { OpenBook } from './open-book';
import { type Quoted, quotedAt } from './quotation';

/** How many more places are tried, and how far on, for a word that is first met in a heading. */
const SECOND_LOOKS = 6;
const SECOND_LOOK_BYTES = 2 ** 21;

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

/** Runs `firstPlaces` on a chunk, here or on a thread. */
export type ChunkScanner = (chunk: Chunk, words: readonly string[]) => Promise<(Span | null)[]>;

/** A quotation, and where its word is written. */
type Evidence = Quoted & Readonly<{ place: Span }>;

/** The first quotation of each word in a span. The text is read a chunk at a time, and only until all are found. */
async function firstIn(
  { text, language }: OpenBook,
  span: Span,
  words: readonly string[],
  scan: ChunkScanner,
): Promise<Map<string, Evidence>> {
  const found = new Map<string, Evidence>();
  let missing = [...new Set(words)];
  if (missing.length === 0) return found;
  for await (const chunk of chunksOf(text, span)) {
    for (const [i, place] of (await scan(chunk, missing)).entries()) {
      if (place) found.set(missing[i]!, { ...(await quotedAt(text, place, language)), place });
    }
    missing = missing.filter((word) => !found.has(word));
    if (missing.length === 0) break;
  }
  return found;
}

/**
 * The first sentence of a book with each of these normalised words; a word that it lacks is left out. A heading or a
 * line of the contents is quoted only if no sentence with the word follows soon. `scan` may move the work to a thread.
 */
export async function quoteWords(
  book: OpenBook,
  words: readonly string[],
  scan: ChunkScanner = (chunk, missing) => Promise.resolve(firstPlaces(chunk, missing, book.language)),
): Promise<Map<string, Quotation & { isListed: boolean }>> {
  const quotes = new Map<string, Quotation & { isListed: boolean }>();
  for (const [word, first] of await firstIn(book, book.text, words, scan)) {
    let latest: Evidence | undefined = first;
    for (let look = 0; latest?.kind === 'heading' && look < SECOND_LOOKS; look++) {
      const span: Span = { start: latest.place.end, end: first.place.end + SECOND_LOOK_BYTES };
      latest = (await firstIn(book, span, [word], scan)).get(word);
    }
    const { quote, place, kind } = latest?.kind === 'sentence' ? latest : first;
    quotes.set(word, { quote, ...(await book.locate(place.start)), isListed: kind === 'list' || book.version.builtIn });
  }
  return quotes;
}
