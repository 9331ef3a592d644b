import { existsSync, rmSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { errorCode, type Storage } from '@wordmill/platform/storage';
import { CommandError } from '../terminal/exit';
import { cleanUpOnExit } from '../terminal/on-exit';
import { progressBar } from '../terminal/progress-bar';
import type { StorageFlags } from './storage-flags';
import { countHoldings } from './gather';
import { asFields, type Counts, inWords } from './holding';
import { withStorage } from './with-storage';
import { writeArchive } from './write-archive';

const nameForNow = (): string => `wordmill-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.tar.gz`;

async function writeShowingProgress(storage: Storage, output: Writable): Promise<Counts> {
  const total = await countHoldings(storage.store);
  const bar = progressBar('Backing up');
  let done = 0;
  return writeArchive(storage, output, () => bar.update(++done, total)).finally(() => bar.finish());
}

/** The file appears whole or not at all, and only its owner may read it: it holds the racks of running games. */
async function writeFile(storage: Storage, file: string): Promise<Counts> {
  const draft = `${file}.${process.pid}.partial`;
  const handle = await open(draft, 'wx', 0o600).catch((error: unknown) => {
    throw new CommandError(`Cannot write ${file} (${String(errorCode(error))}).`);
  });
  const removeDraft = cleanUpOnExit(() => rmSync(draft, { force: true }));
  try {
    const counts = await writeShowingProgress(storage, handle.createWriteStream({ flush: true }));
    await rename(draft, file);
    return counts;
  } finally {
    removeDraft();
  }
}

export async function backup(named: string | undefined, flags: StorageFlags & { force?: boolean }): Promise<void> {
  const file = named ?? nameForNow();
  const isPiped = file === '-';
  if (isPiped && process.stdout.isTTY) throw new CommandError('An archive is not for a terminal. Name a file.');
  if (!isPiped && !flags.force && existsSync(file)) throw new CommandError(`${file} exists. --force replaces it.`);

  await withStorage(flags, { create: false }, async (storage) => {
    const counts = await (isPiped ? writeShowingProgress(storage, process.stdout) : writeFile(storage, file));
    const summary = flags.json
      ? JSON.stringify({ file, ...asFields(counts) })
      : `Saved ${inWords(counts)} from ${storage.place}${isPiped ? '' : ` to ${file}`}.`;
    (isPiped ? console.error : console.log)(summary);
  });
}
