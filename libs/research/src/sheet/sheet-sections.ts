import { chunksOf, forEachToken, sentenceEndsIn, type Span, type TextSource, wordAt, WordTable } from '@wordmill/text';
import type { Table } from '../tables/table';

/**
 * A stretch of a book as numbers. Tokens `from` up to `to` are its own, and the sections of a book tile it. Those
 * before and after are its neighbours', so that a phrase or a window may reach over the edge.
 */
export type Section = Readonly<{
  /** The distinct words, each at its number. */
  words: readonly string[];
  /** For each token: the number of its word, its bytes in the text counted from `base`, and 1 if it opens a sentence. */
  ids: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  opens: Uint8Array;
  base: number;
  from: number;
  to: number;
  /** How many sentences open among its own tokens. */
  sentences: number;
}>;

export const SECTION_BYTES = 2 ** 20;

/** How far a section sees into its neighbours: some 1,400 English words, where the longest window needs 100. */
const MARGIN_BYTES = 8192;

/** Cuts a text into ranges of `size` bytes. */
export function rangesOf({ start, end }: Span, size: number): Span[] {
  return Array.from({ length: Math.ceil((end - start) / size) }, (_, i) => ({
    start: start + i * size,
    end: Math.min(end, start + (i + 1) * size),
  }));
}

/** A range with both bounds moved forward to where they cut no token; `undefined` if it lies inside one. */
async function snapped(text: TextSource, range: Span): Promise<Span | undefined> {
  let span: Span | undefined;
  for await (const { from, to, offset } of chunksOf(text, range)) {
    span = { start: span?.start ?? offset + from, end: offset + to };
  }
  return span;
}

function markOpenings(bytes: Uint8Array, starts: Uint32Array): Uint8Array {
  const opens = new Uint8Array(starts.length).fill(1, 0, 1);
  let token = 0;
  for (const end of sentenceEndsIn(bytes)) {
    while (token < starts.length && starts[token]! < end) token++;
    if (token < starts.length) opens[token] = 1;
  }
  return opens;
}

async function indexSection(text: TextSource, own: Span, language: string | undefined): Promise<Section> {
  const base = (await snapped(text, { start: own.start - MARGIN_BYTES, end: own.start }))?.start ?? own.start;
  const end = (await snapped(text, { start: own.end, end: own.end + MARGIN_BYTES }))?.end ?? own.end;
  const bytes = new Uint8Array(await text.read(base, end));

  // A token takes two bytes at least, on average: a letter and a separator, or a longer character.
  const column = (): Uint32Array => new Uint32Array((bytes.length >> 1) + 2);
  const [ids, starts, ends] = [column(), column(), column()];
  const table = new WordTable();
  let [count, from, to] = [0, 0, 0];
  forEachToken(bytes, 0, bytes.length, language, (word, length, tokenStart, tokenEnd) => {
    ids[count] = table.add(word, 0, length, 1);
    starts[count] = tokenStart;
    ends[count++] = tokenEnd;
    if (base + tokenStart < own.start) from = count;
    if (base + tokenStart < own.end) to = count;
  });

  const vocabulary = table.unsorted();
  const opens = markOpenings(bytes, starts.subarray(0, count));
  return {
    words: Array.from({ length: table.size }, (_, id) => wordAt(vocabulary, id)),
    ids: ids.slice(0, count),
    starts: starts.slice(0, count),
    ends: ends.slice(0, count),
    opens,
    base,
    from,
    to,
    sentences: opens.subarray(from, to).reduce((sum, flag) => sum + flag, 0),
  };
}

/** Indexes a range of a text section by section. The ranges may fall anywhere; no result depends on where. */
export async function* indexSections(
  text: TextSource,
  language: string | undefined,
  range: Span = text,
  sectionBytes = SECTION_BYTES,
): AsyncGenerator<Section> {
  for (const nominal of rangesOf(range, sectionBytes)) {
    const own = await snapped(text, nominal);
    if (own) yield await indexSection(text, own, language);
  }
}

/** A table that is known to be small, whole: its rows and its summary. */
export async function collect<Row, Summary extends object>({
  batches,
}: Table<Row, Summary>): Promise<Summary & { rows: Row[] }> {
  let rows: Row[] = [];
  for (let step = await batches.next(); ; step = await batches.next()) {
    if (step.done) return { ...step.value, rows };
    rows = rows.concat(step.value);
  }
}

/** Marks the numbers of the words that pass a test. */
export function maskOf(words: readonly string[], test: (word: string) => boolean): Uint8Array {
  return Uint8Array.from(words, (word) => Number(test(word)));
}

/** Orders strings by code point. */
export function byCodePoint(one: string, other: string): number {
  return Buffer.compare(Buffer.from(one), Buffer.from(other));
}
