import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Inject, Injectable } from '@nestjs/common';
import { bookNameOfFile, bookRecords, checkBookName, Problem } from '@wordmill/contracts';
import { isClutter, piecesOfFile, Utf8Check } from '@wordmill/formats';
import { Clock } from '@wordmill/kernel';
import {
  ANY_REVISION,
  Blobs,
  defineCollection,
  errorCode,
  errorMessage,
  Lifecycle,
  Log,
  put,
  StartupError,
  Store,
} from '@wordmill/platform';
import { Catalogue } from '../catalogue/catalogue';
import { LibrarySettings } from '../library-settings';
import { Jobs } from './jobs';

const RETRY_MS = 1000;
const READ_AT_ONCE = 4;

/** By book name: the size and times of its file when that was last read. */
const fileRecords = defineCollection<string>({ name: 'book-files', format: 1 });

interface BookFile {
  readonly path: string;
  readonly stamp: string;
  readonly markRead: () => void;
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw new StartupError(
      `Bad setting WORDMILL_BOOKS: cannot read the folder ${folder} (${String(errorCode(error))}).`,
    );
  }
}

function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : undefined;
  } catch {
    // A link that leads nowhere.
    return undefined;
  }
}

async function* piecesOf(path: string, check: Utf8Check): AsyncGenerator<Buffer> {
  for await (const piece of piecesOfFile(path)) {
    check.push(piece);
    yield piece;
  }
}

/** Loads the files of `WORDMILL_BOOKS` at start. One that has not changed is not read again. */
@Injectable()
export class BookFolder {
  private readonly unread = new Map<string, BookFile>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(Catalogue) private readonly catalogue: Catalogue,
    @Inject(Log) private readonly log: Log,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(LibrarySettings) { WORDMILL_BOOKS: folder }: LibrarySettings,
  ) {
    if (folder === undefined) return;
    for (const entry of entriesOf(folder)) if (!isClutter(entry)) this.find(join(folder, entry));
    lifecycle.every(RETRY_MS, 'loading the folder of books', () => this.loadAll());
  }

  private find(path: string): void {
    const stamp = stampOf(path);
    const name = checkBookName(bookNameOfFile(path));
    if (stamp === undefined) this.skip(path, 'It is not a file.');
    else if (!name.ok) this.skip(path, name.error.detail);
    else if (this.unread.has(name.value)) this.skip(path, 'Another file makes a book of the same name.');
    else this.unread.set(name.value, { path, stamp, markRead: this.catalogue.expect(name.value) });
  }

  private async loadAll(): Promise<void> {
    const files = this.unread.entries();
    const loadSome = async (): Promise<void> => {
      for (const [name, file] of files) {
        if (this.lifecycle.stopping.aborted) return;
        await this.load(name, file).catch((error: unknown) => {
          // After an outage the file is tried again.
          if (error instanceof Problem && error.status === 503) throw error;
          this.skip(file.path, errorMessage(error));
        });
        this.unread.delete(name);
        file.markRead();
      }
    };
    const loads = Array.from({ length: READ_AT_ONCE }, loadSome);
    await Promise.allSettled(loads);
    await Promise.all(loads);
  }

  private async load(book: string, { path, stamp }: BookFile): Promise<void> {
    const [seen, record] = await Promise.all([this.store.get(fileRecords, book), this.store.get(bookRecords, book)]);
    if (seen?.value === stamp && (record?.value.current ?? record?.value.pending)) return;
    const check = new Utf8Check();
    const upload = await this.blobs.put(piecesOf(path, check));
    const options = { boilerplate: 'skip' } as const;
    await this.jobs.accept({ book, upload, utf8: check.end(), options, uploadedAt: this.clock.now() });
    await this.store.commit(put(fileRecords, book, stamp, ANY_REVISION));
  }

  private skip(file: string, cause: string): void {
    this.log.warn({ file, cause }, 'skipped an entry of the folder of books');
  }
}
