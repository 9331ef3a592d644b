import {
  type BlobRef,
  blobsOfVersion,
  bookRecords,
  classroomCollections,
  corpusRecords,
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

/** What a user thinks of as one thing, in the order of an archive. */
export const KINDS = ['book', 'game', 'corpus', 'list', 'quiz'] as const;
export type Kind = (typeof KINDS)[number];

/** One book, game or the like: its own record, and every other that it needs. It is saved and restored whole. */
export interface Holding {
  readonly kind: Kind;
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
  corpusRecords,
  ...Object.values(gameCollections),
  ...Object.values(classroomCollections),
];

/** The blobs that a holding's versions and jobs refer to. */
export function blobsOf({ parts }: Holding): BlobRef[] {
  return parts.flatMap(({ collection, value }) => {
    if (collection === versionRecords) return blobsOfVersion((value as VersionRecord).version);
    if (collection !== jobRecords) return [];
    const { upload, decoded, correction } = value as JobRecord;
    return [upload, decoded?.text, correction].filter((blob) => blob !== undefined);
  });
}

/** How many holdings of each kind. */
export type Counts = Record<Kind, number>;

const PLURALS = { book: 'books', game: 'games', corpus: 'corpora', list: 'lists', quiz: 'quizzes' } as const;

export const noCounts = (): Counts => ({ book: 0, game: 0, corpus: 0, list: 0, quiz: 0 });

/** Books and games are always told of, and the rest if there are any. */
const worthTelling = (counts: Counts): Kind[] =>
  KINDS.filter((kind) => kind === 'book' || kind === 'game' || counts[kind] > 0);

/** Such as "2 books and 1 game". */
export function inWords(counts: Counts): string {
  const parts = worthTelling(counts).map((kind) => `${counts[kind]} ${counts[kind] === 1 ? kind : PLURALS[kind]}`);
  return new Intl.ListFormat('en-GB').format(parts);
}

/** Such as `{books: 2, games: 1}`. */
export function asFields(counts: Counts): Record<string, number> {
  return Object.fromEntries(worthTelling(counts).map((kind) => [PLURALS[kind], counts[kind]]));
}
