import {
  type Environment,
  flag,
  isLoopback,
  listOf,
  readEnvironment,
  readSettings,
  StartupError,
  wholeNumber,
  wholeNumberOrOff,
} from '@wordmill/platform';
import { z } from 'zod';

const origin = z
  .url({ protocol: /^https?$/, error: 'must be origins such as https://example.org, separated by commas' })
  .transform((url) => new URL(url).origin);

const shape = {
  PORT: wholeNumber(0, 65_535).default(3000),
  WORDMILL_API_KEY: z
    .string()
    .regex(/^[ -~]+$/, 'must be printable ASCII, so that it fits in a header')
    .optional(),
  WORDMILL_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://192.168.1.20:3000' })
    .transform((url) => new URL(url))
    .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ''))
    .optional(),
  // Inside a container the gateway listens everywhere, and what counts is where the outside finds its port.
  WORDMILL_PUBLISHED_AT: z
    .string()
    .regex(/^.+:\d+$/, 'must be an address and a port, such as 127.0.0.1:3000')
    .transform((place) => ({ host: place.replace(/:\d+$|[[\]]/g, ''), port: Number(/\d+$/.exec(place)) }))
    .optional(),
  WORDMILL_OPEN: flag,
  WORDMILL_RATE_LIMIT: wholeNumberOrOff(1, 1e9).default(30_000),
  WORDMILL_CORS_ORIGINS: listOf(origin),
  WORDMILL_ALLOWED_HOSTS: listOf(z.hostname('must be host names without ports, separated by commas').toLowerCase()),
  WORDMILL_TRUST_PROXY: listOf(
    z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must be addresses or CIDR ranges, separated by commas'),
  ),
  WORDMILL_MAX_STREAMS: wholeNumber(1, 1e6).default(5000),
  WORDMILL_CLIENT_SHARE_MB: wholeNumber(1, 1e6).default(256),
};

/** Where the gateway listens, and whom it lets in. */
export type HttpSettings = Readonly<z.output<z.ZodObject<typeof shape>>>;
export const HttpSettings = Symbol('HttpSettings');

/** Reads the settings, and refuses to open an unguarded gateway to the network by accident. */
export function readHttpSettings(environment: Environment): HttpSettings {
  const settings = readEnvironment(shape, environment);
  const published = settings.WORDMILL_PUBLISHED_AT?.host;
  const host = published ?? readSettings(environment).HOST;
  if (!isLoopback(host) && settings.WORDMILL_API_KEY === undefined && !settings.WORDMILL_OPEN) {
    throw new StartupError(
      `${published ? 'Publishing on ' : 'HOST='}${host} would let anyone on the network in. Set WORDMILL_API_KEY, or WORDMILL_OPEN=true if that is meant.`,
    );
  }
  return settings;
}
