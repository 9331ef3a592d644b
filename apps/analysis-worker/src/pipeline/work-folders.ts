import { randomUUID } from 'node:crypto';
import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Inject, Injectable } from '@nestjs/common';
import { Lifecycle, Settings } from '@wordmill/platform';

const PREFIX = 'wordmill-extracting-';
const TOUCH_EVERY_MS = 10_000;
const ABANDONED_AFTER_MS = 60_000;

const removeFolder = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** Folders for text that is being extracted. One that a killed worker left behind is removed by the next. */
@Injectable()
export class WorkFolders {
  private readonly root: string;

  constructor(@Inject(Settings) settings: Settings, @Inject(Lifecycle) lifecycle: Lifecycle) {
    // The data folder has room for books; the system's temporary one may be memory.
    this.root = settings.S3_URL ? tmpdir() : settings.WORDMILL_DATA;
    lifecycle.every(ABANDONED_AFTER_MS, 'removing abandoned work', () => this.removeAbandoned());
  }

  /** Lends the path of a folder, which `work` makes if it needs it. */
  async use<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const folder = join(this.root, PREFIX + randomUUID());
    const touch = (): void => void utimes(folder, new Date(), new Date()).catch(() => undefined);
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
        .then(({ mtimeMs }) => (Date.now() - mtimeMs > ABANDONED_AFTER_MS ? removeFolder(path) : undefined))
        .catch(() => undefined);
    }
  }
}
