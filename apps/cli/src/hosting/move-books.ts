import { createHash } from 'node:crypto';
import {
  areBlobsElsewhere,
  type Blobs,
  identityRecords,
  lockDataFolder,
  openBlobs,
  readSettings,
  type Settings,
  type Storage,
} from '@wordmill/platform/storage';
import { environmentOf, type StorageFlags } from '../backup/storage-flags';
import { withStorage } from '../backup/with-storage';
import { CommandError } from '../terminal/exit';
import { grouped, printJson } from '../terminal/print';
import { progressBar } from '../terminal/progress-bar';

const AT_ONCE = 4;

type MoveFlags = StorageFlags & Readonly<{ to: string; keep?: boolean }>;

async function holdsWhole(blobs: Blobs, hash: string): Promise<boolean> {
  if (!(await blobs.stat(hash))) return false;
  const digest = createHash('sha256');
  for await (const piece of blobs.stream(hash)) digest.update(piece);
  return digest.digest('hex') === hash;
}

async function forEach(hashes: readonly string[], label: string, act: (hash: string) => Promise<void>): Promise<void> {
  const [bar, waiting] = [progressBar(label), hashes.values()];
  let done = 0;
  const work = async (): Promise<void> => {
    for (const hash of waiting) {
      await act(hash);
      bar.update(++done, hashes.length);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => bar.finish());
}

/** The store's mark goes with its blobs: it is what lets Wordmill start on the new place, and not on the old. */
async function move(
  { store, blobs: from }: Storage,
  to: Blobs,
  keep: boolean,
): Promise<{ files: number; bytes: number }> {
  const id = (await store.get(identityRecords, 'id'))?.value ?? 'unnamed';
  if ((await from.enrolled()).some((other) => other !== id) && !keep) {
    throw new CommandError('Another store keeps its books in the same place. Add --keep, which removes nothing.');
  }
  if (await areBlobsElsewhere(store, from)) {
    throw new CommandError("The library's books are not here. Give the S3_URL or WORDMILL_DATA that Wordmill had.");
  }
  const [hashes, sizes]: [string[], number[]] = [[], []];
  for await (const { hash, size } of from.list()) {
    hashes.push(hash);
    sizes.push(size);
  }
  await forEach(hashes, 'Copying', async (hash) => {
    if (await holdsWhole(to, hash)) return;
    await to.put(from.stream(hash));
    if (!(await holdsWhole(to, hash))) throw new CommandError(`The file ${hash} is damaged. Nothing was removed.`);
  });

  // Two addresses can lead to one bucket, and then the mark that was just removed would be found again.
  await to.markEnrolled(id, true);
  await from.markEnrolled(id, false);
  if (!(await to.enrolled()).includes(id)) {
    await to.markEnrolled(id, true);
    throw new CommandError('The books are in that place already.');
  }
  if (!keep) await forEach(hashes, 'Removing', (hash) => from.remove(hash));
  return { files: hashes.length, bytes: sizes.reduce((sum, size) => sum + size, 0) };
}

function destinationOf(flags: MoveFlags): Settings {
  if (flags.to !== 'folder' && !/^https?:\/\//.test(flags.to)) {
    throw new CommandError('--to takes an address in the form of S3_URL, or "folder" for the data folder.');
  }
  return readSettings({ ...environmentOf(flags), S3_URL: flags.to === 'folder' ? '' : flags.to });
}

export function moveBooks(flags: MoveFlags): Promise<void> {
  const destination = destinationOf(flags);
  return withStorage(flags, { create: false }, async (storage) => {
    const unlock = destination.REDIS_URL ? undefined : await lockDataFolder(destination.WORDMILL_DATA);
    const moved = await move(storage, await openBlobs(destination), flags.keep ?? false).finally(unlock);
    if (flags.json) return printJson(moved);
    const next = destination.S3_URL ? 'with S3_URL set to that address' : 'without S3_URL';
    console.log(`Moved ${grouped(moved.files)} files, ${grouped(moved.bytes)} bytes. Now start Wordmill ${next}.`);
  });
}
