import { existsSync } from 'node:fs';
import { type Blobs, openBlobs } from '../blobs';
import { errorMessage } from '../outage';
import { StartupError } from '../settings/environment';
import type { Settings } from '../settings/settings';
import type { StoreBackend } from '../store/backend';
import { Store } from '../store/store';
import { prepareDataFolder, storeFile } from './data-folder';

/** What an installation keeps, whether or not its services are running. */
export interface Storage {
  readonly store: Store;
  readonly blobs: Blobs;
  /** Where it is, in words and with no password. */
  readonly place: string;
  /** How the store's own settings could lose what it has acknowledged. */
  risks(): Promise<string[]>;
  close(): Promise<void>;
}

async function openRedis(url: string, namespace: string): Promise<StoreBackend> {
  const { RedisBackend } = await import('../store/redis-backend');
  const backend = await RedisBackend.open(url, namespace, { info: () => undefined, warn: () => undefined });
  await backend.ping().catch(async (error: unknown) => {
    await backend.close();
    throw new StartupError(`Redis does not answer at ${new URL(url).host} (REDIS_URL). ${errorMessage(error)}`);
  });
  return backend;
}

async function openSqlite(folder: string, create: boolean): Promise<StoreBackend> {
  if (!create && !existsSync(storeFile(folder))) {
    throw new StartupError(`${folder} holds no library. Name its folder with --data, or set REDIS_URL.`);
  }
  prepareDataFolder(folder);
  const { SqliteBackend } = await import('../store/sqlite-backend');
  return new SqliteBackend(storeFile(folder));
}

/** Opens Redis if the settings name it, and else the data folder's own store, which is made only with `create`. */
export async function openStorage(settings: Settings, { create }: { readonly create: boolean }): Promise<Storage> {
  const { REDIS_URL, S3_URL, WORDMILL_DATA, WORDMILL_NAMESPACE } = settings;
  const blobs = await openBlobs(settings);
  const backend = await (REDIS_URL ? openRedis(REDIS_URL, WORDMILL_NAMESPACE) : openSqlite(WORDMILL_DATA, create));
  const places = [
    REDIS_URL ? `Redis at ${new URL(REDIS_URL).host}` : WORDMILL_DATA,
    S3_URL ? `S3 at ${new URL(S3_URL).host}` : WORDMILL_DATA,
  ];
  return {
    store: new Store(backend),
    blobs,
    place: [...new Set(places)].join(' and '),
    risks: async () => (await backend.risks?.()) ?? [],
    close: () => backend.close(),
  };
}

/** Connects to RabbitMQ and leaves again. It throws with the broker's or the network's own words. */
export async function reachBroker(url: string): Promise<void> {
  const { connect } = await import('amqplib');
  await (await connect(url, { timeout: 5000 })).close();
}
