import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { bookRoutes, MAX_STEP_ATTEMPTS } from '@wordmill/contracts';
import { openBlobs } from '@wordmill/platform/blobs';
import { deleteBook, settledBook } from '../work/librarian';
import { tableBook } from '../work/run';
import { prose } from '../work/texts';
import { catchWorker, type Fault } from './fault';
import { putLine, sendHalf } from './half-sent';

/** The checker does the rest: the undisturbed run has no such book, and its table was never replaced. */
const cutOff: Fault = {
  name: 'cut-uploads',
  description: 'uploads cut off half way: plain, chunked and multipart, of a new book and over an old one',
  async strike({ target, run, random }) {
    const text = prose(100_000 + random.below(3_000_000), random);
    for (const book of [`${run.name} half a book`, tableBook(run)]) {
      const form = `--b\r\nContent-Disposition: form-data; name="f"; filename="${book}"\r\n\r\n${text}\r\n--b--\r\n`;
      const sized = (body: string): string => `Content-Length: ${Buffer.byteLength(body)}`;
      const uploads: [string[], string][] = [
        [[putLine(book), sized(text)], text],
        [
          [putLine(book), 'Transfer-Encoding: chunked'],
          `${Buffer.byteLength(text).toString(16)}\r\n${text}\r\n0\r\n\r\n`,
        ],
        [['POST /v1/books HTTP/1.1', 'Content-Type: multipart/form-data; boundary=b', sized(form)], form],
      ];
      for (const [head, body] of uploads) {
        for (const how of ['politely', 'rudely'] as const) {
          const upload = await sendHalf(target.urls[0]!, head, Buffer.from(body));
          await sleep(random.below(100));
          await upload.cut(how);
        }
      }
    }
  },
};

const poison: Fault = {
  name: 'poison-job',
  description: 'a book that is the death of each worker that takes it',
  async strike(scene) {
    const { target, run, random } = scene;
    const name = `poison ${run.name}`;
    const body = Buffer.from(prose(1000, random));
    const blobs = await openBlobs({ WORDMILL_DATA: target.dataFolder });
    const file = blobs.localPath((await blobs.put(body)).hash)!;

    // With a named pipe in place of its file the job cannot end, however late the kill comes.
    target.program('analysis-worker').signal('SIGSTOP');
    await run.caller.call(bookRoutes.put, { params: { name }, body });
    rmSync(file);
    execFileSync('mkfifo', [file]);
    target.program('analysis-worker').signal('SIGCONT');

    for (let attempt = 1; attempt <= MAX_STEP_ATTEMPTS; attempt++) {
      await catchWorker(
        scene,
        `makes attempt ${attempt}`,
        ({ book, attempts }) => book === name && attempts >= attempt,
      );
      await target.program('analysis-worker').kill();
      await target.start('analysis-worker');
    }
    const { error } = await settledBook(run.caller, name);
    if (error?.code !== 'analysis-failed' || !error.detail.includes('the worker stopped')) {
      throw new Error(`The book that kills workers ended with ${JSON.stringify(error)}.`);
    }
    await deleteBook(run.caller, name);
    rmSync(file);
  },
};

export const uploadFaults: readonly Fault[] = [cutOff, poison];
