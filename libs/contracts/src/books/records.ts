import type { BlobRef } from '../core/fields';
import type { ProblemData } from '../core/problem';
import type { BookOptions, BookText, BookVersion } from './models';

// The records that more than one service reads, each with the plain definition of its collection in the store.

interface Records<T> {
  readonly name: string;
  readonly format: number;
  tag?(value: T): string | undefined;
}

/** What a name points to. */
export interface BookRecord {
  /** The version that answers. */
  readonly current?: { readonly version: string; readonly tokenRules: number; readonly uploadedAt: number };
  /** The job of the latest upload, until it ends. */
  readonly pending?: string;
  /** Why the latest upload failed. */
  readonly failure?: ProblemData;
}

/** By name. The tag is the id of the current version. */
export const bookRecords: Records<BookRecord> = { name: 'books', format: 1, tag: ({ current }) => current?.version };

export interface VersionRecord {
  readonly version: BookVersion;
  /** When the sweep found nothing pointing here. Whoever points here again clears it. */
  readonly unusedSince?: number;
}

/** By version id. */
export const versionRecords: Records<VersionRecord> = { name: 'book-versions', format: 1 };

/** Versions that are kept for someone, such as a game. */
export interface PinRecord {
  readonly versions: readonly string[];
  readonly pinnedAt: number;
}

/** By holder. */
export const pinRecords: Records<PinRecord> = { name: 'book-pins', format: 1 };

/** A blob made from versions, such as a word graph. It can be made again, and goes when any of them does. */
export interface DerivedRecord {
  readonly versions: readonly string[];
  readonly blob: BlobRef;
  readonly madeAt: number;
}

export const derivedRecords: Records<DerivedRecord> = { name: 'derived-blobs', format: 1 };

/** How a text is split. It is fixed once, so that workers with different settings agree. */
export interface JobPlan {
  readonly prepared: BookText;
  readonly tokenRules: number;
  readonly partBytes: number;
  readonly ranges: number;
  /** Counting range `i` queues range `i + lanes`, so that at most this many are in the queue. */
  readonly lanes: number;
}

/** One upload on its way to becoming a version. */
export interface JobRecord {
  readonly book: string;
  readonly upload: BlobRef;
  /** Whether the upload is valid UTF-8, if that was checked as it came in. */
  readonly utf8?: boolean;
  readonly options: BookOptions;
  readonly uploadedAt: number;
  /** Later than `uploadedAt` when a stored book is analysed again. */
  readonly acceptedAt: number;
  /** How often the job has begun again because the token rules changed under it. */
  readonly restarts?: number;
  readonly plan?: JobPlan;
  /** The lanes that have counted their last range. */
  readonly lanesDone?: number;
}

/** By job id. */
export const jobRecords: Records<JobRecord> = { name: 'analysis-jobs', format: 1 };

/** A step that is due. The commit that removes it also records its result and makes the next step due. */
export interface StepRecord {
  readonly attempts: number;
  /** When it became due or was last given back. */
  readonly dueAt: number;
  /** A worker has it until then. */
  readonly leasedUntil?: number;
  /** What went wrong in the last attempt that lived to tell. */
  readonly lastError?: string;
}

/** By `stepId`. */
export const stepRecords: Records<StepRecord> = { name: 'analysis-steps', format: 1 };

/** A counted range. A small one lies in the record, in base64, which spares it a blob's two flushes. */
export type PartRecord = { readonly blob: BlobRef } | { readonly inline: string };

/** By the `stepId` of the range. */
export const partRecords: Records<PartRecord> = { name: 'analysis-parts', format: 1 };
