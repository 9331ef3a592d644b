import type { EventEmitter } from 'node:events';
import type { FastifyReply } from 'fastify';

const waitingFor = new WeakMap<EventEmitter, Set<() => void>>();

/** Those who wait for a socket or a reply to close, who share one listener however many they are. */
function waitingOn(closing: EventEmitter): Set<() => void> {
  const known = waitingFor.get(closing);
  if (known) return known;
  const waiting = new Set<() => void>();
  waitingFor.set(closing, waiting);
  closing.once('close', () => waiting.forEach((finish) => finish()));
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
