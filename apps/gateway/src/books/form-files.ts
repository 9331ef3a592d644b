import type { Readable } from 'node:stream';
import { Busboy, type BusboyInstance } from '@fastify/busboy';
import { MAX_FILES_PER_UPLOAD, Problem } from '@wordmill/contracts';
import { errorMessage } from '@wordmill/platform';

/** Small files cost flushes, not bytes, and flushes at the same time share their cost. */
const FILES_AT_ONCE = 8;

/**
 * Is told of each file in the form's order, and gives what will read it when its turn comes. That may leave some of it
 * unread, and must not throw.
 */
export type FileTaker = (fileName: string) => (content: AsyncIterable<Buffer>) => Promise<void>;

function parserFor(contentType = ''): BusboyInstance {
  if (!/^multipart\/form-data\s*;.*boundary=/is.test(contentType)) {
    const advice = 'Send the files as a form (curl -F file=@book.txt), or PUT one to /v1/books/{name}.';
    throw new Problem('malformed-request', `The body is not multipart/form-data with a boundary. ${advice}`);
  }
  try {
    return new Busboy({ headers: { 'content-type': contentType }, preservePath: true, limits: { fields: 0 } });
  } catch (error) {
    throw malformed(error);
  }
}

function malformed(error: unknown): Problem {
  return error instanceof Problem
    ? error
    : new Problem('malformed-request', `The form is damaged: ${errorMessage(error)}.`);
}

/**
 * Hands each file of a multipart body to `take`, several at a time, in bounded memory. It returns or throws only when
 * every file that began has been dealt with.
 */
export async function readFormFiles(
  contentType: string | undefined,
  body: AsyncIterable<Buffer>,
  take: FileTaker,
): Promise<void> {
  const parser = parserFor(contentType);
  const taken: Promise<void>[] = [];
  let latest: Readable | undefined;
  let failure: Problem | undefined;
  let wake: (() => void) | undefined;
  const fail = (error: unknown): void => {
    failure ??= malformed(error);
    wake?.();
  };
  const until = async (start: (done: () => void) => void): Promise<void> => {
    if (!failure) await new Promise<void>((resolve) => start((wake = resolve)));
    if (failure) throw failure;
  };

  parser.on('error', fail);
  parser.on('file', (field, file, fileName: string | undefined) => {
    file.on('error', (error) => {
      file.destroy(malformed(error));
      fail(error);
    });
    if (taken.length === MAX_FILES_PER_UPLOAD) {
      fail(new Problem('too-large', `One upload may hold ${MAX_FILES_PER_UPLOAD} files.`));
    }
    // A browser sends a file input that was left empty as a file without a name.
    if (fileName === '' || failure) return void file.resume();
    latest = file;
    const turn = taken.at(-FILES_AT_ONCE) ?? Promise.resolve();
    const content = { [Symbol.asyncIterator]: () => file.iterator({ destroyOnReturn: false }) };
    const read = take(fileName ?? field);
    taken.push(turn.then(() => read(content)).then(() => void file.resume()));
  });

  try {
    for await (const piece of body) {
      await until((done) => parser.write(piece, done));
      await taken.at(-2 * FILES_AT_ONCE);
    }
    await until((done) => parser.once('finish', done).end());
  } catch (error) {
    latest?.destroy(malformed(error));
    throw malformed(error);
  } finally {
    await Promise.all(taken);
  }
}
