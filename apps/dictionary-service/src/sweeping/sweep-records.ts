import { existsSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  blobsOfVersion,
  bookRecords,
  derivedRecords,
  earlyRecords,
  jobRecords,
  partRecords,
  pinRecords,
  stepOfId,
  versionRecords,
} from '@wordmill/contracts';
import type { Clock } from '@wordmill/kernel';
import {
  type Blobs,
  type Write,
  type Collection,
  DERIVED_BLOB_LIFE_MS,
  put,
  remove,
  type Store,
  type Stored,
} from '@wordmill/platform';
import { deletedRecords } from '../catalogue/deleted-books';

const BATCH = 200;

/** What a sweep of the records found out about the blobs, by hash. */
export interface Marks {
  /** Those that a record still refers to. */
  readonly inUse: Set<string>;
  /** Those whose record has just been deleted, each with the time since when nothing has needed it. */
  readonly released: Map<string, number>;
  /** Whether a later sweep has work to do. */
  unfinished: boolean;
}

type Timing = Readonly<{ clock: Clock; began: number; graceMs: number }>;

/** The embedded store answers without waiting, so a long walk has to let other work in. */
async function* walk<T>(store: Store, collection: Collection<T>): AsyncGenerator<Stored<T>> {
  let seen = 0;
  for await (const record of store.all(collection)) {
    yield record;
    if (++seen % BATCH === 0) await nextTurn();
  }
}

/** Commits changes that have nothing to do with one another, and says whether all went through. */
async function commitEach(store: Store, changes: readonly Write[], marks: Marks): Promise<boolean> {
  let isComplete = true;
  for (let at = 0; at < changes.length; at += BATCH) {
    if (!(await store.commit(...changes.slice(at, at + BATCH)))) isComplete = false;
  }
  marks.unfinished ||= !isComplete;
  return isComplete;
}

/** Gives the drafts that the jobs' uploads arrived as. */
async function sweepJobs(store: Store, marks: Marks): Promise<Set<string | undefined>> {
  const jobs = new Map<string, boolean>();
  const drafts = new Set<string | undefined>();
  for await (const { id, value } of walk(store, jobRecords)) {
    jobs.set(id, true);
    drafts.add(value.draft);
    const { upload, correction, decoded, plan } = value;
    for (const blob of [upload, correction, decoded?.text, plan?.prepared.text, plan?.prepared.structure]) {
      if (blob) marks.inUse.add(blob.hash);
    }
  }
  const leftOver: Write[] = [];
  for await (const { id, revision, value } of walk(store, partRecords)) {
    const { job } = stepOfId(id);
    if (!jobs.has(job)) jobs.set(job, (await store.get(jobRecords, job)) !== undefined);
    if (!jobs.get(job)) leftOver.push(remove(partRecords, id, revision));
    else if ('blob' in value) marks.inUse.add(value.blob.hash);
  }
  await commitEach(store, leftOver, marks);
  return drafts;
}

/** What was counted of an upload is kept while it arrives, and then for as long as its job lasts. */
async function sweepEarlyParts(store: Store, marks: Marks, isWanted: (draft: string) => boolean): Promise<void> {
  const leftOver: Write[] = [];
  for await (const { id, revision, value } of walk(store, earlyRecords)) {
    if (!isWanted(id.split('/')[0]!)) leftOver.push(remove(earlyRecords, id, revision));
    else if (value.part) marks.inUse.add(value.part.hash);
    marks.unfinished = true;
  }
  await commitEach(store, leftOver, marks);
}

async function versionsInUse(store: Store, marks: Marks, now: number): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { value } of walk(store, bookRecords)) if (value.current) ids.add(value.current.version);
  const expired: Write[] = [];
  for await (const { id, revision, value } of walk(store, deletedRecords)) {
    if (value.keptUntil > now) ids.add(value.current.version);
    else expired.push(remove(deletedRecords, id, revision));
  }
  await commitEach(store, expired, marks);
  for await (const { value } of walk(store, pinRecords)) for (const id of value.versions) ids.add(id);
  return ids;
}

/**
 * A version is marked when nothing points to it, and deleted by a later sweep if the mark has stood since before that
 * sweep began. Whoever points to a marked version clears the mark in the same commit (`keepAlive`).
 */
async function sweepVersions(store: Store, marks: Marks, { clock, began, graceMs }: Timing): Promise<Set<string>> {
  const used = await versionsInUse(store, marks, began);
  const [marking, deleting]: [Write[], Write[]] = [[], []];
  const released = new Map<string, number>();
  for await (const { id, revision, value } of walk(store, versionRecords)) {
    const { version, unusedSince, keptUntil = 0 } = value;
    if (version.excerpt && keptUntil > began && used.has(version.excerpt.of)) used.add(id);
    if (!used.has(id) && unusedSince !== undefined && unusedSince + graceMs <= began) {
      deleting.push(remove(versionRecords, id, revision));
      for (const { hash } of blobsOfVersion(version)) released.set(hash, unusedSince);
      continue;
    }
    for (const { hash } of blobsOfVersion(version)) marks.inUse.add(hash);
    marks.unfinished ||= !used.has(id);
    const mark = used.has(id) ? undefined : (unusedSince ?? clock.now());
    if (mark !== unusedSince) marking.push(put(versionRecords, id, { ...value, unusedSince: mark }, revision));
  }
  await commitEach(store, marking, marks);
  const areGone = await commitEach(store, deleting, marks);
  for (const [hash, since] of released) {
    if (areGone) marks.released.set(hash, since);
    else marks.inUse.add(hash);
  }
  return used;
}

async function sweepDerived(
  store: Store,
  marks: Marks,
  used: ReadonlySet<string>,
  { clock, graceMs }: Timing,
): Promise<void> {
  const changes: Write[] = [];
  for await (const { id, revision, value } of walk(store, derivedRecords)) {
    const unsure = value.versions.filter((version) => !used.has(version));
    const isOrphan = unsure.length > 0 && (await store.getMany(versionRecords, unsure)).includes(undefined);
    if (isOrphan || clock.now() - value.madeAt > DERIVED_BLOB_LIFE_MS) {
      changes.push(remove(derivedRecords, id, revision));
      marks.released.set(value.blob.hash, clock.now() - graceMs);
    } else {
      marks.inUse.add(value.blob.hash);
    }
  }
  await commitEach(store, changes, marks);
}

/** Deletes the records that nothing needs, and gives the blobs that the others refer to. */
export async function sweepRecords(store: Store, blobs: Blobs, clock: Clock, graceMs: number): Promise<Marks> {
  const timing = { clock, began: clock.now(), graceMs };
  const marks: Marks = { inUse: new Set(), released: new Map(), unfinished: false };
  // Jobs first: a job hands its blobs on to a version, so one that ends during the walk is seen in one or the other.
  const drafts = await sweepJobs(store, marks);
  await sweepEarlyParts(store, marks, (draft) => drafts.has(draft) || existsSync(blobs.draftPath(draft) ?? ''));
  await sweepDerived(store, marks, await sweepVersions(store, marks, timing), timing);
  return marks;
}
