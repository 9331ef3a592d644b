import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const LOOK_EVERY_MS = 50;

/** Gives the function that stops taking requests, and resolves when those in hand are answered. */
export function drainerOf(fastify: FastifyInstance): () => Promise<void> {
  const sockets = new Set<Socket>();
  fastify.server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  const closeUnused = (): void => {
    // A connection that finishes its request from now on would be kept alive, and hold the stop up.
    fastify.server.closeIdleConnections();
    // So would one that a browser opened in advance, which Node does not count as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };
  return async () => {
    const closing = setInterval(closeUnused, LOOK_EVERY_MS);
    await fastify.close();
    clearInterval(closing);
  };
}
