import { isIP } from 'node:net';
import { Problem } from '@wordmill/contracts';
import { createClient, ErrorReply } from 'redis';
import type { Log } from '../observe/log';
import { errorMessage, storageFull, unavailable, withDeadline } from '../outage';
import type { CacheEntry, IdRange, Row, RowWrite, StoreBackend } from './backend';
import { scripts } from './redis-scripts';
import { TurnBatch } from './turn-batch';

// Under a call's time-out, so that the caller learns that it was the store.
const COMMAND_TIMEOUT_MS = 2500;
// Commands pile up while Redis is frozen; past this many they fail at once.
const MOST_COMMANDS_WAITING = 50_000;

type CacheRead = Readonly<{ collection: string; ids: readonly string[]; key: string }>;
type Cached = (string | undefined | null)[];

function clientFor(url: string) {
  const { protocol, hostname } = new URL(url);
  // Node names the host to a TLS server only when told to, and a server with many names behind one address needs it.
  const naming = protocol === 'rediss:' &&
    !isIP(hostname.replace(/[[\]]/g, '')) && { tls: true as const, servername: hostname };
  return createClient({
    url,
    scripts,
    disableOfflineQueue: true,
    commandsQueueMaxLength: MOST_COMMANDS_WAITING,
    // The client's own time-out ends once a command is written, so it misses a frozen server.
    commandOptions: { timeout: undefined },
    socket: { ...naming, reconnectStrategy: (retries) => Math.min(50 * 2 ** retries, 1000) },
  });
}

function problemOf(error: unknown, awayBecause: unknown): Problem {
  if (error instanceof Problem) return error;
  const message = errorMessage(error);
  if (/\bOOM\b/.test(message)) return storageFull('store', 'Redis has reached its memory limit.');
  if (/\bMISCONF\b/.test(message)) return storageFull('store', 'Redis cannot write to its disk.');
  const refusal = [error, awayBecause].find((cause) => cause instanceof ErrorReply);
  return unavailable('store', refusal ? `refused: ${errorMessage(refusal).replace(/\.$/, '')}` : 'cannot be reached');
}

/** The store of the distributed mode. */
export class RedisBackend implements StoreBackend {
  // A command costs both sides more than the reading that it does.
  private readonly cacheReads = new TurnBatch((reads: readonly CacheRead[]) => this.readCache(reads));
  /** The client's last error, while it is not connected. */
  private awayBecause: unknown;

  private constructor(
    private readonly client: ReturnType<typeof clientFor>,
    private readonly namespace: string,
  ) {}

  /** Resolves after the first attempt to connect, whichever way it went; the client keeps trying. */
  static async open(url: string, namespace: string, log: Pick<Log, 'info' | 'warn'>): Promise<RedisBackend> {
    const client = clientFor(url);
    const backend = new RedisBackend(client, namespace);
    client.on('error', (error) => {
      // Redis's own refusal, such as a wrong password, is news even if it was away before for another reason.
      const isNews =
        !backend.awayBecause || (error instanceof ErrorReply && !(backend.awayBecause instanceof ErrorReply));
      if (!isNews) return;
      log.warn(`Redis is away, and will be tried again: ${errorMessage(error)}`);
      backend.awayBecause = error;
    });
    client.on('ready', () => {
      if (backend.awayBecause) log.info('Redis is back');
      backend.awayBecause = undefined;
    });
    const attempted = new Promise((resolve) => client.once('ready', resolve).once('error', resolve));
    client.connect().catch(() => undefined);
    await withDeadline(attempted, COMMAND_TIMEOUT_MS, 'store').catch(() => undefined);
    return backend;
  }

  async read(collection: string, ids: readonly string[]): Promise<(Row | undefined)[]> {
    const rows = await this.run(this.client.readRows([this.namespace, collection, ...ids]));
    return (rows as (string | null)[][]).map(([revision, data], i) =>
      revision && data ? { id: ids[i]!, revision, data } : undefined,
    );
  }

  async list(collection: string, { from, to }: IdRange, limit: number): Promise<Row[]> {
    const rows = await this.run(this.client.listRows([this.namespace, collection, from, to, String(limit)]));
    return (rows as [string, string, string][]).map(([id, revision, data]) => ({ id, revision, data }));
  }

  count(collection: string, { from, to }: IdRange): Promise<number> {
    return this.run(this.client.zLexCount(`${this.namespace}:ids:${collection}`, `[${from}`, `(${to}`));
  }

  async commit(changes: readonly RowWrite[]): Promise<boolean> {
    const values = changes.flatMap((c) => [c.action, c.collection, c.id, c.expected, c.revision, c.tag, c.data]);
    return (await this.run(this.client.commitRows([this.namespace, ...values]))) === 1;
  }

  async cache(entries: readonly CacheEntry[], ttlMs: number): Promise<void> {
    const values = entries.flatMap(({ tag, key, value }) => [`${tag}:${key}`, value]);
    await this.run(this.client.writeCache([this.namespace, String(ttlMs), ...values]));
  }

  cachedThrough(collection: string, ids: readonly string[], key: string): Promise<Cached> {
    return this.cacheReads.ask({ collection, ids, key });
  }

  // By INFO, since hosted servers forbid CONFIG.
  async risks(): Promise<string[]> {
    const info = await this.run(this.client.info());
    return [
      ...(/^aof_enabled:0/m.test(info) ? ['Redis keeps no append-only file, so a restart loses recent changes.'] : []),
      ...(/^maxmemory_policy:allkeys/m.test(info) ? ['When it is full, Redis evicts books and games.'] : []),
    ];
  }

  async ping(): Promise<void> {
    await this.run(this.client.ping());
  }

  close(): Promise<void> {
    if (this.client.isOpen) this.client.destroy();
    return Promise.resolve();
  }

  private async readCache(reads: readonly CacheRead[]): Promise<Cached[]> {
    const pairs = [this.namespace];
    for (const { collection, ids, key } of reads) for (const id of ids) pairs.push(`${collection}:${id}`, key);
    const found = await this.run(this.client.readCache(pairs));
    const values = found.map((value) => (typeof value === 'string' ? value : value === 1 ? undefined : null));
    let taken = 0;
    return reads.map(({ ids }) => values.slice(taken, (taken += ids.length)));
  }

  private run<T>(command: Promise<T>): Promise<T> {
    return withDeadline(command, COMMAND_TIMEOUT_MS, 'store').catch((error: unknown) => {
      throw problemOf(error, this.awayBecause);
    });
  }
}
