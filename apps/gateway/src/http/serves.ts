import { applyDecorators, createParamDecorator, HttpCode, RequestMapping, RequestMethod } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { DEFAULT_BODY_LIMIT, parseInput, type Route } from '@wordmill/contracts';
import type { FastifyRequest } from 'fastify';
import { parseJson, readBody } from './json-body';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The contract of a route of the API; absent for pages and files. */
    contract?: Route;
  }
}

/** Makes a controller's method the handler of a route. */
export function Serves(contract: Route): MethodDecorator {
  return applyDecorators(
    RequestMapping({ method: RequestMethod[contract.method], path: contract.path.replace(/\{(\w+)\}/g, ':$1') }),
    HttpCode(contract.statuses?.[0] ?? 200),
    RouteConfig({ contract }),
  );
}

async function inputOf(request: FastifyRequest): Promise<Record<string, unknown>> {
  const { params, query, headers, body, bodyLimit = DEFAULT_BODY_LIMIT } = request.routeOptions.config.contract!;
  return {
    params: params && parseInput(params, request.params, 'path'),
    query: query && parseInput(query, request.query, 'query'),
    headers: headers && parseInput(headers, request.headers, 'headers'),
    body:
      typeof body === 'object'
        ? parseInput(body, parseJson(await readBody(request.raw, bodyLimit)), 'body')
        : undefined,
  };
}

/**
 * The request parsed by its route's contract: an `InputOf<typeof route>`. A body of `bytes` or `multipart` is left
 * unread in `request.raw`.
 */
export const Input = createParamDecorator((_: unknown, context) => inputOf(context.switchToHttp().getRequest()));
