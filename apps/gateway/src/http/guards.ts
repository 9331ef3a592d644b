import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import { Problem } from '@wordmill/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { checkHost, checkOrigin } from './browser-guard';
import { limitShares } from './client-shares';
import type { HttpSettings } from './http-settings';

/** For data. A route that answers with a page sets a policy of its own. */
const SAFETY_HEADERS = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** What the guards would have added, for an address so malformed that the router refuses it before they run. */
export function guardHeadersOf(
  { headers: { origin } }: FastifyRequest,
  settings: HttpSettings,
): Record<string, string> {
  const isListed = origin !== undefined && settings.WORDMILL_CORS_ORIGINS.includes(origin);
  return { ...SAFETY_HEADERS, ...(isListed && { 'access-control-allow-origin': origin, vary: 'Origin' }) };
}

async function limitRate(fastify: FastifyInstance, max: number): Promise<void> {
  await fastify.register(rateLimit, {
    global: false,
    max,
    timeWindow: 60_000,
    errorResponseBuilder: (_, { after }) =>
      new Problem('rate-limited', `One address may make ${max} requests a minute. Try again in ${after}.`),
  });
  const count = fastify.rateLimit();
  fastify.addHook('onRequest', async (request, reply) => {
    const { contract } = request.routeOptions.config;
    if (contract && contract.access !== 'public') await count.call(fastify, request, reply);
  });
}

/** Everything that a request must pass before Nest sees it, in order. */
export async function installGuards(fastify: FastifyInstance, settings: HttpSettings): Promise<void> {
  if (settings.WORDMILL_CORS_ORIGINS.length > 0) {
    await fastify.register(cors, {
      origin: settings.WORDMILL_CORS_ORIGINS,
      methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
      exposedHeaders: ['retry-after', 'content-disposition', 'location', 'x-request-id'],
      maxAge: 600,
    });
  }

  fastify.addHook('onRequest', (request, reply, next) => {
    reply.headers(SAFETY_HEADERS);
    checkHost(request.headers, settings);
    checkOrigin(request.headers, settings);
    next();
  });

  limitShares(fastify, settings.WORDMILL_CLIENT_SHARE_MB);
  // Before the key is checked, so that guessing it is slowed too.
  if (settings.WORDMILL_RATE_LIMIT !== 'off') await limitRate(fastify, settings.WORDMILL_RATE_LIMIT);

  fastify.addHook('onRequest', (request, _, next) => {
    const { contract } = request.routeOptions.config;
    // Bodies are told by their content, and Fastify would refuse a type that it cannot parse.
    if (request.method !== 'GET' && contract?.body !== 'multipart') delete request.raw.headers['content-type'];
    next();
  });
}
