import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { Problem } from '@wordmill/contracts';
import { errorCode, errorMessage } from '@wordmill/platform/storage';
import { extract } from 'tar-stream';
import { CommandError } from '../terminal/exit';
import { BLOB_FOLDER, checkManifest, decodeHolding, HOLDING_FOLDER, MANIFEST } from './archive-format';
import { blobsOf, type Holding } from './holding';

/** A blob's `content` must be read to its end before the next item is asked for. */
export type Item = Readonly<{ hash: string; content: AsyncIterable<Uint8Array> } | { holding: Holding }>;

class NoManifest extends Error {}

/** What an archive holds, in its order. */
export async function* readArchive(file: string): AsyncGenerator<Item> {
  const entries = extract();
  // A failure anywhere in the pipeline destroys `entries`, and is thrown by the loop.
  pipeline(createReadStream(file), createGunzip(), entries, () => undefined);
  let hasManifest = false;
  try {
    for await (const entry of entries) {
      const { name } = entry.header;
      if (!hasManifest) {
        if (name !== MANIFEST) throw new NoManifest();
        const manifest = await text(entry);
        hasManifest = true;
        checkManifest(manifest);
      } else if (name.startsWith(BLOB_FOLDER)) yield { hash: name.slice(BLOB_FOLDER.length), content: entry };
      else if (name.startsWith(HOLDING_FOLDER)) yield { holding: decodeHolding(await text(entry)) };
      else entry.resume();
    }
  } catch (error) {
    throw hasManifest || ['ENOENT', 'EACCES', 'EISDIR'].includes(String(errorCode(error))) ? error : new NoManifest();
  }
  if (!hasManifest) throw new NoManifest();
}

function refusalOf(error: unknown, name: string): Error {
  if (error instanceof CommandError || error instanceof Problem) return error;
  if (error instanceof NoManifest) return new CommandError(`${name} is not an archive made by "wordmill backup".`);
  if (errorCode(error) === 'ENOENT') return new CommandError(`${name}: there is no such file.`);
  if (errorCode(error) === 'EISDIR') return new CommandError(`${name} is a folder, not an archive.`);
  if (errorCode(error) === 'EACCES') return new CommandError(`${name} may not be read.`);
  return new CommandError(`${name} is damaged or cut short (${errorMessage(error)}). Nothing was restored.`);
}

/** Reads an archive to its end, and counts its holdings. It throws unless all of it can be restored. */
export async function checkArchive(file: string, name: string): Promise<number> {
  const blobs = new Set<string>();
  let holdings = 0;
  try {
    for await (const item of readArchive(file)) {
      if ('holding' in item) {
        if (!blobsOf(item.holding).every(({ hash }) => blobs.has(hash))) throw new Error('a text is missing');
        holdings++;
      } else {
        const digest = createHash('sha256');
        for await (const piece of item.content) digest.update(piece);
        if (digest.digest('hex') !== item.hash) throw new Error('a text does not match its hash');
        blobs.add(item.hash);
      }
    }
  } catch (error) {
    throw refusalOf(error, name);
  }
  return holdings;
}
