import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** An invitation made at `localhost` opens on no other device, so a family needs these. */
function networkAddresses(port: number): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `On this network, for phones: http://${address}:${port}`);
}

/** What a person who has just started the server needs: its address, and something to try. */
export function welcome(host: string, port: number, keyRequired: boolean): string {
  const isEverywhere = host === '0.0.0.0' || host === '::';
  const name = isEverywhere ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  const address = `http://${name}:${port}`;
  const key = keyRequired ? ' -H "Authorization: Bearer $WORDMILL_API_KEY"' : '';
  return [
    `Wordmill is at ${address}`,
    ...(isEverywhere ? networkAddresses(port) : []),
    'Open it in a browser, or give it a book:',
    `  curl${key} -T book.txt "${address}/v1/books/book.txt?wait=60"`,
  ].join('\n');
}
