import { isIPv4 } from 'node:net';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { type Environment, readEnvironment, wholeNumber } from './environment';

const url = (scheme: string): z.ZodOptional<z.ZodURL> =>
  z.url({ protocol: new RegExp(`^${scheme}s?$`), error: `must be a URL that begins with ${scheme}://` }).optional();

const shape = {
  HOST: z.string().default('127.0.0.1'),
  AMQP_URL: url('amqp'),
  REDIS_URL: url('redis'),
  S3_URL: url('http'),
  WORDMILL_DATA: z
    .string()
    .default(envPaths('wordmill', { suffix: '' }).data)
    .transform((folder) => resolve(folder)),
  WORDMILL_NAMESPACE: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'must be up to 64 letters, digits, hyphens and underscores')
    .default('wordmill'),
  WORDMILL_THREADS: wholeNumber(1, 256).default(availableParallelism()),
  WORDMILL_HEALTH_PORT: wholeNumber(0, 65_535).optional(),
  WORDMILL_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  WORDMILL_LOG_FORMAT: z.enum(['json', 'text']).optional(),
};

/** The settings that every service shares. A feature reads its own with `provideSettings`. */
export type Settings = Readonly<z.output<z.ZodObject<typeof shape>>>;
export const Settings = Symbol('Settings');

export function readSettings(environment: Environment): Settings {
  return readEnvironment(shape, environment);
}

/** Whether a host's name or address reaches this machine alone. */
export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));
}
