import type { BlobRef } from '@wordmill/contracts';
import { withDeadline } from '../outage';

const PING_MS = 2500;

/** Bytes from `start` up to but not including `end`. A range past the blob's end is cut short. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** A blob as the sweep sees it. */
export interface BlobEntry extends BlobRef {
  /** When it was last put, in milliseconds since 1970. */
  readonly writtenAt: number;
}

export type OnDraft = (draft: string, bytes: number) => void;

/** Thrown for a hash that names no blob. */
export class MissingBlobError extends Error {
  constructor(readonly hash: string) {
    super(`The blob ${hash} is missing.`);
  }
}

/** Immutable bytes named by their SHA-256. Adapters throw `storage-full` or `service-unavailable` for outages. */
export abstract class Blobs {
  /**
   * Stores bytes durably, whole or not at all; an error from `content` is thrown as it is. Putting bytes that are
   * there already renews their `writtenAt`, which protects them from the sweep. Where drafts are files, `onDraft`
   * hears how many bytes of this one can be read at its `draftPath`.
   */
  abstract put(content: Uint8Array | AsyncIterable<Uint8Array>, onDraft?: OnDraft): Promise<BlobRef>;

  /** Bytes in memory. Pass `{ start: 0, end: ref.size }` for a whole blob. */
  abstract read(hash: string, range: ByteRange): Promise<Buffer>;

  /** Bytes in pieces, in bounded memory; all of them unless a range is given. */
  abstract stream(hash: string, range?: ByteRange): AsyncIterable<Buffer>;

  abstract stat(hash: string): Promise<BlobEntry | undefined>;
  abstract list(): AsyncIterable<BlobEntry>;

  /** Deleting a blob that is not there is no error. */
  abstract remove(hash: string): Promise<void>;

  /** Deletes what interrupted writes left behind, if untouched since `before`. */
  abstract removeUnfinished(before: number): Promise<void>;

  /** The ids of the stores that keep their books here. */
  abstract enrolled(): Promise<string[]>;
  abstract markEnrolled(storeId: string, isEnrolled: boolean): Promise<void>;

  /** Where a blob lies on this machine, if blobs are files. */
  abstract localPath(hash: string): string | undefined;

  /** Where a blob that is still being put lies on this machine, if drafts are files. */
  draftPath(_draft: string): string | undefined {
    return undefined;
  }

  /** Notes that a store keeps its books here, and gives the ids of all that do. */
  async enrol(storeId: string): Promise<string[]> {
    const known = await this.enrolled();
    if (known.includes(storeId)) return known;
    await this.markEnrolled(storeId, true);
    return this.enrolled();
  }

  /** Throws unless the blobs can be reached. */
  async ping(): Promise<void> {
    await withDeadline(this.enrolled(), PING_MS, 'blob store');
  }

  /** A whole blob in memory. */
  readAll({ hash, size }: BlobRef): Promise<Buffer> {
    return this.read(hash, { start: 0, end: size });
  }
}
