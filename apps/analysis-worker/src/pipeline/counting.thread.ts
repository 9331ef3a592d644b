import { workerData } from 'node:worker_threads';
import {
  bodyOf,
  carryOver,
  correctOutline,
  type Counts,
  countsOf,
  makeExcerpt,
  OpenBook,
  packJson,
} from '@wordmill/books';
import type {
  BlobRef,
  BookDetail,
  BookStats,
  BookText,
  BookVersion,
  ChapterChoice,
  Correction,
  PartRecord,
} from '@wordmill/contracts';
import { ok, type Result } from '@wordmill/kernel';
import { openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';
import { analyseText, type CountingRefusal, countRange, PartMerger, type Span, type TextSource } from '@wordmill/text';
import { readingAhead, withFileReader } from './range-sources';

// The heavy part of the analysis. A job's tasks leave writing to their caller, so that none waits on a flush.

export type CountingSettings = Parameters<typeof openBlobs>[0] & { readonly bloomErrorRate: number };
export type Counted<T> = Result<T, CountingRefusal>;

const settings = workerData as CountingSettings;
const opened = openBlobs(settings);

async function count({ text, span }: { text: BookText; span: Span }): Promise<Counted<Uint8Array>> {
  const countWith = (read: TextSource['read']): Promise<Counted<Uint8Array>> =>
    countRange({ ...text.body, read }, span, text.language);
  const blobs = await opened;
  const path = blobs.localPath(text.text.hash);
  return path === undefined ? countWith(readingAhead(bodyOf(text, blobs), span)) : withFileReader(path, countWith);
}

/** Takes neighbouring parts in the order of the text. */
async function merged<T>(
  parts: readonly (PartRecord | Uint8Array)[],
  finish: (merger: PartMerger) => T,
): Promise<Counted<T>> {
  const merger = new PartMerger();
  for (const part of parts) {
    const bytes =
      part instanceof Uint8Array
        ? part
        : 'blob' in part
          ? await (await opened).readAll(part.blob)
          : Buffer.from(part.inline, 'base64');
    const added = merger.add(bytes);
    if (!added.ok) return added;
  }
  return ok(finish(merger));
}

const mergeAll = (parts: readonly (PartRecord | Uint8Array)[]): Promise<Counted<Counts>> =>
  merged(parts, (merger) => countsOf(merger, settings.bloomErrorRate));

const tasks = {
  count,
  mergeSome: (parts: readonly PartRecord[]): Promise<Counted<Uint8Array>> => merged(parts, (merger) => merger.toPart()),
  mergeAll,
  countWhole: async (text: BookText): Promise<Counted<Counts>> => {
    const part = await count({ text, span: text.body });
    return part.ok ? mergeAll([part.value]) : part;
  },
  statsOf: ({ bytes, language }: { bytes: Uint8Array; language: string | undefined }): Counted<BookStats> => {
    const analysis = analyseText(bytes, language);
    return analysis.ok ? ok(analysis.value.stats) : analysis;
  },

  detail: async ({ version, detail }: { version: BookVersion; detail: BookDetail }): Promise<BlobRef> => {
    const blobs = await opened;
    const book = new OpenBook(version, blobs);
    return blobs.put(detail === 'outline' ? packJson(await book.outline()) : (await book.kinds()).toBytes());
  },
  excerpt: async ({ version, choice }: { version: BookVersion; choice: ChapterChoice }): Promise<BookVersion> =>
    makeExcerpt(new OpenBook(version, await opened), choice, await opened, settings.bloomErrorRate),
  correct: async ({
    version,
    entries,
  }: {
    version: BookVersion;
    entries: Correction;
  }): ReturnType<typeof correctOutline> => correctOutline(new OpenBook(version, await opened), entries, await opened),
  carryOver: async ({
    version,
    correction,
  }: {
    version: BookVersion;
    correction: BlobRef;
  }): Promise<BlobRef | undefined> => carryOver(new OpenBook(version, await opened), correction, await opened),
};

export type CountingTasks = typeof tasks;
export const run = serveTasks(tasks);
