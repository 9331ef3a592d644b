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

const [QUOTE, BACKSLASH] = [0x22, 0x5c];

/** Counts brackets outside strings. Parsing a million of them first would hold up every other request. */
function isTooDeep(json: Buffer): boolean {
  let depth = 0;
  for (let at = 0, inString = false; at < json.length && depth <= MAX_JSON_DEPTH; at++) {
    const byte = json[at]!;
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += Number(byte === BACKSLASH);
    // With this bit set, a square bracket is a brace.
    else if ((byte | 0x20) === 0x7b) depth++;
    else if ((byte | 0x20) === 0x7d) depth--;
  }
  return depth > MAX_JSON_DEPTH;
}

/** The JSON in a body, whatever content type it was sent as. No body counts as `{}`. */
export function parseJson(body: Buffer): unknown {
  if (!isUtf8(body)) throw new Problem('malformed-request', 'The body is not UTF-8.');
  if (isTooDeep(body)) {
    throw new Problem('malformed-request', `The JSON is nested more than ${MAX_JSON_DEPTH} levels deep.`);
  }
  try {
    // `trim` takes a byte-order mark too.
    return JSON.parse(body.toString().trim() || '{}');
  } catch (error) {
    throw new Problem('malformed-request', `The body is not JSON: ${errorMessage(error)}.`);
  }
}
