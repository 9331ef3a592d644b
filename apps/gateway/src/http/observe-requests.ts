import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { LATENCY_BUCKETS, type Log, type Metrics, withTrace } from '@wordmill/platform';
import type { FastifyInstance } from 'fastify';
import { Histogram } from 'prom-client';
import { whenOver } from './when-over';

const ID_HEADER = 'x-request-id';

/** The caller's own id for the request if it is safe to log, or else a new one. */
export function requestIdOf({ headers }: Pick<IncomingMessage, 'headers'>): string {
  const given = headers[ID_HEADER];
  return typeof given === 'string' && /^[\w.:-]{1,100}$/.test(given) ? given : randomUUID();
}

/** Gives each request its trace, and counts and logs it. Only the route's pattern is logged: an address can be a secret. */
export function observeRequests(fastify: FastifyInstance, log: Log, metrics: Metrics): void {
  const seconds = new Histogram({
    name: 'wordmill_http_request_seconds',
    help: 'Time to answer HTTP requests.',
    labelNames: ['method', 'route', 'status'],
    buckets: LATENCY_BUCKETS,
    registers: [metrics],
  });

  fastify.addHook('onRequest', (request, reply, next) => {
    reply.header(ID_HEADER, request.id);
    withTrace(
      {
        requestId: request.id,
        followed: request.headers[ID_HEADER] === request.id,
        whenOver: (callback) => whenOver(reply, callback),
      },
      next,
    );
  });

  fastify.addHook(
    'onResponse',
    ({ method, routeOptions, id, headers, params, principal }, { statusCode: status, elapsedTime }, next) => {
      const route = routeOptions.config.contract?.path ?? routeOptions.url ?? 'none';
      seconds.observe({ method, route, status }, elapsedTime / 1000);
      const isRoutine = method === 'GET' && (status < 400 || route === '/readyz') && headers[ID_HEADER] !== id;
      if (isRoutine && !log.isLevelEnabled('debug')) return next();
      const change = routeOptions.config.contract?.role === 'writer' && {
        key: principal?.key?.name,
        keyId: principal?.key?.id,
        book: (params as { name?: string }).name,
      };
      log[isRoutine ? 'debug' : 'info'](
        { requestId: id, method, route, status, ms: Math.round(elapsedTime), ...change },
        'answered',
      );
      next();
    },
  );
}
