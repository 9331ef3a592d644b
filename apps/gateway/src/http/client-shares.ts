import { DEFAULT_BODY_LIMIT, Problem } from '@wordmill/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { whenOver } from './when-over';

/** What any open request is taken to hold: its objects, and the buffers of a stream. */
const REQUEST_BYTES = 64 * 1024;

/** The body that will be read into memory. Files are streamed. */
function bodyBytesOf({ routeOptions, headers }: FastifyRequest): number {
  const { body, bodyLimit = DEFAULT_BODY_LIMIT } = routeOptions.config.contract ?? {};
  return typeof body === 'object' ? Math.min(Number(headers['content-length'] ?? bodyLimit), bodyLimit) : 0;
}

/**
 * Keeps an address that sends or reads slowly from filling the gateway's memory. It is charged for each open request,
 * body still to come and answer not yet taken, and gets nothing more while that is over its share.
 */
export function limitShares(fastify: FastifyInstance, shareMib: number): void {
  const heldBy = new Map<string, number>();
  const charge = (ip: string, bytes: number): void => {
    const held = (heldBy.get(ip) ?? 0) + bytes;
    if (held === 0) heldBy.delete(ip);
    else heldBy.set(ip, held);
  };

  fastify.addHook('onRequest', (request, reply, next) => {
    const { ip } = request;
    if ((heldBy.get(ip) ?? 0) >= shareMib * 2 ** 20) {
      throw new Problem(
        'rate-limited',
        `The open requests of one address may hold ${shareMib} MiB (WORDMILL_CLIENT_SHARE_MB). Finish some first.`,
      );
    }
    const bytes = REQUEST_BYTES + bodyBytesOf(request);
    charge(ip, bytes);
    whenOver(reply, () => charge(ip, -bytes));
    next();
  });

  fastify.addHook('onSend', ({ ip }, reply, payload, next) => {
    const bytes = typeof payload === 'string' || Buffer.isBuffer(payload) ? payload.length : 0;
    if (bytes > REQUEST_BYTES) {
      charge(ip, bytes);
      whenOver(reply, () => charge(ip, -bytes));
    }
    next();
  });
}
