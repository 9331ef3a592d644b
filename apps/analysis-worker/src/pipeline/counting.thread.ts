import { workerData } from 'node:worker_threads';
import type { BookStats, BookText, PartRecord } from '@wordmill/contracts';
import { ok, type Result } from '@wordmill/kernel';
import { writeBloomFilter, writeVocabulary } from '@wordmill/lexicon';
import { bodySource, openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';
import { analyseText, type CountingRefusal, countRange, PartMerger, type Span, type TextSource } from '@wordmill/text';
import { readingAhead, withFileReader } from './range-sources';

// The heavy part of the analysis. It reads blobs itself and leaves writing to its caller, so no thread waits on a flush.

export type CountingSettings = Parameters<typeof openBlobs>[0] & { readonly bloomErrorRate: number };
export type Counted<T> = Result<T, CountingRefusal>;

/** A counted text, ready to be stored. */
export interface IndexFiles {
  readonly stats: BookStats;
  readonly vocabulary: Uint8Array;
  readonly bloom: Uint8Array;
}

const settings = workerData as CountingSettings;
const blobs = openBlobs(settings);

async function count({ text, span }: { text: BookText; span: Span }): Promise<Counted<Uint8Array>> {
  const countWith = (read: TextSource['read']): Promise<Counted<Uint8Array>> =>
    countRange({ ...text.body, read }, span, text.language);
  const path = (await blobs).localPath(text.text.hash);
  return path === undefined
    ? countWith(readingAhead(bodySource(await blobs, text), span))
    : withFileReader(path, countWith);
}

async function index(parts: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<Counted<IndexFiles>> {
  const merger = new PartMerger();
  for await (const part of parts) {
    const added = merger.add(part);
    if (!added.ok) return added;
  }
  const { stats, counts } = merger.finish();
  return ok({ stats, vocabulary: writeVocabulary(counts), bloom: writeBloomFilter(counts, settings.bloomErrorRate) });
}

async function* bytesOf(parts: readonly PartRecord[]): AsyncGenerator<Uint8Array> {
  for (const part of parts)
    yield 'blob' in part ? (await blobs).readAll(part.blob) : Buffer.from(part.inline, 'base64');
}

const tasks = {
  count,
  /** Takes the parts in the order of the text. */
  merge: (parts: readonly PartRecord[]): Promise<Counted<IndexFiles>> => index(bytesOf(parts)),
  countWhole: async (text: BookText): Promise<Counted<IndexFiles>> => {
    const part = await count({ text, span: text.body });
    return part.ok ? index([part.value]) : part;
  },
  statsOf: ({ bytes, language }: { bytes: Uint8Array; language: string | undefined }): Counted<BookStats> => {
    const analysis = analyseText(bytes, language);
    return analysis.ok ? ok(analysis.value.stats) : analysis;
  },
};

export type CountingTasks = typeof tasks;
export const run = serveTasks(tasks);
