import type { EventEmitter } from 'node:events';
import type { FastifyReply } from 'fastify';

// Not a `WeakMap`, since an entry for every request keeps the garbage collector busy.
const WAITING = Symbol('waiting');

/** Those who wait for a socket or a reply to close, who share one listener however many they are. */
function waitingOn(closing: EventEmitter & { [WAITING]?: Set<() => void> }): Set<() => void> {
  if (closing[WAITING]) return closing[WAITING];
  const waiting = (closing[WAITING] = new Set());
  closing.on('close', () => waiting.forEach((finish) => finish()));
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
  waitingOn(raw).add(finish);
}
