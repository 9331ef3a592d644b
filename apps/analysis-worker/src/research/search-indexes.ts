import { Inject, Injectable } from '@nestjs/common';
import { type BlobRef, type BookVersion, derivedRecords, SHORTEST_INDEXED } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { ANY_REVISION, Blobs, put, Store } from '@wordmill/platform';
import { INDEX_FORMAT, segmentRanges } from '@wordmill/research';
import { type Span, TOKEN_RULES_VERSION } from '@wordmill/text';
import { ResearchThreads } from './threads';

/** One file of a version's index, and the id of the record that keeps it from the sweep. */
export type IndexFile = Readonly<{ id: string; version: BookVersion; range: Span }>;

const RECORDS_A_READ = 1000;

/** The files that a version's stored index has; none if it is too short to have one. */
export function indexFilesOf(version: BookVersion): IndexFile[] {
  const ranges = version.body.end - version.body.start >= SHORTEST_INDEXED ? segmentRanges(version.body) : [];
  const stem = `word-index/${INDEX_FORMAT}/${TOKEN_RULES_VERSION}/${version.id}`;
  return ranges.map((range) => ({ id: `${stem}/${range.start}-${range.end}`, version, range }));
}

/** The stored indexes of books. Each file is made and recorded by itself, so a crash loses little. */
@Injectable()
export class SearchIndexes {
  private readonly making = new Map<string, Promise<BlobRef>>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(ResearchThreads) private readonly threads: ResearchThreads,
  ) {}

  /** The blobs that are recorded for some files, by id. */
  async recorded(files: readonly IndexFile[]): Promise<Map<string, BlobRef>> {
    const found = new Map<string, BlobRef>();
    for (let at = 0; at < files.length; at += RECORDS_A_READ) {
      const ids = files.slice(at, at + RECORDS_A_READ).map(({ id }) => id);
      for (const record of await this.store.getMany(derivedRecords, ids))
        if (record) found.set(record.id, record.value.blob);
    }
    return found;
  }

  /** Makes those of the files that are missing, `width` at a time, so that the files of two questions take turns. */
  async make(
    files: readonly IndexFile[],
    width: number,
    signal: AbortSignal,
    onEach?: () => void,
  ): Promise<Map<string, BlobRef>> {
    const [waiting, made] = [files.values(), new Map<string, BlobRef>()];
    const takeTurns = async (): Promise<void> => {
      for (const file of waiting) {
        signal.throwIfAborted();
        if (!this.making.has(file.id))
          this.making.set(
            file.id,
            this.blobOf(file).finally(() => this.making.delete(file.id)),
          );
        made.set(file.id, await this.making.get(file.id)!);
        onEach?.();
      }
    };
    await Promise.all(Array.from({ length: width }, takeTurns));
    return made;
  }

  private async blobOf({ id, version, range }: IndexFile): Promise<BlobRef> {
    const known = (await this.store.get(derivedRecords, id))?.value.blob;
    if (known && (await this.blobs.stat(known.hash))) return known;
    const blob = await this.threads.long.run('index', { version, range });
    await this.store.commit(
      put(derivedRecords, id, { versions: [version.id], blob, madeAt: this.clock.now() }, ANY_REVISION),
    );
    return blob;
  }
}
