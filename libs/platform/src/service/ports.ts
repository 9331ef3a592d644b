import type { Clock } from '@wordmill/kernel';
import { type Blobs, openBlobs } from '../blobs';
import { InProcessTransport } from '../bus/in-process-transport';
import type { Transport } from '../bus/transport';
import type { Log } from '../observe/log';
import { StartupError } from '../settings/environment';
import type { Settings } from '../settings/settings';
import type { StoreBackend } from '../store/backend';
import { lockDataFolder, prepareDataFolder, storeFile } from './data-folder';

/** The adapters through which a process reaches the outside. */
export interface Ports {
  readonly transport: Transport;
  readonly backend: StoreBackend;
  readonly blobs: Blobs;
  close(): Promise<void>;
}

export type OpenPorts = (settings: Settings, log: Log, clock: Clock) => Promise<Ports>;

// Each mode loads its adapters when it opens, so that neither pays for the other's packages.

/** No broker, and SQLite in the data folder. */
export const embeddedPorts: OpenPorts = async (settings, log, clock) => {
  prepareDataFolder(settings.WORDMILL_DATA);
  const unlock = await lockDataFolder(settings.WORDMILL_DATA);
  const { SqliteBackend } = await import('../store/sqlite-backend');
  const backend = new SqliteBackend(storeFile(settings.WORDMILL_DATA), clock);
  const transport = new InProcessTransport();
  const close = async (): Promise<void> => {
    await transport.close();
    await backend.close();
    unlock();
  };
  return { transport, backend, blobs: await openBlobs(settings, (message) => log.warn(message)), close };
};

/** RabbitMQ and Redis. Neither has to be up yet. */
export const distributedPorts: OpenPorts = async (settings, log) => {
  const { AMQP_URL, REDIS_URL, WORDMILL_NAMESPACE } = settings;
  if (!AMQP_URL || !REDIS_URL) {
    const missing = [!AMQP_URL && 'AMQP_URL', !REDIS_URL && 'REDIS_URL'].filter(Boolean).join(' and ');
    throw new StartupError(`A service on its own needs ${missing}. "wordmill serve" runs all five without a broker.`);
  }
  if (!settings.S3_URL) prepareDataFolder(settings.WORDMILL_DATA);
  const { RabbitTransport } = await import('../bus/rabbit/rabbit-transport');
  const { RedisBackend } = await import('../store/redis-backend');
  const [transport, backend] = await Promise.all([
    RabbitTransport.open(AMQP_URL, WORDMILL_NAMESPACE, log),
    RedisBackend.open(REDIS_URL, WORDMILL_NAMESPACE, log),
  ]);
  const close = async (): Promise<void> => {
    await transport.close();
    await backend.close();
  };
  return { transport, backend, blobs: await openBlobs(settings, (message) => log.warn(message)), close };
};
