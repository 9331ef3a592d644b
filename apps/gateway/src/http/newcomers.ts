import { AsyncResource } from 'node:async_hooks';
import type { FastifyInstance } from 'fastify';

/** Connections that never stop coming hold requests up for no more turns than this. */
const MOST_TURNS = 32;

/**
 * Node accepts one connection a turn of the event loop, and a turn serves everybody who is connected already. So the
 * wait of a crowd that arrives at once grows with its square: half a minute for the last of 200 busy clients. While
 * connections are coming in, requests are held, which makes those turns empty and quick.
 */
export function admitNewcomersFirst(fastify: FastifyInstance): void {
  let held: (() => void)[] | undefined;
  let hasAccepted = false;

  const endTurn = (turn: number): void => {
    if (hasAccepted && turn < MOST_TURNS) {
      hasAccepted = false;
      setImmediate(endTurn, turn + 1);
      return;
    }
    const waiting = held!;
    held = undefined;
    for (const resume of waiting) resume();
  };

  fastify.server.on('connection', () => {
    if (!held) setImmediate(endTurn, 1);
    held ??= [];
    hasAccepted = true;
  });
  fastify.addHook('onRequest', (_request, _reply, done) => {
    if (held) held.push(AsyncResource.bind(done));
    else done();
  });
}
