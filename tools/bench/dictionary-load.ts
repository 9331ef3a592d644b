import { once } from 'node:events';
import { connect } from 'node:net';

/** Requests to repeat, and what every answer must hold for the figure to mean what it says. */
export interface Load {
  readonly url: string;
  readonly connections: number;
  readonly expected: RegExp;
  /** The next request's path, with a JSON body if it is a POST. */
  next(): readonly [path: string, body?: string];
}

// Bare sockets, because a full HTTP client would cost more than the servers it shares the cores with.
async function drive(load: Load, until: number): Promise<number> {
  const { hostname, port } = new URL(load.url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
  const send = (): void => {
    const [path, body] = load.next();
    const rest = body === undefined ? '\r\n' : `content-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
    socket.write(`${body === undefined ? 'GET' : 'POST'} ${path} HTTP/1.1\r\nhost: ${hostname}\r\n${rest}`);
  };
  let [answers, received] = [0, ''];
  socket.on('data', (text: string) => {
    received += text;
    if (!received.endsWith('}')) return;
    if (!load.expected.test(received)) return void socket.destroy(new Error(`Unexpected: ${received.slice(-300)}`));
    [answers, received] = [answers + 1, ''];
    if (performance.now() < until) send();
    else socket.destroy();
  });
  send();
  await once(socket, 'close');
  return answers;
}

/** Answers a second, with one request in flight on each connection. */
export async function rateOf(load: Load, seconds: number): Promise<number> {
  const began = performance.now();
  const counts = await Promise.all(Array.from({ length: load.connections }, () => drive(load, began + 1000 * seconds)));
  return (1000 * counts.reduce((sum, count) => sum + count)) / (performance.now() - began);
}
