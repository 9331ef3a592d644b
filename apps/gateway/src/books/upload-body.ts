import type { IncomingMessage } from 'node:http';
import { Problem } from '@wordmill/contracts';

const SILENCE_SECONDS = 60;

function tooLarge(limit: number): Problem {
  return new Problem('too-large', `The upload is over the limit of ${limit} bytes (WORDMILL_MAX_UPLOAD_BYTES).`);
}

function nextInTime(pieces: AsyncIterator<Buffer>): Promise<IteratorResult<Buffer>> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Problem('request-timeout', `The upload sent nothing for ${SILENCE_SECONDS} s.`));
    }, SILENCE_SECONDS * 1000);
    pieces
      .next()
      .then(resolve, () => reject(new Problem('malformed-request', 'The upload was cut off.')))
      .finally(() => clearTimeout(timer));
  });
}

async function* piecesOf(request: IncomingMessage, limit: number): AsyncGenerator<Buffer> {
  // The connection stays open after a refusal, to carry the answer.
  const pieces: AsyncIterator<Buffer> = request.iterator({ destroyOnReturn: false });
  try {
    for (let size = 0, next = await nextInTime(pieces); !next.done; next = await nextInTime(pieces)) {
      if ((size += next.value.length) > limit) throw tooLarge(limit);
      yield next.value;
    }
  } finally {
    pieces.return?.().catch(() => undefined);
  }
}

/** A request's body in pieces. It ends in a problem if it is too large, goes silent or is cut off. */
export function uploadBody(request: IncomingMessage, limit: number): AsyncIterable<Buffer> {
  if (Number(request.headers['content-length']) > limit) throw tooLarge(limit);
  return piecesOf(request, limit);
}

/** The content type as the client sent it. The gateway hides it from Fastify, which would parse the body by it. */
export const sentType = ({ headersDistinct }: IncomingMessage): string => headersDistinct['content-type']?.[0] ?? '';

const [QUOTE, BACKSLASH, SPACE] = [0x22, 0x5c, 0x20];

/**
 * Passes a file on, and ends in a problem if it was sent as JSON and is one JSON string. A generated client sends a text
 * so, and storing it would count its `\n` as letters.
 */
export async function* unlessJsonString(
  pieces: AsyncIterable<Buffer> | Iterable<Buffer>,
  contentType: string,
): AsyncGenerator<Buffer> {
  let state = (/^application\/([^;]*\+)?json/i.test(contentType) ? 'before' : 'other') as JsonState;
  for await (const piece of pieces) {
    for (let at = 0; at < piece.length && state !== 'other'; at++) state = afterByte(state, piece[at]!);
    yield piece;
  }
  if (state !== 'after') return;
  const advice = "Send the file's own bytes, as text/plain or application/octet-stream.";
  throw new Problem('malformed-request', `The body is one JSON string, with its quotes and escapes. ${advice}`);
}

type JsonState = 'before' | 'inside' | 'escaped' | 'after' | 'other';

function afterByte(state: JsonState, byte: number): JsonState {
  if (state === 'escaped') return 'inside';
  if (state !== 'inside') return byte <= SPACE ? state : state === 'before' && byte === QUOTE ? 'inside' : 'other';
  if (byte < SPACE) return 'other';
  return byte === QUOTE ? 'after' : byte === BACKSLASH ? 'escaped' : 'inside';
}
