import { chunksOf, sentenceEndsIn, type Span, type TextSource, type WordCounts, type WordTable } from '@wordmill/text';
import {
  BLOCK_TOKENS,
  BLOCK_WORDS,
  Cursor,
  FIRST_HOT,
  FIRST_PAIR,
  HOT_WORDS,
  LARGE,
  ODD_GAP,
  writeHeader,
} from './layout';
import { numberTokens } from './number-tokens';

/** The text that one segment covers: the most work that a crash can lose, and the most that is in memory. */
export const SEGMENT_BYTES = 8 * 2 ** 20;

/** How far a segment sees into its neighbours: some 1,400 English words, where the longest window needs 100. */
const MARGIN_BYTES = 8192;

const MOST_BYTES_A_TOKEN = 14;
/** That of a token one byte after the last, which opens no sentence. It is left out. */
const USUAL_ESCAPE = 2;

/** For each token: the number of its word, its bytes in the text, and 1 if it opens a sentence. */
type Tokens = Readonly<{
  words: WordCounts;
  ids: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  opens: Uint8Array;
  from: number;
  to: number;
}>;

/** The ranges of a text's segments. They may fall anywhere; no result depends on where. */
export function segmentRanges({ start, end }: Span, size = SEGMENT_BYTES): Span[] {
  return Array.from({ length: Math.ceil((end - start) / size) }, (_, i) => ({
    start: start + i * size,
    end: Math.min(end, start + (i + 1) * size),
  }));
}

/** The first place at or after `offset` that cuts no token. */
async function cutAt(text: TextSource, offset: number): Promise<number> {
  if (offset <= text.start) return text.start;
  for await (const chunk of chunksOf(text, { start: offset, end: offset + MARGIN_BYTES / 2 })) {
    return chunk.offset + chunk.from;
  }
  return offset >= text.end ? text.end : cutAt(text, offset + MARGIN_BYTES / 2);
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

function tokenise(bytes: Uint8Array, own: Span, language: string | undefined): Tokens {
  const { table, ids, starts, ends } = numberTokens(bytes, language);
  let [from, to] = [0, ids.length];
  while (from < to && starts[from]! < own.start) from++;
  while (to > from && starts[to - 1]! >= own.end) to--;
  const words = table.sorted();
  renumber(ids, ranksOf(table, words));
  addCounts(ids.subarray(from, to), words.counts);
  return { words, ids, starts, ends, opens: markOpenings(bytes, starts), from, to };
}

function addCounts(ids: Uint32Array, counts: Float64Array): void {
  for (let at = 0; at < ids.length; at++) counts[ids[at]!]!++;
}

/** For each word of a table, its place among the sorted words. */
export function ranksOf(table: WordTable, { size, bytes, offsets }: WordCounts): Uint32Array {
  const ranks = new Uint32Array(size);
  for (let rank = 0; rank < size; rank++) ranks[table.find(bytes, offsets[rank]!, offsets[rank + 1]!)] = rank;
  return ranks;
}

/** Replaces each number by its entry in `ranks`. */
export function renumber(ids: Uint32Array, ranks: Uint32Array): void {
  for (let at = 0; at < ids.length; at++) ids[at] = ranks[ids[at]!]!;
}

/** The bytes that each word's postings take. */
function postingSizes(ids: Uint32Array, words: number): Uint32Array {
  const [sizes, last] = [new Uint32Array(words), new Uint32Array(words)];
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at]!;
    const gap = at - last[id]!;
    sizes[id]! += 1 + ((0x7f - gap) >>> 31) + ((0x3fff - gap) >>> 31) + ((0x1fffff - gap) >>> 31);
    last[id] = at;
  }
  return sizes;
}

function writePostings(ids: Uint32Array, sizes: Uint32Array): Uint8Array {
  // Side by side for each word: where its next posting goes, and its last token.
  const state = new Int32Array(2 * sizes.length);
  let total = 0;
  for (let id = 0; id < sizes.length; total += sizes[id++]!) state[2 * id] = total;
  const postings = new Uint8Array(total);
  for (let first = 0; first < ids.length; first += BLOCK_TOKENS) addPostings(ids, first, state, postings);
  return postings;
}

// The inner loops take a block at a time, since the engine compiles short calls sooner and better than one long loop.
function addPostings(ids: Uint32Array, first: number, state: Int32Array, postings: Uint8Array): void {
  for (let at = first, last = Math.min(ids.length, first + BLOCK_TOKENS); at < last; at++) {
    const slot = 2 * ids[at]!;
    let place = state[slot]!;
    let gap = at - state[slot + 1]!;
    for (; gap >= 0x80; gap >>= 7) postings[place++] = gap | 0x80;
    postings[place] = gap;
    state[slot] = place + 1;
    state[slot + 1] = at;
  }
}

