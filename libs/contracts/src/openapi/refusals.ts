import type { ErrorCode } from '../core/errors';
import type { Route } from '../core/route';

/** Every code that a route can answer with: its own, and those that follow from its shape. */
export function errorsOf(route: Route): ErrorCode[] {
  const codes: ErrorCode[] = [...(route.errors ?? []), 'forbidden-origin', 'forbidden-host'];
  if (route.params ?? route.query ?? route.headers ?? route.body) codes.push('malformed-request');
  if (route.body) codes.push('too-large', 'request-timeout');
  if (route.role) codes.push('forbidden-role');
  if (route.access !== 'public') {
    codes.push(
      'unauthorized',
      'answer-too-large',
      'rate-limited',
      'service-unavailable',
      'storage-full',
      'newer-format',
    );
  }
  return [...new Set(codes)];
}
