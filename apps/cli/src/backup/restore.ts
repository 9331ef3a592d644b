import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import { libraryRevision } from '@wordmill/contracts';
import { ANY_REVISION, put, sampleTexts, type Storage } from '@wordmill/platform/storage';
import { CommandError } from '../terminal/exit';
import { cleanUpOnExit } from '../terminal/on-exit';
import { progressBar } from '../terminal/progress-bar';
import type { StorageFlags } from './storage-flags';
import { asFields, blobsOf, type Counts, type Holding, inWords, noCounts } from './holding';
import { checkArchive, readArchive } from './read-archive';
import { withStorage } from './with-storage';

interface Outcome {
  readonly restored: Counts;
  /** Those that were there already. */
  readonly kept: Counts;
  /** The kept books that are not as the archive has them. */
  readonly differing: string[];
}

/** Texts put where the services do not look would be lost to them, so the store's own must be among the blobs. */
async function checkBlobsBelong({ store, blobs, place }: Storage): Promise<void> {
  const { sampled, missing } = await sampleTexts(store, blobs, { builtIn: true });
  if (sampled === 0 || missing < sampled) return;
  throw new CommandError(
    `${place}: the store's texts are not there. Give the WORDMILL_DATA or S3_URL that the services use or, ` +
      'if the texts are lost, empty the store too.',
  );
}

/** Adds a holding in one commit, unless its name is taken (`false`). */
async function add({ store, blobs }: Storage, holding: Holding): Promise<boolean> {
  const { kind, root, parts } = holding;
  if (await store.get(root.collection, root.id)) return false;
  for (const { hash } of blobsOf(holding)) {
    // It came with a holding that was not added, so a running Wordmill may have swept it since.
    if (!(await blobs.stat(hash))) {
      throw new CommandError(
        `The text of the ${kind} ${root.id} was swept meanwhile. Stop Wordmill and restore again.`,
      );
    }
  }
  return store.commit(
    put(root.collection, root.id, root.value, undefined),
    put(libraryRevision, 'books', null, ANY_REVISION),
    ...parts.map(({ collection, id, value }) => put(collection, id, value, ANY_REVISION)),
  );
}

async function addAll(storage: Storage, file: string, onEach: () => void): Promise<Outcome> {
  const outcome: Outcome = { restored: noCounts(), kept: noCounts(), differing: [] };
  for await (const item of readArchive(file)) {
    if ('content' in item) {
      await storage.blobs.put(item.content);
      continue;
    }
    const { kind, root } = item.holding;
    const isAdded = await add(storage, item.holding);
    outcome[isAdded ? 'restored' : 'kept'][kind]++;
    if (!isAdded && kind === 'book') {
      const present = await storage.store.get(root.collection, root.id);
      if (!isDeepStrictEqual(present?.value, root.value)) outcome.differing.push(root.id);
    }
    onEach();
  }
  return outcome;
}

function report({ restored, kept, differing }: Outcome, place: string, json: boolean): string {
  if (json) return JSON.stringify({ restored: asFields(restored), kept: asFields(kept), differing });
  return [
    `Restored ${inWords(restored)} to ${place}.`,
    ...(Object.values(kept).some(Boolean)
      ? [`Left as they were, because they are there already: ${inWords(kept)}.`]
      : []),
    ...differing.map((name) => `The archive has another ${JSON.stringify(name)}. To get it, delete this one first.`),
  ].join('\n');
}

async function restoreFile(file: string, name: string, flags: StorageFlags): Promise<void> {
  const total = await checkArchive(file, name);
  await withStorage(flags, { create: true }, async (storage) => {
    await checkBlobsBelong(storage);
    const bar = progressBar('Restoring');
    let done = 0;
    const outcome = await addAll(storage, file, () => bar.update(++done, total)).finally(() => bar.finish());
    console.log(report(outcome, storage.place, flags.json ?? false));
  });
}

export async function restore(file: string, flags: StorageFlags): Promise<void> {
  if (file !== '-') return restoreFile(file, file, flags);
  // An archive is read twice, to check it and to restore it.
  const folder = mkdtempSync(join(tmpdir(), 'wordmill-restore-'));
  const removeCopy = cleanUpOnExit(() => rmSync(folder, { recursive: true, force: true }));
  const copy = join(folder, 'archive');
  await pipeline(process.stdin, createWriteStream(copy));
  await restoreFile(copy, 'Standard input', flags).finally(removeCopy);
}
