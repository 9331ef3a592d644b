import type { Socket } from 'node:net';
import type { FastifyReply } from 'fastify';

const waitingBySocket = new WeakMap<Socket, Set<() => void>>();

function waitingOn(socket: Socket): Set<() => void> {
  const known = waitingBySocket.get(socket);
  if (known) return known;
  const waiting = new Set<() => void>();
  waitingBySocket.set(socket, waiting);
  socket.once('close', () => waiting.forEach((finish) => finish()));
  return waiting;
}

/**
 * Calls back once, when the answer has left or its client has. The reply's own `close` is not enough: Node sends
 * none for a pipelined request that was still waiting its turn when the connection ended.
 */
export function whenOver({ raw, request }: FastifyReply, callback: () => void): void {
  const { socket } = request.raw;
  if (socket.destroyed || raw.destroyed) {
    callback();
    return;
  }
  const waiting = waitingOn(socket);
  const finish = (): void => {
    if (waiting.delete(finish)) callback();
  };
  waiting.add(finish);
  raw.on('close', finish);
}
