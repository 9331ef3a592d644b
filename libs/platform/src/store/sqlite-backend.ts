import { type Clock, systemClock } from '@wordmill/kernel';
import Database from 'libsql';
import { errorCode, errorMessage, newerFormat, storageFull, unavailable } from '../outage';
import type { CacheEntry, IdRange, Row, RowWrite, StoreBackend } from './backend';
import { TurnBatch } from './turn-batch';

const SCHEMA_VERSION = 1;
const CACHE_ENTRIES = 100_000;
const JOURNAL_LINGERS_MS = 5000;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS records (
    collection TEXT NOT NULL, id TEXT NOT NULL, revision TEXT NOT NULL, tag TEXT NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (collection, id)
  );
  PRAGMA user_version = ${SCHEMA_VERSION};`;

const ONE = 'FROM records WHERE collection = ? AND id = ?';
const RANGE = 'FROM records WHERE collection = ? AND id >= ? AND id < ?';

const QUERIES = {
  read: `SELECT revision, data ${ONE}`,
  head: `SELECT revision, tag ${ONE}`,
  remove: `DELETE ${ONE}`,
  put: 'INSERT OR REPLACE INTO records (collection, id, revision, tag, data) VALUES (?, ?, ?, ?, ?)',
  list: `SELECT json_group_array(json_array(id, revision, data)) FROM (SELECT * ${RANGE} ORDER BY id LIMIT ?)`,
  count: `SELECT count(*) ${RANGE}`,
} as const;

/** The store of the one-process mode: a SQLite file, and a cache in memory that only this process sees. */
export class SqliteBackend implements StoreBackend {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly cached = new Map<string, { value: string; expires: number }>();
  /** Tags that have been read. Another process, such as a restore, only adds records, so none here goes stale. */
  private readonly tags = new Map<string, string>();
  // Commits that arrive together share a transaction, and so the wait for the disk.
  private readonly commits = new TurnBatch((all: readonly (readonly RowWrite[])[]) =>
    this.run(() => this.transact(all)),
  );
  private journalTimer: NodeJS.Timeout | undefined;

  constructor(
    file: string,
    private readonly clock: Clock = systemClock,
  ) {
    this.database = new Database(file);
    const [version] = this.database.prepare('PRAGMA user_version').raw().get() as [number];
    if (version > SCHEMA_VERSION) throw newerFormat(file, version, SCHEMA_VERSION);
    // `secure_delete` overwrites what is deleted, so that a removed book leaves no words behind.
    this.database.exec(
      'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;',
    );
    // On macOS a plain fsync leaves the data in the drive's own cache. Elsewhere this changes nothing.
    this.database.exec('PRAGMA fullfsync = ON');
    if (version < SCHEMA_VERSION) this.database.exec(SCHEMA);
  }

  read(collection: string, ids: readonly string[]): Promise<(Row | undefined)[]> {
    return this.run(() =>
      ids.map((id) => {
        const row = this.first('read', collection, id);
        return row && { id, revision: row[0], data: row[1] };
      }),
    );
  }

  list(collection: string, { from, to }: IdRange, limit: number): Promise<Row[]> {
    return this.run(() => {
      // One JSON value, because libsql frees the native cursor of `all` only when the collector gets to it.
      const rows = JSON.parse(this.first('list', collection, from, to, limit)![0]) as [string, string, string][];
      return rows.map(([id, revision, data]) => ({ id, revision, data }));
    });
  }

  count(collection: string, { from, to }: IdRange): Promise<number> {
    return this.run(() => Number(this.first('count', collection, from, to)![0]));
  }

  commit(changes: readonly RowWrite[]): Promise<boolean> {
    return this.commits.ask(changes);
  }

  cache(entries: readonly CacheEntry[], ttlMs: number): Promise<void> {
    const expires = this.clock.now() + ttlMs;
    for (const { tag, key, value } of entries) {
      this.cached.delete(`${tag}:${key}`);
      this.cached.set(`${tag}:${key}`, { value, expires });
    }
    // A map keeps the order of writing, so the oldest go first.
    for (const [key, entry] of this.cached) {
      if (this.cached.size <= CACHE_ENTRIES && entry.expires > this.clock.now()) break;
      this.cached.delete(key);
    }
    return Promise.resolve();
  }

  cachedThrough(collection: string, ids: readonly string[], key: string): Promise<(string | undefined | null)[]> {
    return this.run(() =>
      ids.map((id) => {
        const tag = this.tags.get(`${collection}:${id}`) ?? this.readTag(collection, id);
        if (!tag) return null;
        const entry = this.cached.get(`${tag}:${key}`);
        return entry && entry.expires > this.clock.now() ? entry.value : undefined;
      }),
    );
  }

  async ping(): Promise<void> {
    await this.read('', ['']);
  }

  async close(): Promise<void> {
    await this.commits.settled();
    await this.emptyJournal();
    this.database.close();
  }

  private transact(commits: readonly (readonly RowWrite[])[]): boolean[] {
    this.database.exec('BEGIN IMMEDIATE');
    try {
      const made = commits.map((changes) => this.apply(changes));
      this.database.exec('COMMIT');
      return made;
    } finally {
      if (this.database.inTransaction) this.database.exec('ROLLBACK');
    }
  }

  private apply(changes: readonly RowWrite[]): boolean {
    if (!changes.every((change) => this.isCurrent(change))) return false;
    for (const { action, collection, id, revision, tag, data } of changes) {
      this.tags.delete(`${collection}:${id}`);
      if (action === 'put') this.statement('put').run([collection, id, revision, tag, data]);
      if (action === 'remove') {
        this.statement('remove').run([collection, id]);
        this.journalTimer ??= setTimeout(() => void this.emptyJournal(), JOURNAL_LINGERS_MS).unref();
      }
    }
    return true;
  }

  /** Moves the journal into the main file, which drops the last copy of what was deleted. */
  private async emptyJournal(): Promise<void> {
    clearTimeout(this.journalTimer);
    this.journalTimer = undefined;
    // On a full disk this fails, and the journal stays as it is.
    await this.run(() => this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)')).catch(() => undefined);
  }

  private readTag(collection: string, id: string): string | undefined {
    const tag = this.first('head', collection, id)?.[1];
    if (tag) this.tags.set(`${collection}:${id}`, tag);
    return tag;
  }

  private isCurrent({ collection, id, expected }: RowWrite): boolean {
    return expected === '*' || (this.first('head', collection, id)?.[0] ?? '') === expected;
  }

  private first(query: keyof typeof QUERIES, ...values: readonly (string | number)[]): [string, string] | undefined {
    return this.statement(query).get(values) as [string, string] | undefined;
  }

  private statement(query: keyof typeof QUERIES): Database.Statement {
    let statement = this.statements.get(query);
    if (!statement) {
      statement = this.database.prepare(QUERIES[query]);
      if (QUERIES[query].startsWith('SELECT')) statement.raw();
      this.statements.set(query, statement);
    }
    return statement;
  }

  private run<T>(work: () => T): Promise<T> {
    try {
      return Promise.resolve(work());
    } catch (error) {
      return Promise.reject(
        errorCode(error) === 'SQLITE_FULL'
          ? storageFull('store', 'The disk that holds the store is full.')
          : unavailable('store', `failed: ${errorMessage(error)}`),
      );
    }
  }
}
