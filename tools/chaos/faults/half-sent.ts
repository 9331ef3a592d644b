import { once } from 'node:events';
import { connect } from 'node:net';

/** A request that the gateway has taken up, and of whose body it has the first half. */
export interface HalfSent {
  /** Sends the rest, and gives the status of the answer. */
  finish(): Promise<number>;
  /** Ends the connection as if the body were whole, or with a reset. */
  cut(how: 'politely' | 'rudely'): Promise<void>;
}

/** `head` is a request line and headers, one a line. `body` goes on the wire as it is. */
export async function sendHalf(url: string, head: readonly string[], body: Buffer): Promise<HalfSent> {
  const { hostname, port, host } = new URL(url);
  const socket = connect(Number(port), hostname).setEncoding('latin1');
  const closed = new Promise((resolve) => socket.on('error', () => undefined).on('close', resolve));
  socket.write([...head, `Host: ${host}`, 'Connection: close', 'Expect: 100-continue', '', ''].join('\r\n'));
  await once(socket, 'data');
  let answer = '';
  socket.on('data', (text: string) => (answer += text));
  const half = body.length >> 1;
  await new Promise((resolve) => socket.write(body.subarray(0, half), resolve));

  return {
    async finish() {
      socket.write(body.subarray(half));
      await closed;
      return Number(answer.split(' ')[1]);
    },
    async cut(how) {
      if (how === 'politely') socket.end();
      else socket.resetAndDestroy();
      await closed;
    },
  };
}

/** The request line of an upload. */
export const putLine = (book: string): string => `PUT /v1/books/${encodeURIComponent(book)} HTTP/1.1`;
