import { join } from 'node:path';
import { findRabbit, PrivateRabbit } from './rabbit';
import { findRedis, PrivateRedis } from './redis';

/** RabbitMQ and Redis, as the services are told of them. */
export interface ServerUrls {
  readonly AMQP_URL: string;
  readonly REDIS_URL: string;
}

export const HOW_TO_GET_SERVERS =
  'Install them (Debian: apt-get install rabbitmq-server redis-server; macOS: brew install rabbitmq redis), ' +
  'or set AMQP_URL and REDIS_URL.';

/** The servers that are neither named in the environment nor installed. */
export function missingServers(): string[] {
  return [
    ...(process.env['AMQP_URL'] || findRabbit() ? [] : ['RabbitMQ']),
    ...(process.env['REDIS_URL'] || findRedis() ? [] : ['Redis']),
  ];
}

/** Uses the servers named in the environment, and starts private ones in `folder` for the rest. */
export async function startServers(folder: string): Promise<{ urls: ServerUrls; stop: () => Promise<void> }> {
  const { AMQP_URL, REDIS_URL } = process.env;
  const [rabbit, redis] = await Promise.all([
    AMQP_URL ? undefined : PrivateRabbit.start(join(folder, 'rabbitmq')),
    REDIS_URL ? undefined : PrivateRedis.start(join(folder, 'redis')),
  ]);
  return {
    urls: { AMQP_URL: rabbit?.url ?? AMQP_URL!, REDIS_URL: redis?.url ?? REDIS_URL! },
    stop: async () => {
      await Promise.all([rabbit?.stop(), redis?.stop()]);
    },
  };
}
