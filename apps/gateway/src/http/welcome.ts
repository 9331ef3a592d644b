import { isIPv6 } from 'node:net';

/** What a person who has just started the server needs: its address, and something to try. */
export function welcome(host: string, port: number, keyRequired: boolean): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  const address = `http://${name}:${port}`;
  const key = keyRequired ? ' -H "Authorization: Bearer $WORDMILL_API_KEY"' : '';
  return [
    `Wordmill is at ${address}`,
    'Open it in a browser, or give it a book:',
    `  curl${key} -T book.txt "${address}/v1/books/book.txt?wait=60"`,
  ].join('\n');
}
