import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { HttpSettings } from './http-settings';

/** An invitation made at `localhost` opens on no other device, so a family needs these. */
function networkAddresses(port: number): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `On this network, for phones: http://${address}:${port}`);
}

const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';

function urlOf({ host, port }: { host: string; port: number }): string {
  return `http://${isEverywhere(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** What a person who has just started the server needs: its address, and something to try. */
export function welcome(host: string, port: number, settings: HttpSettings): string {
  const { WORDMILL_API_KEY, WORDMILL_PUBLIC_URL, WORDMILL_PUBLISHED_AT } = settings;
  const own = urlOf(WORDMILL_PUBLISHED_AT ?? { host, port });
  const address = WORDMILL_PUBLIC_URL ?? own;
  const key = WORDMILL_API_KEY === undefined ? '' : ' -H "Authorization: Bearer $WORDMILL_API_KEY"';
  // A container's own addresses lead nowhere from outside it.
  const nearby = isEverywhere(host) && !WORDMILL_PUBLISHED_AT ? networkAddresses(port) : [];
  return [
    `Wordmill is at ${address}`,
    ...(WORDMILL_PUBLIC_URL ? [`It listens at ${own}`] : nearby),
    'Open it in a browser, or give it a book:',
    `  curl${key} -T book.txt "${address}/v1/books/book.txt?wait=60"`,
  ].join('\n');
}
