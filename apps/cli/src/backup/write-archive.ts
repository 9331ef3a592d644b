import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { BlobRef } from '@wordmill/contracts';
import { MissingBlobError, type Storage } from '@wordmill/platform/storage';
import { releaseVersion } from '@wordmill/runtime';
import { type Pack, pack } from 'tar-stream';
import { CommandError } from '../terminal/exit';
import { BLOB_FOLDER, encodeHolding, encodeManifest, HOLDING_FOLDER, MANIFEST } from './archive-format';
import { gather, inventory } from './gather';
import { blobsOf, type Counts, type Kind, noCounts } from './holding';

// Three times as fast as the default, for an archive a tenth larger.
const GZIP_LEVEL = 3;

class ArchiveWriter {
  readonly counts = noCounts();
  private readonly written = new Set<string>();

  constructor(
    private readonly storage: Storage,
    private readonly tar: Pack,
  ) {}

  async writeAll(onEach: () => void): Promise<void> {
    await this.addText(MANIFEST, encodeManifest(releaseVersion(), new Date()));
    for await (const [kind, id] of inventory(this.storage.store)) {
      await this.addHolding(kind, id);
      onEach();
    }
    this.tar.finalize();
  }

  private async addHolding(kind: Kind, id: string, missedBefore?: string): Promise<void> {
    const holding = await gather(this.storage.store, kind, id);
    if (!holding) return;
    try {
      for (const blob of blobsOf(holding)) await this.addBlob(blob);
    } catch (error) {
      if (!(error instanceof MissingBlobError)) throw error;
      // Once, it may have been replaced and swept since it was read.
      if (error.hash !== missedBefore) return this.addHolding(kind, id, error.hash);
      throw new CommandError(
        `The text of the ${kind} ${JSON.stringify(id)} is not in ${this.storage.place}. ` +
          'Give the WORDMILL_DATA or S3_URL that the services use.',
      );
    }
    await this.addText(`${HOLDING_FOLDER}${kind}-${++this.counts[kind]}.json`, encodeHolding(holding));
  }

  private async addBlob({ hash, size }: BlobRef): Promise<void> {
    if (this.written.has(hash)) return;
    // The first piece is read before the header is written, since a header cannot be taken back.
    const pieces = this.storage.blobs.stream(hash)[Symbol.asyncIterator]();
    const first = await pieces.next();
    async function* all(): AsyncGenerator<Buffer> {
      for (let piece = first; !piece.done; piece = await pieces.next()) yield piece.value;
    }
    await pipeline(Readable.from(all()), this.tar.entry({ name: BLOB_FOLDER + hash, size, mode: 0o600 }));
    this.written.add(hash);
  }

  private addText(name: string, text: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.tar.entry({ name, mode: 0o600 }, text, (error) => (error ? reject(error) : resolve())).on('error', reject);
    });
  }
}

/** Writes every holding to `output`, each as it was at one moment, in bounded memory. */
export async function writeArchive(storage: Storage, output: Writable, onEach: () => void): Promise<Counts> {
  const tar = pack();
  const writer = new ArchiveWriter(storage, tar);
  const writing = writer.writeAll(onEach);
  writing.catch((error: unknown) => tar.destroy(error as Error));
  await pipeline(tar, createGzip({ level: GZIP_LEVEL }), output);
  await writing;
  return writer.counts;
}
