import { useSyncExternalStore } from 'react';
import { asProblem, refreshAnswers } from '../api/client';
import { recallFailure } from '../books/failed-upload';
import { addBook, type NewBook, type Stage } from './add-book';

export interface Upload extends NewBook {
  readonly id: number;
  readonly stage: Stage;
}

/** A browser opens six connections to a server, and the rest of the page needs some. */
const AT_ONCE = 3;

// The queue lives outside any view, so that it goes on while the visitor reads a book.
let uploads: readonly Upload[] = [];
let lastId = 0;
const running = new Map<number, AbortController>();
const listeners = new Set<() => void>();

function publish(next: readonly Upload[]): void {
  uploads = next;
  for (const upload of uploads) {
    if (running.size >= AT_ONCE) break;
    if (upload.stage.is === 'waiting' && !running.has(upload.id)) void run(upload);
  }
  for (const listener of listeners) listener();
}

async function run(upload: Upload): Promise<void> {
  const controller = new AbortController();
  running.set(upload.id, controller);
  const report = (stage: Stage): void => {
    const sent = stage.is === 'sending' && { sentAs: stage.name };
    publish(uploads.map((each) => (each.id === upload.id ? { ...each, ...sent, stage } : each)));
  };
  recallFailure(upload.name);
  const last = await addBook(upload, report, controller.signal).catch((error: unknown): Stage => {
    const { detail, status } = asProblem(error);
    return { is: 'failed', detail, passing: status >= 429 || status === 401 };
  });
  running.delete(upload.id);
  report(last);
  if (running.size === 0) refreshAnswers();
}

/** Whether closing the page now would lose it. */
export function isUnsent({ stage }: Upload): boolean {
  return stage.is === 'waiting' || stage.is === 'sending';
}

addEventListener('beforeunload', (event) => {
  if (uploads.some(isUnsent)) event.preventDefault();
});

/**
 * Adds files to the queue, in place of the reports of books that were added before, and of their own earlier failures.
 * Files of one name are all kept, and numbered.
 */
export function enqueue(books: readonly NewBook[]): void {
  const copies = new Map<string, number>();
  const failed = new Map(uploads.filter(({ stage }) => stage.is === 'failed').map((each) => [each.name, each]));
  const added = books.map((book): Upload => {
    const copy = (copies.get(book.name) ?? 0) + 1;
    copies.set(book.name, copy);
    const naming = copy > 1 ? ({ ifTaken: 'rename', copy } as const) : { sentAs: failed.get(book.name)?.sentAs };
    return { ...book, ...naming, id: ++lastId, stage: { is: 'waiting' } };
  });
  const kept = uploads.filter(
    (each) => each.stage.is !== 'added' && !(copies.has(each.name) && failed.get(each.name) === each),
  );
  publish([...kept, ...added]);
}

/** Takes uploads off the queue, and stops those that are being sent. */
export function dismiss(unwanted: readonly Upload[]): void {
  const ids = new Set(unwanted.map(({ id }) => id));
  for (const id of ids) running.get(id)?.abort();
  publish(uploads.filter(({ id }) => !ids.has(id)));
}

/** The name that it has, or will have, in the library. */
export function nameOf({ name, stage }: Upload): string {
  return 'book' in stage ? stage.book.name : name;
}

/** Drops the reports about books that have been deleted. */
export function dismissBooks(names: readonly string[]): void {
  dismiss(uploads.filter((upload) => !isUnsent(upload) && names.includes(nameOf(upload))));
}

/** Sends files again: after an outage, or with an answer to "that name is taken". */
export function resend(again: readonly Upload[], ifTaken: NewBook['ifTaken']): void {
  const ids = new Set(again.map(({ id }) => id));
  publish(uploads.map((each) => (ids.has(each.id) ? { ...each, ifTaken, stage: { is: 'waiting' } } : each)));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether any file is on its way. Unlike `useUploads`, this does not draw a view again at each step. */
export function useIsUploading(): boolean {
  return useSyncExternalStore(subscribe, () => uploads.some((each) => isUnsent(each) || each.stage.is === 'counting'));
}

export function useUploads(): readonly Upload[] {
  return useSyncExternalStore(subscribe, () => uploads);
}
