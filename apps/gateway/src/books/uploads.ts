import { Inject, Injectable } from '@nestjs/common';
import {
  arrivalsQueue,
  type Book,
  bookNameOfFile,
  type BookOptions,
  bookTopics,
  checkBookName,
  failedUpload,
  libraryCalls,
  Problem,
  unwrap,
} from '@wordmill/contracts';
import { HEAD_BYTES, isPlainText, Utf8Check } from '@wordmill/formats';
import { Blobs, Bus, Log, provideSettings, wholeNumber } from '@wordmill/platform';
import type { FastifyRequest } from 'fastify';
import { type FileTaker, readFormFiles } from './form-files';
import { sentType, unlessJsonString, uploadBody } from './upload-body';

type UploadSettings = Readonly<{ WORDMILL_MAX_UPLOAD_BYTES: number }>;
const UploadSettings = Symbol('UploadSettings');
export const uploadSettings = provideSettings(UploadSettings, {
  WORDMILL_MAX_UPLOAD_BYTES: wholeNumber(1, Number.MAX_SAFE_INTEGER).default(20 * 2 ** 30),
});

const MOST_UPLOADS = 1000;
const MOST_UPLOADS_PER_CLIENT = 250;
/** Above this, a refusal is worth a call before the body is read. */
const SMALL_UPLOAD_BYTES = 2 ** 20;
/** The workers hear of a plain text each time that this much more of it has arrived. */
const ARRIVAL_BYTES = 2 ** 22;

/** What a request says about its files. */
export interface Intent {
  readonly options: BookOptions;
  readonly onlyIfNew: boolean;
}

/** Streams files into blobs and hands them to the library. */
@Injectable()
export class Uploads {
  private readonly underWay = new Set<FastifyRequest>();

  constructor(
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Log) private readonly log: Log,
    @Inject(UploadSettings) private readonly settings: UploadSettings,
  ) {}

  /** Takes a request's body as one book. */
  receiveOne(request: FastifyRequest, given: string, intent: Intent): Promise<Book> {
    const name = unwrap(checkBookName(given));
    return this.receive(request, async (body) => {
      const isSmall = Number(request.headers['content-length']) <= SMALL_UPLOAD_BYTES;
      if (!isSmall) await this.bus.call(libraryCalls.admit, { name, onlyIfNew: intent.onlyIfNew });
      return this.store(name, unlessJsonString(body, sentType(request.raw)), intent);
    });
  }

  /** Takes each file of a form as a book. One that is refused is listed as failed. */
  receiveForm(request: FastifyRequest, intent: Intent): Promise<Book[]> {
    const books: Book[] = [];
    const names = new Set<string>();
    let [files, outage]: [number, Problem | undefined] = [0, undefined];
    const storeFile = async (name: string, isRepeat: boolean, content: AsyncIterable<Buffer>): Promise<Book> => {
      unwrap(checkBookName(name));
      if (isRepeat) {
        throw new Problem(
          'duplicate-book-name',
          `An earlier file of this upload is named ${JSON.stringify(name)} too.`,
        );
      }
      // Thousands of files must not each wait for their own time-out.
      if (outage) throw outage;
      return this.store(name, content, intent);
    };
    const take: FileTaker = (fileName) => {
      const [place, name] = [files++, bookNameOfFile(fileName)];
      const isRepeat = names.has(name);
      names.add(name);
      return async (content) => {
        books[place] = await storeFile(name, isRepeat, content).catch((error: unknown) => {
          const problem = this.problemOf(error);
          if (problem.status === 503) outage = problem;
          return failedUpload(name, problem);
        });
      };
    };

    return this.receive(request, async (body) => {
      await readFormFiles(request.headers['content-type'], body, take).catch((error: unknown) => {
        const { code, detail } = this.problemOf(error);
        throw new Problem(code, detail, { books });
      });
      if (outage) throw new Problem(outage.code, outage.detail, { ...outage.extra, books });
      if (books.length === 0) throw new Problem('malformed-request', 'The form holds no file.');
      return books;
    });
  }

  private async receive<T>(request: FastifyRequest, read: (body: AsyncIterable<Buffer>) => Promise<T>): Promise<T> {
    const { ip } = request;
    if (this.underWay.size >= MOST_UPLOADS) {
      throw new Problem('rate-limited', `The gateway is taking its limit of ${MOST_UPLOADS} uploads at once.`);
    }
    if ([...this.underWay].filter((other) => other.ip === ip).length >= MOST_UPLOADS_PER_CLIENT) {
      throw new Problem('rate-limited', `One address may send ${MOST_UPLOADS_PER_CLIENT} uploads at once.`);
    }
    this.underWay.add(request);
    try {
      return await read(uploadBody(request.raw, this.settings.WORDMILL_MAX_UPLOAD_BYTES));
    } finally {
      this.underWay.delete(request);
    }
  }

  private async store(name: string, content: AsyncIterable<Buffer>, intent: Intent): Promise<Book> {
    const check = new Utf8Check();
    let [head, isUtf8] = [Buffer.alloc(0), true];
    async function* checked(): AsyncGenerator<Buffer> {
      for await (const piece of content) {
        if (head.length < HEAD_BYTES) head = Buffer.concat([head, piece.subarray(0, HEAD_BYTES - head.length)]);
        isUtf8 = check.push(piece);
        yield piece;
      }
    }
    let told: { draft: string; to: number } | undefined;
    const tell = (draft: string, to: number): void => {
      const from = told?.to ?? 0;
      if (to - from < ARRIVAL_BYTES || !isUtf8 || !(told ?? isPlainText(head))) return;
      told = { draft, to };
      this.bus.enqueue(arrivalsQueue, { draft, from, to, options: intent.options }).catch(() => undefined);
    };
    try {
      const upload = await this.blobs.put(checked(), tell);
      const utf8 = check.end();
      const found = { utf8, extracts: !(utf8 && isPlainText(head)), draft: told?.draft };
      return await this.bus.call(libraryCalls.accept, { name, upload, ...found, ...intent });
    } catch (error) {
      // So that what was counted of it is swept.
      if (told) this.bus.broadcast(bookTopics.changed, { name });
      throw error;
    }
  }

  private problemOf(err: unknown): Problem {
    if (err instanceof Problem) return err;
    this.log.error({ err }, 'a file of an upload failed');
    return new Problem('internal-error', 'The gateway could not store the file; its log says why.');
  }
}
