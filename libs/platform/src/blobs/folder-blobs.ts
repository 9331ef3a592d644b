import { createHash, randomUUID } from 'node:crypto';
import { type FileHandle, mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BlobRef } from '@wordmill/contracts';
import { errorCode, storageFull } from '../outage';
import { awaitedLater } from './awaited-later';
import { type BlobEntry, Blobs, type ByteRange, MissingBlobError, type OnDraft } from './blobs';
import { hashAt, placeOf, STORES, UNFINISHED } from './layout';

const PIECE_BYTES = 1024 * 1024;
/** A large file goes to the disk as it comes: one flush at its end would delay it, and every other writer's too. */
const SYNC_EVERY_BYTES = 32 * PIECE_BYTES;
const HELD_FILE_PAUSES_MS = [20, 100, 400, 1500, 3000];

function unlessMissing<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (errorCode(error) !== 'ENOENT') throw error;
    return fallback;
  };
}

/** Writes in large pieces, each while the next is being received and hashed. */
async function writeHashing(
  file: FileHandle,
  pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  onWritten: (bytes: number) => void,
): Promise<BlobRef> {
  const hash = createHash('sha256');
  let [size, flushed, written, synced] = [0, 0, 0, 0];
  let batch: Uint8Array[] = [];
  let [writing, syncing] = [Promise.resolve(), Promise.resolve()];

  const write = async (buffers: Uint8Array[], length: number): Promise<void> => {
    const { bytesWritten } = await file.writev(buffers);
    // A disk that fills takes part of a write without an error; writing the rest brings the error.
    if (bytesWritten < length) await file.writeFile(Buffer.concat(buffers).subarray(bytesWritten));
    onWritten((written += length));
  };
  const flush = async (): Promise<void> => {
    await writing;
    if (flushed - synced >= SYNC_EVERY_BYTES) {
      await syncing;
      [syncing, synced] = [awaitedLater(file.datasync()), flushed];
    }
    writing = awaitedLater(write(batch, size - flushed));
    [batch, flushed] = [[], size];
  };

  for await (const piece of pieces) {
    hash.update(piece);
    batch.push(piece);
    size += piece.length;
    if (size - flushed >= PIECE_BYTES) await flush();
  }
  if (size > flushed) await flush();
  await Promise.all([writing, syncing]);
  await file.datasync();
  // The sweep's grace runs from here, however long the flush took.
  await file.utimes(new Date(), new Date());
  return { hash: hash.digest('hex'), size };
}

/** On Windows a virus scanner or an indexer holds a new file for a moment, and meanwhile it cannot be renamed. */
export async function whenFree(
  act: () => Promise<void>,
  pauses: readonly number[] = HELD_FILE_PAUSES_MS,
): Promise<void> {
  for (const pause of pauses) {
    try {
      return await act();
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(String(errorCode(error)))) throw error;
    }
    await sleep(pause);
  }
  return act();
}

async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and makes a rename durable by itself.
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

async function readFrom(file: FileHandle, start: number, length: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafeSlow(length);
  let filled = 0;
  while (filled < length) {
    const { bytesRead } = await file.read(bytes, filled, length - filled, start + filled);
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return bytes.subarray(0, filled);
}

/** Blobs as files. Processes can share the folder. */
export class FolderBlobs extends Blobs {
  constructor(private readonly folder: string) {
    super();
  }

  async put(content: Uint8Array | AsyncIterable<Uint8Array>, onDraft?: OnDraft): Promise<BlobRef> {
    const name = randomUUID();
    const draft = join(this.folder, UNFINISHED, name);
    try {
      const file = await this.withFolderOf(draft, () => open(draft, 'wx'));
      const pieces = ArrayBuffer.isView(content) ? [content] : content;
      const ref = await writeHashing(file, pieces, (bytes) => onDraft?.(name, bytes)).finally(() => file.close());
      const path = this.pathOf(ref.hash);
      await this.withFolderOf(path, () => whenFree(() => rename(draft, path)));
      await syncFolder(dirname(path));
      return ref;
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined);
      const isFull = errorCode(error) === 'ENOSPC' || errorCode(error) === 'EDQUOT';
      throw isFull ? storageFull('blobs', 'The disk that holds the books is full.') : error;
    }
  }

  async read(hash: string, { start, end }: ByteRange): Promise<Buffer> {
    const file = await this.open(hash);
    try {
      const last = end - start > PIECE_BYTES ? Math.min(end, (await file.stat()).size) : end;
      return await readFrom(file, start, Math.max(0, last - start));
    } finally {
      await file.close();
    }
  }

  async *stream(hash: string, { start, end }: ByteRange = { start: 0, end: Infinity }): AsyncGenerator<Buffer> {
    const file = await this.open(hash);
    try {
      const last = Math.min(end, (await file.stat()).size);
      for (let at = start; at < last; at += PIECE_BYTES)
        yield await readFrom(file, at, Math.min(PIECE_BYTES, last - at));
    } finally {
      await file.close();
    }
  }

  async stat(hash: string): Promise<BlobEntry | undefined> {
    const stats = await stat(this.pathOf(hash)).catch(unlessMissing(undefined));
    return stats && { hash, size: stats.size, writtenAt: stats.mtimeMs };
  }

  async *list(): AsyncGenerator<BlobEntry> {
    for (const shelf of await this.namesIn('.')) {
      if (!/^[0-9a-f]{2}$/.test(shelf)) continue;
      for (const name of await this.namesIn(shelf)) {
        const entry = hashAt(`${shelf}/${name}`) ? await this.stat(name) : undefined;
        if (entry) yield entry;
      }
    }
  }

  async remove(hash: string): Promise<void> {
    await rm(this.pathOf(hash), { force: true });
  }

  async removeUnfinished(before: number): Promise<void> {
    for (const name of await this.namesIn(UNFINISHED)) {
      const path = join(this.folder, UNFINISHED, name);
      const stats = await stat(path).catch(unlessMissing(undefined));
      if (stats && stats.mtimeMs < before) await rm(path, { force: true });
    }
  }

  enrolled(): Promise<string[]> {
    return this.namesIn(STORES);
  }

  async markEnrolled(storeId: string, isEnrolled: boolean): Promise<void> {
    const marker = join(this.folder, STORES, storeId);
    await mkdir(dirname(marker), { recursive: true });
    await (isEnrolled ? writeFile(marker, '') : rm(marker, { force: true }));
  }

  localPath(hash: string): string {
    return this.pathOf(hash);
  }

  override draftPath(draft: string): string | undefined {
    return /^[0-9a-f-]{36}$/.test(draft) ? join(this.folder, UNFINISHED, draft) : undefined;
  }

  /** Makes a file, and its folder only if that turns out to be missing. */
  private async withFolderOf<T>(path: string, make: () => Promise<T>): Promise<T> {
    try {
      return await make();
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw error;
    }
    await mkdir(dirname(path), { recursive: true });
    await syncFolder(this.folder);
    return make();
  }

  private namesIn(subfolder: string): Promise<string[]> {
    return readdir(join(this.folder, subfolder)).catch(unlessMissing([]));
  }

  private async open(hash: string): Promise<FileHandle> {
    const file = await open(this.pathOf(hash)).catch(unlessMissing(undefined));
    if (!file) throw new MissingBlobError(hash);
    return file;
  }

  private pathOf(hash: string): string {
    return join(this.folder, placeOf(hash));
  }
}
