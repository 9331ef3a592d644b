import { Inject, Injectable } from '@nestjs/common';
import {
  type Book,
  bookNameOfFile,
  type BookOptions,
  checkBookName,
  failedUpload,
  libraryCalls,
  Problem,
  unwrap,
} from '@wordmill/contracts';
import { Utf8Check } from '@wordmill/formats';
import { Blobs, Bus, Log } from '@wordmill/platform';
import type { FastifyRequest } from 'fastify';
import { type FileTaker, readFormFiles } from './form-files';
import { uploadBody } from './upload-body';
import { UploadSettings } from './upload-settings';

const MOST_UPLOADS = 1000;
const MOST_UPLOADS_PER_CLIENT = 250;
/** Above this, a refusal is worth a call before the body is read. */
const SMALL_UPLOAD_BYTES = 2 ** 20;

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
      return this.store(name, body, intent);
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
    async function* checked(): AsyncGenerator<Buffer> {
      for await (const piece of content) {
        check.push(piece);
        yield piece;
      }
    }
    const upload = await this.blobs.put(checked());
    return this.bus.call(libraryCalls.accept, { name, upload, utf8: check.end(), ...intent });
  }

  private problemOf(err: unknown): Problem {
    if (err instanceof Problem) return err;
    this.log.error({ err }, 'a file of an upload failed');
    return new Problem('internal-error', 'The gateway could not store the file; its log says why.');
  }
}
