/** A record as a backend keeps it. */
export interface Row {
  readonly id: string;
  readonly revision: string;
  readonly data: string;
}

/** One part of an atomic commit. */
export interface RowWrite {
  readonly collection: string;
  readonly id: string;
  /** The revision that must still be current: `''` for no record, `'*'` for any or none. */
  readonly expected: string;
  readonly action: 'put' | 'remove' | 'check';
  readonly revision: string;
  readonly data: string;
  /** `''` for none. */
  readonly tag: string;
}

/** Ids from `from` (included) up to `to` (left out), in the order of their UTF-8 bytes. */
export interface IdRange {
  readonly from: string;
  readonly to: string;
}

/** A cached value, kept under a record's tag. */
export interface CacheEntry {
  readonly tag: string;
  readonly key: string;
  readonly value: string;
}

/** Keeps records durably, and a cache that may forget. It throws `service-unavailable` or `storage-full`. */
export interface StoreBackend {
  read(collection: string, ids: readonly string[]): Promise<(Row | undefined)[]>;
  list(collection: string, range: IdRange, limit: number): Promise<Row[]>;
  count(collection: string, range: IdRange): Promise<number>;
  /** Makes all the changes, or none if any `expected` is out of date. */
  commit(changes: readonly RowWrite[]): Promise<boolean>;

  cache(entries: readonly CacheEntry[], ttlMs: number): Promise<void>;
  /** For each record: `null` if it is missing or has no tag, else the value cached under its tag and `key`, if any. */
  cachedThrough(collection: string, ids: readonly string[], key: string): Promise<(string | undefined | null)[]>;

  /** Sentences about settings of its server that could lose records. */
  risks?(): Promise<string[]>;
  ping(): Promise<void>;
  close(): Promise<void>;
}
