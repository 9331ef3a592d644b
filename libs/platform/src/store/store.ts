import { setTimeout as sleep } from 'node:timers/promises';
import { unavailable } from '../outage';
import type { CacheEntry, IdRange, Row, StoreBackend } from './backend';
import { type Write, put } from './writes';
import { type Collection, decodeRecord } from './collection';

const PAGE = 200;
const MOST_ATTEMPTS = 40;

/** A record as it was read. Its `revision` goes back with a change to it. */
export interface Stored<T> {
  readonly id: string;
  readonly revision: string;
  readonly value: T;
}

/** Which records to list. */
export interface Selection {
  readonly prefix?: string;
  /** Only ids after this one. */
  readonly after?: string;
  /** Only ids before this one. */
  readonly before?: string;
}

function rangeOf({ prefix = '', after, before }: Selection): IdRange {
  const next = after === undefined ? '' : `${after}\u0001`;
  const from = Buffer.compare(Buffer.from(next), Buffer.from(prefix)) > 0 ? next : prefix;
  return { from, to: before ?? `${prefix}\u{10FFFF}\u{10FFFF}` };
}

function decode<T>(collection: Collection<T>, { id, revision, data }: Row): Stored<T> {
  return { id, revision, value: decodeRecord(collection, data) };
}

/**
 * Runs a read-change-commit step until its commit goes through. The step gives `'stale'` when it lost a race.
 */
export async function retryWhileStale<T>(step: () => Promise<T | 'stale'>): Promise<T> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const result = await step();
    if (result !== 'stale') return result;
    if (attempt > 0) await sleep(Math.random() * attempt * 5);
  }
  throw unavailable('store', 'is too busy with other changes to the same record');
}

/** The truth: versioned records, changed by compare-and-set. Ids hold no NUL and sort by code point. */
export class Store {
  constructor(private readonly backend: StoreBackend) {}

  async get<T>(collection: Collection<T>, id: string): Promise<Stored<T> | undefined> {
    return (await this.getMany(collection, [id]))[0];
  }

  /** Several records as they were at one moment. */
  async getMany<T>(collection: Collection<T>, ids: readonly string[]): Promise<(Stored<T> | undefined)[]> {
    return (await this.backend.read(collection.name, ids)).map((row) => row && decode(collection, row));
  }

  /** One page, in the order of ids. */
  async list<T>(collection: Collection<T>, selection: Selection & { readonly limit: number }): Promise<Stored<T>[]> {
    const rows = await this.backend.list(collection.name, rangeOf(selection), selection.limit);
    return rows.map((row) => decode(collection, row));
  }

  /** Every record selected, read a page at a time. */
  async *all<T>(collection: Collection<T>, selection: Selection = {}): AsyncGenerator<Stored<T>> {
    for (let last = selection.after; ;) {
      const page = await this.list(collection, { ...selection, after: last, limit: PAGE });
      yield* page;
      if (page.length < PAGE) return;
      last = page.at(-1)!.id;
    }
  }

  count<T>(collection: Collection<T>, selection: Selection = {}): Promise<number> {
    return this.backend.count(collection.name, rangeOf(selection));
  }

  /**
   * Makes all the changes durably, or none (`false`) if a record is no longer as expected. If it throws, the changes
   * may or may not have been made.
   */
  commit(...changes: readonly Write[]): Promise<boolean> {
    return this.backend.commit(changes);
  }

  /** Changes one record, trying again after a race. `edit` gives `undefined` to leave it be. Gives the final value. */
  update<T>(
    collection: Collection<T>,
    id: string,
    edit: (value: T | undefined) => T | undefined,
  ): Promise<T | undefined> {
    return retryWhileStale(async () => {
      const before = await this.get(collection, id);
      const value = edit(before?.value);
      if (value === undefined) return { value: before?.value };
      return (await this.commit(put(collection, id, value, before?.revision))) ? { value } : 'stale';
    }).then(({ value }) => value);
  }

  /** Caches values for a time. They may be forgotten sooner. */
  cache(entries: readonly CacheEntry[], ttlMs: number): Promise<void> {
    return this.backend.cache(entries, ttlMs);
  }

  /**
   * Follows each record's tag to the cache, in one round trip: the value cached under the tag and `key`, `undefined`
   * if there is none, or `null` if the record is missing or has no tag.
   */
  cachedThrough<T>(
    collection: Collection<T>,
    ids: readonly string[],
    key: string,
  ): Promise<(string | undefined | null)[]> {
    return this.backend.cachedThrough(collection.name, ids, key);
  }

  /** Throws unless the store answers. */
  ping(): Promise<void> {
    return this.backend.ping();
  }
}
