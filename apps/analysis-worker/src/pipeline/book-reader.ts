import { randomUUID } from 'node:crypto';
import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Inject, Injectable } from '@nestjs/common';
import { storeText } from '@wordmill/books';
import { type BookText, findingsOf, type JobRecord } from '@wordmill/contracts';
import { type FormatRefusal, piecesOfFile, prepareText } from '@wordmill/formats';
import { Clock, ok, type Result } from '@wordmill/kernel';
import { Blobs, Lifecycle, Settings } from '@wordmill/platform';

const PREFIX = 'wordmill-extracting-';
const PIECE_BYTES = 2 ** 20;
const TOUCH_EVERY_MS = 10_000;
const ABANDONED_AFTER_MS = 60_000;

const removeFolder = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** Turns an upload into UTF-8 text. Plain UTF-8 stays where it is; anything else becomes a new blob. */
@Injectable()
export class BookReader {
  private readonly root: string;

  constructor(
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Settings) settings: Settings,
    @Inject(Lifecycle) lifecycle: Lifecycle,
  ) {
    // The data folder has room for books; the system's temporary one may be memory.
    this.root = settings.S3_URL ? tmpdir() : settings.WORDMILL_DATA;
    lifecycle.every(ABANDONED_AFTER_MS, 'removing abandoned work', () => this.removeAbandoned());
  }

  async read(
    { upload, decoded, options, utf8 }: JobRecord,
    signal: AbortSignal,
  ): Promise<Result<BookText, FormatRefusal>> {
    const blob = decoded?.text ?? upload;
    // Its ends, its markers and its language are each read apart, which for a small file costs more than all the rest.
    const whole = blob.size <= PIECE_BYTES ? await this.blobs.readAll(blob) : undefined;
    const source = {
      size: blob.size,
      path: this.blobs.localPath(blob.hash),
      read: (start: number, end: number) =>
        whole ? Promise.resolve(whole.subarray(start, end)) : this.blobs.read(blob.hash, { start, end }),
    };
    return this.inFolder(async (folder) => {
      const prepared = await prepareText(source, { ...options, utf8, folder, signal });
      if (!prepared.ok) return prepared;
      const { file } = prepared.value;
      const stored = file === undefined ? blob : await this.blobs.put(piecesOfFile(file, signal));
      const text = await storeText(prepared.value, stored, this.blobs);
      if (!decoded) return ok(text);
      const earlier = findingsOf({ notices: decoded.notices.filter((notice) => !text.notices.includes(notice)) });
      const findings = [...earlier, ...findingsOf(text)];
      return ok({ ...text, encoding: decoded.encoding, findings, notices: findings.map(({ detail }) => detail) });
    });
  }

  /** Lends the path of a folder, which `work` makes if it needs it. One that a killed worker left is removed by the next. */
  private async inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const folder = join(this.root, PREFIX + randomUUID());
    const touch = (): void => {
      const now = new Date(this.clock.now());
      utimes(folder, now, now).catch(() => undefined);
    };
    const touching = setInterval(touch, TOUCH_EVERY_MS);
    try {
      return await work(folder);
    } finally {
      clearInterval(touching);
      await removeFolder(folder);
    }
  }

  private async removeAbandoned(): Promise<void> {
    for (const name of await readdir(this.root)) {
      if (!name.startsWith(PREFIX)) continue;
      const path = join(this.root, name);
      // It may have just gone, or be another user's.
      await stat(path)
        .then(({ mtimeMs }) => (this.clock.now() - mtimeMs > ABANDONED_AFTER_MS ? removeFolder(path) : undefined))
        .catch(() => undefined);
    }
  }
}
