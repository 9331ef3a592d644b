import { type BlobRef, Problem, unwrap } from '@wordmill/contracts';
import type { Settings } from '@wordmill/platform';
import { type Blobs, bodySource, MissingBlobError, openBlobs } from '@wordmill/platform/blobs';
import { serveTasks } from '@wordmill/platform/tasks';
import { encodeSection, indexSections, UnreadableData } from '@wordmill/research';
import type { Span } from '@wordmill/text';
import { workerData } from 'piscina';
import { answer } from './answer';
import { deliver } from './deliver';
import type { Inquiry, StoredBook } from './inquiry';

const opened = openBlobs(workerData as Settings);

async function withBlobs<T>(read: (blobs: Blobs) => Promise<T>): Promise<T> {
  try {
    return await read(await opened);
  } catch (error) {
    if (error instanceof UnreadableData) throw Problem.from(error.refusal);
    if (!(error instanceof MissingBlobError)) throw error;
    throw new Problem('unknown-book', 'A book was deleted or replaced while it was being read.');
  }
}

const tasks = {
  answer: (inquiry: Inquiry): Promise<Uint8Array | BlobRef> =>
    withBlobs(async (blobs) => deliver(unwrap(await answer(inquiry, blobs)), blobs)),

  index: ({ book, range }: { book: StoredBook; range: Span }): Promise<Uint8Array> =>
    withBlobs(async (blobs) => {
      const sections: Uint8Array[] = [];
      for await (const section of indexSections(bodySource(blobs, book), book.language, range)) {
        sections.push(encodeSection(section));
      }
      return Buffer.concat(sections);
    }),
};

export type ResearchTasks = typeof tasks;
export const run = serveTasks(tasks);
