import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { MAX_JSON_DEPTH, Problem } from '@wordmill/contracts';
import { errorMessage } from '@wordmill/platform';

const BODY_TIMEOUT_MS = 30_000;

/** A whole request body in memory. One that is too large or too slow is refused, leaving the connection open to say so. */
export function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  const tooLarge = (): Problem => new Problem('too-large', `The body is over this route's limit of ${limit} bytes.`);
  if (Number(request.headers['content-length']) > limit) return Promise.reject(tooLarge());
  return new Promise((resolve, reject) => {
    const pieces: Buffer[] = [];
    let size = 0;
    const refuse = (problem: Problem): void => {
      clearTimeout(timer);
      request.off('data', collect);
      reject(problem);
    };
    const collect = (piece: Buffer): void => {
      pieces.push(piece);
      if ((size += piece.length) > limit) refuse(tooLarge());
    };
    const timer = setTimeout(() => {
      refuse(new Problem('request-timeout', `The body did not arrive within ${BODY_TIMEOUT_MS / 1000} s.`));
    }, BODY_TIMEOUT_MS);
    request.on('data', collect);
    request.on('error', () => refuse(new Problem('malformed-request', 'The body was cut off.')));
    request.on('end', () => {
      clearTimeout(timer);
      resolve(Buffer.concat(pieces));
    });
  });
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

/** The JSON in a body, whatever content type it was sent as. No body counts as `{}`. */
export function parseJson(body: Buffer): unknown {
  if (!isUtf8(body)) throw new Problem('malformed-request', 'The body is not UTF-8.');
  let value: unknown;
  try {
    // `trim` takes a byte-order mark too.
    value = JSON.parse(body.toString().trim() || '{}');
  } catch (error) {
    throw new Problem('malformed-request', `The body is not JSON: ${errorMessage(error)}.`);
  }
  if (isDeeperThan(value, MAX_JSON_DEPTH)) {
    throw new Problem('malformed-request', `The JSON is nested more than ${MAX_JSON_DEPTH} levels deep.`);
  }
  return value;
}
