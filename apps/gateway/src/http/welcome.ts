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

/** What a person who has just started the server needs: its address, and something to try. */
export function welcome(host: string, port: number, { WORDMILL_API_KEY, WORDMILL_PUBLIC_URL }: HttpSettings): string {
  const isEverywhere = host === '0.0.0.0' || host === '::';
  const name = isEverywhere ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  const own = `http://${name}:${port}`;
  const address = WORDMILL_PUBLIC_URL ?? own;
  const key = WORDMILL_API_KEY === undefined ? '' : ' -H "Authorization: Bearer $WORDMILL_API_KEY"';
  const others = WORDMILL_PUBLIC_URL ? [`It listens at ${own}`] : isEverywhere ? networkAddresses(port) : [];
  return [
    `Wordmill is at ${address}`,
    ...others,
    'Open it in a browser, or give it a book:',
    `  curl${key} -T book.txt "${address}/v1/books/book.txt?wait=60"`,
  ].join('\n');
}
