import {
  type BlobRef,
  blobsOfVersion,
  bookRecords,
  gameCollections,
  type JobRecord,
  jobRecords,
  pinRecords,
  stepRecords,
  type VersionRecord,
  versionRecords,
} from '@wordmill/contracts';
import type { Collection } from '@wordmill/platform/storage';

/** A record with its address. */
export interface Entry {
  readonly collection: Collection<unknown>;
  readonly id: string;
  readonly value: unknown;
}

/** One book or one game: its own record, and every other that it needs. It is saved and restored whole. */
export interface Holding {
  readonly kind: 'book' | 'game';
  readonly root: Entry;
  readonly parts: readonly Entry[];
}

/** The collections in an archive. The others hold what is made again when it is missing. */
export const ARCHIVED: readonly Collection<unknown>[] = [
  bookRecords,
  versionRecords,
  jobRecords,
  stepRecords,
  pinRecords,
  ...Object.values(gameCollections),
];

/** The blobs that a holding's versions and jobs refer to. */
export function blobsOf({ parts }: Holding): BlobRef[] {
  return parts.flatMap(({ collection, value }) => {
    if (collection === versionRecords) return blobsOfVersion((value as VersionRecord).version);
    return collection === jobRecords ? [(value as JobRecord).upload] : [];
  });
}
