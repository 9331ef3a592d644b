import { createHash } from 'node:crypto';
import {
  type CatalogueRecord,
  type Chapter,
  type Place as Citation,
  type ResearchProvenance,
  SHORTEST_INDEXED,
} from '@wordmill/contracts';
import type { Vocabulary } from '@wordmill/lexicon';
import type { Span, TextSource } from '@wordmill/text';
import { prepare } from '../budget';
import { remembered } from '../index/memory';
import { Segment, type SegmentFile } from '../index/segment';
import { segmentRanges, writeSegment } from '../index/write-segment';

/** A segment of a book's index: a stored file, or a range of the text to index in memory when it is asked for. */
export type IndexPart = SegmentFile | Readonly<{ key: string; size: number; range: Span }>;

/** What a question needs of a book. */
export interface Book {
  readonly name: string;
  /** Whether it is the `english` word list. */
  readonly builtIn: boolean;
  readonly language: string | undefined;
  readonly stats: Readonly<{ tokens: number; distinct: number; sentences: number }>;
  readonly record: CatalogueRecord;
  readonly source: ResearchProvenance['books'][number];
  readonly text: TextSource;
  readonly index: readonly IndexPart[];
  /** Its words and their counts in code point order, a piece at a time. */
  vocabulary(): AsyncIterable<Vocabulary> | Iterable<Vocabulary>;
  /** How often each of these words occurs. */
  countsOf(words: readonly string[]): Promise<number[]>;
  chapters(): Promise<readonly Chapter[]>;
  /** Gives the chapter and page of a byte of its text; `undefined` if it has neither. */
  citations(): Promise<((offset: number) => Citation) | undefined>;
  /** The number that one of its tokens has in the whole book, which differs in an excerpt. */
  positionInBook(position: number): number;
  /** Which of its words are names, and why that cannot be told, if so. */
  kinds(): Promise<Readonly<{ isName(word: string): boolean; notice: string | undefined }>>;
}

/** Books read as one, in order. No phrase or sentence runs from one into the next. */
export type Corpus = readonly Book[];

/** A segment, and how much of its book and of the corpus comes before it. */
export type Place = Readonly<{
  segment: Segment;
  book: Book;
  tokensBefore: number;
  sentencesBefore: number;
  corpusTokensBefore: number;
}>;

// Segments are read side by side, since a read from S3 is mostly waiting. Their hits are then in memory together.
const SEGMENTS_A_BATCH = 64;
const BYTES_A_BATCH = 24 * 2 ** 20;
/** Text is indexed in memory this much at a time, so that a walk which stops early has done little in vain. */
const BYTES_INDEXED_AT_ONCE = 2 ** 20;

/** The tokens of all the books together. */
export function tokensIn(corpus: Corpus): number {
  return corpus.reduce((sum, book) => sum + book.stats.tokens, 0);
}

/** How much of a book has to be indexed in memory because the index that it is to have is not stored yet. */
export function unindexedBytes({ index, text }: Book): number {
  const bytes = text.end - text.start;
  return bytes >= SHORTEST_INDEXED && 'range' in index[0]! ? bytes : 0;
}

/** The same for two corpora only if their texts and languages are. */
export function keyOf(corpus: Corpus): string {
  const keys = corpus.map(({ index, language }) => `${index.map(({ key }) => key).join()} ${language ?? ''}`);
  return createHash('sha256').update(keys.join()).digest('hex');
}

/** The index of a text that has no stored one. No other text has this `id`. */
export function indexInMemory(id: string, text: Span, segmentBytes = BYTES_INDEXED_AT_ONCE): IndexPart[] {
  return segmentRanges(text, segmentBytes).map((range) => ({
    key: `${id}/${range.start}`,
    size: range.end - range.start,
    range,
  }));
}

async function buildSegment({ text, language }: Book, key: string, range: Span): Promise<Segment> {
  // Copied, because a small buffer is a slice that keeps a large one alive.
  const bytes = await remembered(`${key}/file`, async () => new Uint8Array(await writeSegment(text, range, language)));
  return Segment.open({ key, size: bytes.length, read: (start, end) => Promise.resolve(bytes.subarray(start, end)) });
}

function* batchesOf(corpus: Corpus): Generator<{ book: Book; part: IndexPart }[]> {
  let [batch, fullness] = [[] as { book: Book; part: IndexPart }[], 0];
  for (const book of corpus) {
    for (const part of book.index) {
      fullness += part.size / ('range' in part ? BYTES_INDEXED_AT_ONCE : BYTES_A_BATCH);
      if (batch.push({ book, part }) < SEGMENTS_A_BATCH && fullness < 1) continue;
      yield batch;
      [batch, fullness] = [[], 0];
    }
  }
  yield batch;
}

/** Walks a corpus from start to end, a batch of segments at a time. */
export async function* placesOf(corpus: Corpus): AsyncGenerator<Place[]> {
  let [tokensBefore, sentencesBefore, corpusTokensBefore] = [0, 0, 0];
  for (const batch of batchesOf(corpus)) {
    const segments = await prepare(() =>
      Promise.all(
        batch.map(({ book, part }) =>
          'range' in part ? buildSegment(book, part.key, part.range) : Segment.open(part),
        ),
      ),
    );
    yield batch.map(({ book, part }, i) => {
      if (part === book.index[0]) tokensBefore = sentencesBefore = 0;
      const place = { segment: segments[i]!, book, tokensBefore, sentencesBefore, corpusTokensBefore };
      const { from, to, sentences } = place.segment.layout;
      tokensBefore += to - from;
      corpusTokensBefore += to - from;
      sentencesBefore += sentences;
      return place;
    });
  }
}

/** Walks a corpus one segment at a time. */
export async function* eachPlace(corpus: Corpus): AsyncGenerator<Place> {
  for await (const places of placesOf(corpus)) yield* places;
}
