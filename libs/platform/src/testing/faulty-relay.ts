import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

type Fault = Readonly<{ when: (asked: IncomingMessage) => boolean; answer: (reply: ServerResponse) => void }>;

/** Stands before a real HTTP server, and answers in its place once for each fault that a test queues. */
export async function faultyRelay(target: string) {
  const [faults, seen] = [[] as Fault[], [] as IncomingMessage[]];
  const { hostname, port } = new URL(target);
  const server = createServer((asked, reply) => {
    seen.push(asked);
    const at = faults.findIndex(({ when }) => when(asked));
    if (at >= 0) {
      const [fault] = faults.splice(at, 1);
      asked.resume().on('end', () => fault!.answer(reply));
      return;
    }
    const onward = request({ hostname, port, path: asked.url, method: asked.method, headers: asked.headers }, (real) =>
      real.pipe(reply.writeHead(real.statusCode!, real.headers)),
    );
    asked.pipe(onward.on('error', () => reply.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(target);
  url.port = String((server.address() as AddressInfo).port);
  return { url: url.href, faults, seen, close: () => server.close().closeAllConnections() };
}
