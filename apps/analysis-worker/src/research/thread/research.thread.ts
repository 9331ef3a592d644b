import { Problem, unwrap } from '@wordmill/contracts';
import { err, ok, refuse } from '@wordmill/kernel';
import type { Settings } from '@wordmill/platform';
import { type Blobs, bodySource, MissingBlobError, openBlobs } from '@wordmill/platform/blobs';
import { encodeSection, indexSections, UnreadableData } from '@wordmill/research';
import type { Span } from '@wordmill/text';
import { workerData } from 'piscina';
import { answer } from './answer';
import { deliver } from './deliver';
import type { StoredBook, Task, TaskResult } from './tasks';

const opened = openBlobs(workerData as Settings);

async function indexFile(book: StoredBook, range: Span, blobs: Blobs): Promise<Uint8Array> {
  const sections: Uint8Array[] = [];
  for await (const section of indexSections(bodySource(blobs, book), book.language, range)) {
    sections.push(encodeSection(section));
  }
  return Buffer.concat(sections);
}

/** Does one task. A problem goes back as a value, because an error would lose its code on the way. */
export default async function work(task: Task): Promise<TaskResult> {
  const blobs = await opened;
  try {
    if ('range' in task) return ok(await indexFile(task.book, task.range, blobs));
    return ok(await deliver(unwrap(await answer(task.inquiry, blobs)), blobs));
  } catch (error) {
    if (error instanceof Problem) return err(error.toJSON());
    if (error instanceof UnreadableData) return err(error.refusal);
    if (!(error instanceof MissingBlobError)) throw error;
    return refuse('unknown-book', 'A book was deleted or replaced while it was being read.');
  }
}
