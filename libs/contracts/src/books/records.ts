import type { BlobRef } from '../core/fields';
import type { ProblemData } from '../core/problem';
import type { CorpusChoice, RecordEdit } from './catalogue';
import type { BookOptions, BookText, BookVersion } from './models';

// The records that more than one service reads, each with the plain definition of its collection in the store.

interface Records<T> {
  readonly name: string;
  readonly format: number;
  tag?(value: T): string | undefined;
}

type Rules = Readonly<Pick<BookVersion, 'tokenRules' | 'extractors'>>;

/** What a name points to. */
export interface BookRecord {
  /** The version that answers. */
  readonly current?: Rules & {
    readonly version: string;
    readonly uploadedAt: number;
    /** Later rules that could not read its upload, so that they do not try again. */
    readonly unreadable?: Rules & { readonly detail: string };
  };
  /** The job of the latest upload, until it ends. */
  readonly pending?: string;
  /** Why the latest upload failed. */
  readonly failure?: ProblemData;
  /** A user's fields, over those of the file. */
  readonly record?: RecordEdit;
}

/** By name. The tag is the id of the current version. */
export const bookRecords: Records<BookRecord> = { name: 'books', format: 1, tag: ({ current }) => current?.version };

/** One record, `books`, that is written with every change to a name or a saved corpus. Its revision tells of them. */
export const libraryRevision: Records<null> = { name: 'library-revision', format: 1 };

/** By name. */
export const corpusRecords: Records<CorpusChoice> = { name: 'saved-corpora', format: 1 };

/** How long an excerpt that nothing has pinned is kept after its last use, give or take half. */
export const EXCERPT_KEPT_MS = 2 * 3600_000;

export interface VersionRecord {
  readonly version: BookVersion;
  /** When the sweep found nothing pointing here. Whoever points here again clears it. */
  readonly unusedSince?: number;
  /** An excerpt counts as used until then, as long as its whole book does. */
  readonly keptUntil?: number;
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
  /** How many parts one step merges into one. Without it, the last step merges them all. */
  readonly fanIn?: number;
}

/** One upload on its way to becoming a version. */
export interface JobRecord {
  readonly book: string;
  readonly upload: BlobRef;
  /** Whether the upload is valid UTF-8, if that was checked as it came in. */
  readonly utf8?: boolean;
  /** Whether reading it may take long, so that it waits in a queue of its own. */
  readonly extracts?: boolean;
  /** What the upload was called while it arrived, if the workers were told of it then. */
  readonly draft?: string;
  /** The text that an earlier release decoded, to be read in place of the upload. */
  readonly decoded?: Pick<BookText, 'text' | 'encoding' | 'notices'>;
  /** A user's outline of the text before, to be carried over. */
  readonly correction?: BlobRef;
  readonly options: BookOptions;
  readonly uploadedAt: number;
  /** Later than `uploadedAt` when a stored book is analysed again. */
  readonly acceptedAt: number;
  /** How often the job has begun again because the token rules changed under it. */
  readonly restarts?: number;
  readonly plan?: JobPlan;
  /** The lanes that have done their last step of the stage that is under way. */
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

/** A range that was counted while its upload was arriving. It only saves work: the job checks what was assumed. */
export interface EarlyRecord {
  /** Where the body was taken to start, and in which language. */
  readonly assumed: Readonly<{ start: number; language?: string; tokenRules: number }>;
  readonly takenAt: number;
  /** Absent while a worker is at it. */
  readonly part?: BlobRef;
}

/** By the draft, a slash, and the range's bytes. */
export const earlyRecords: Records<EarlyRecord> = { name: 'analysis-early-parts', format: 1 };
