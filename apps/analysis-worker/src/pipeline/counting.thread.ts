import { workerData } from 'node:worker_threads';
import { bodyOf, type Counts, countsOf } from '@wordmill/books';
import type { BookStats, BookText, PartRecord } from '@wordmill/contracts';
import { ok, type Result } from '@wordmill/kernel';
import { openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';
import { analyseText, bytesSource, type CountingRefusal, countRange, PartMerger, type Span } from '@wordmill/text';
import { readingAhead, withFileReader } from './range-sources';

// The heavy part of the analysis. Its tasks leave writing to their caller, so that none waits on a flush. An upload
// waits for this thread to start, so it loads nothing else.

export type CountingSettings = Parameters<typeof openBlobs>[0] & { readonly bloomErrorRate: number };
export type Counted<T> = Result<T, CountingRefusal>;

const settings = workerData as CountingSettings;
const opened = openBlobs(settings);

type FileRange = Readonly<{ path: string; body: Span; span: Span; language: string | undefined }>;

function countFile({ path, body, span, language }: FileRange): Promise<Counted<Uint8Array>> {
  return withFileReader(path, (read) => countRange({ ...body, read }, span, language));
}

async function count({ text, span }: { text: BookText; span: Span }): Promise<Counted<Uint8Array>> {
  const [blobs, { body, language }] = [await opened, text];
  const path = blobs.localPath(text.text.hash);
  if (path !== undefined) return countFile({ path, body, span, language });
  return countRange({ ...body, read: readingAhead(bodyOf(text, blobs), span) }, span, language);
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
  warm: async (): Promise<void> => {
    const text = bytesSource(Buffer.from('Ready.'));
    await countRange(text, text);
  },
  count,
  countFile,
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
};

export type CountingTasks = typeof tasks;
export const run = serveTasks(tasks);
