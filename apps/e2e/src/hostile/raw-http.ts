import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

/** A connection that sends what it is told to, and reads nothing until asked. */
export async function openRaw(url: string, ...pieces: (string | Buffer)[]): Promise<Socket> {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  await once(socket, 'connect');
  for (const piece of pieces) socket.write(piece);
  return socket;
}

/** A request line and its headers, as they go on the wire. */
export const head = (line: string, ...headers: string[]) =>
  [`${line} HTTP/1.1`, 'Host: localhost', ...headers, '', ''].join('\r\n');

/** Everything that the server says until it closes the connection. */
export async function readAll(socket: Socket): Promise<string> {
  let text = '';
  await new Promise((resolve) => socket.on('data', (piece) => (text += String(piece))).on('close', resolve));
  return text;
}
