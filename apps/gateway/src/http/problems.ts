import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import { Problem } from '@wordmill/contracts';
import { errorMessage, type Log } from '@wordmill/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';

const RETRY_AFTER_SECONDS = 2;
const DRAIN_MS = 5000;

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
}

/** Nest's and Fastify's own errors as problems. */
function asProblem(error: unknown, request: FastifyRequest, log: Log): Problem {
  if (error instanceof Problem) return error;
  const status = statusOf(error);
  if (status === 404) {
    const path = request.url.split('?', 1)[0]!;
    return new Problem('unknown-route', `There is no ${request.method} ${path}. /docs lists the routes.`);
  }
  if (status === 413) return new Problem('too-large', errorMessage(error));
  if (status >= 400 && status < 500) return new Problem('malformed-request', errorMessage(error));
  log.error({ err: error, requestId: request.id }, 'a request failed');
  return new Problem('internal-error', `The gateway failed; its log says why under request ${request.id}.`);
}

/** A problem in the shape of RFC 9457. */
export function problemBody({ status, code, detail, extra }: Problem): Record<string, unknown> {
  return { ...extra, type: 'about:blank', title: STATUS_CODES[status], status, code, detail };
}

/** Answers with a problem: the one place where errors become HTTP. */
export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply, log: Log): void {
  const problem = asProblem(error, request, log);
  if (reply.raw.headersSent) {
    // Too late for a status. A cut connection at least keeps half an answer from passing as whole.
    reply.raw.destroy();
    return;
  }
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  if (problem.status === 503 || problem.status === 429) {
    reply.header('retry-after', reply.getHeader('retry-after') ?? RETRY_AFTER_SECONDS);
  }
  if (!request.raw.complete) {
    // Many clients read no answer until they have sent everything, so the rest is discarded, but not for long.
    request.raw.resume();
    setTimeout(() => request.raw.complete || request.raw.destroy(), DRAIN_MS).unref();
  }
  reply.removeHeader('content-disposition');
  void reply
    .status(problem.status)
    .type('application/problem+json')
    .send(JSON.stringify(problemBody(problem)));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    sendProblem(error, http.getRequest(), http.getResponse(), this.log);
  }
}