function writeDictionary(
  { size, bytes, offsets, counts }: WordCounts,
  sizes: Uint32Array,
): Record<'directory' | 'keys' | 'dictionary', Uint8Array> {
  const directory = Buffer.alloc(12 * Math.ceil(size / BLOCK_WORDS));
  const keys = new Cursor(new Uint8Array(bytes.length));
  const dictionary = new Cursor(new Uint8Array(bytes.length + 16 * size));
  for (let id = 0, postings = 0; id < size; id++) {
    const [start, end] = [offsets[id]!, offsets[id + 1]!];
    let shared = 0;
    if (id % BLOCK_WORDS === 0) keys.copy(bytes, start, end);
    else for (let at = offsets[id - 1]!; at < start && bytes[at] === bytes[start + shared]; at++) shared++;
    dictionary.write(shared);
    dictionary.write(end - start - shared);
    dictionary.copy(bytes, start + shared, end);
    dictionary.write(counts[id]!);
    dictionary.write(sizes[id]!);
    postings += sizes[id]!;
    if (id === size - 1 || (id + 1) % BLOCK_WORDS === 0) {
      const entry = 12 * Math.floor(id / BLOCK_WORDS);
      [dictionary.at, postings, keys.at].forEach((value, i) => directory.writeUInt32LE(value, entry + 4 * i));
    }
  }
  return { directory, keys: keys.written, dictionary: dictionary.written };
}

/** Words that have the most postings, give or take those that tie for the last place. */
function hotWords(sizes: Uint32Array): number[] {
  const least = sizes.toSorted().at(-HOT_WORDS) ?? 0;
  const [above, tied] = [[] as number[], [] as number[]];
  sizes.forEach((size, id) => size >= least && (size > least ? above : tied).push(id));
  return above.concat(tied).slice(0, HOT_WORDS);
}

/** Writes a block of tokens. `codes` has two bytes for each word: its code in the stream, and its length. */
function addTokens({ ids, starts, ends, opens }: Tokens, first: number, codes: Uint8Array, stream: Cursor): void {
  const { bytes } = stream;
  let end = first === 0 ? 0 : ends[first - 1]!;
  for (let at = first, last = Math.min(ids.length, first + BLOCK_TOKENS); at < last; at++) {
    const id = ids[at]!;
    const code = codes[2 * id]!;
    const gap = starts[at]! - end;
    const length = (end = ends[at]!) - starts[at]!;
    const escape = 2 * gap + opens[at]!;
    if (gap >= ODD_GAP || length !== codes[2 * id + 1]) {
      stream.write(2 * ODD_GAP + opens[at]!);
      stream.write(gap);
      stream.write(length);
    } else {
      // Bytes are written and then kept or not, which is cheaper than a branch that cannot be predicted.
      bytes[stream.at] = escape;
      stream.at += -(escape ^ USUAL_ESCAPE) >>> 31;
    }
    bytes[stream.at++] = code;
    if (code === LARGE) stream.write(id);
    else {
      bytes[stream.at] = id;
      stream.at += (FIRST_PAIR - 1 - code) >>> 31;
    }
  }
}

function writeStream(tokens: Tokens, hot: readonly number[]): Record<'guide' | 'lengths' | 'stream', Uint8Array> {
  const { words, ids, ends, opens } = tokens;
  const guide = Buffer.alloc(4 * HOT_WORDS + 12 * (Math.ceil(ids.length / BLOCK_TOKENS) + 1));
  const [codes, lengths] = [new Uint8Array(2 * words.size), new Uint8Array(words.size)];
  for (let id = 0; id < words.size; id++) {
    codes[2 * id] = Math.min(LARGE, FIRST_PAIR + (id >> 8));
    codes[2 * id + 1] = lengths[id] = words.offsets[id + 1]! - words.offsets[id]!;
  }
  hot.forEach((id, i) => {
    codes[2 * id] = FIRST_HOT + i;
    guide.writeUInt32LE(id, 4 * i);
  });
  const stream = new Cursor(new Uint8Array(MOST_BYTES_A_TOKEN * ids.length));
  for (let first = 0, sentences = 0, entry = 4 * HOT_WORDS; entry < guide.length; first += BLOCK_TOKENS) {
    entry = guide.writeUInt32LE(stream.at, entry);
    entry = guide.writeUInt32LE(ends[first - 1] ?? 0, entry);
    entry = guide.writeUInt32LE(sentences, entry);
    if (first < ids.length) addTokens(tokens, first, codes, stream);
    sentences += ones(opens, first, Math.min(ids.length, first + BLOCK_TOKENS));
  }
  return { guide, lengths, stream: stream.written };
}

function ones(flags: Uint8Array, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) count += flags[at]!;
  return count;
}

/** The index file of the tokens that begin in a range of a text. */
export async function writeSegment(text: TextSource, range: Span, language: string | undefined): Promise<Uint8Array> {
  const before = await cutAt(text, range.start - MARGIN_BYTES);
  const [start, end] = [await cutAt(text, range.start), await cutAt(text, range.end)];
  const read = await text.read(before, await cutAt(text, end + MARGIN_BYTES));
  const bytes = new Uint8Array(read.buffer, read.byteOffset, read.length);
  const tokens = tokenise(bytes, { start: start - before, end: end - before }, language);

  const { words, ids, opens, from, to } = tokens;
  const sizes = postingSizes(ids, words.size);
  const postings = writePostings(ids, sizes);
  const { directory, keys, dictionary } = writeDictionary(words, sizes);
  const { guide, lengths, stream } = writeStream(tokens, hotWords(sizes));
  const header = writeHeader({
    base: before,
    tokens: ids.length,
    from,
    to,
    sentencesInMargin: ones(opens, 0, from),
    sentences: ones(opens, from, to),
    words: words.size,
    keyBytes: keys.length,
    dictionaryBytes: dictionary.length,
    postingBytes: postings.length,
    streamBytes: stream.length,
  });
  return Buffer.concat([header, directory, keys, dictionary, postings, guide, lengths, stream]);
}
