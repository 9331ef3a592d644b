import { workerData } from 'node:worker_threads';
import { carryOver, correctOutline, makeExcerpt, OpenBook, packJson } from '@wordmill/books';
import type { BlobRef, BookDetail, BookVersion, ChapterChoice, Correction } from '@wordmill/contracts';
import { type Blobs, openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';
import type { CountingSettings } from './counting.thread';

// What is made from a counted text. Each task stores its own files.

const settings = workerData as CountingSettings;
const opened = openBlobs(settings);

/** A task that is given a version, and works on its book. */
function onBook<Input, Output>(
  work: (book: OpenBook, input: Input, blobs: Blobs) => Promise<Output>,
): (input: Input & { version: BookVersion }) => Promise<Output> {
  return async (input) => work(new OpenBook(input.version, await opened), input, await opened);
}

const tasks = {
  detail: onBook(async (book, { detail }: { detail: BookDetail }, blobs) =>
    blobs.put(detail === 'outline' ? packJson(await book.outline()) : (await book.kinds()).toBytes()),
  ),
  excerpt: onBook((book, { choice }: { choice: ChapterChoice }, blobs) =>
    makeExcerpt(book, choice, blobs, settings.bloomErrorRate),
  ),
  correct: onBook((book, { entries }: { entries: Correction }, blobs) => correctOutline(book, entries, blobs)),
  carryOver: onBook((book, { correction }: { correction: BlobRef }, blobs) => carryOver(book, correction, blobs)),
};

export type VersionTasks = typeof tasks;
export const run = serveTasks(tasks);
