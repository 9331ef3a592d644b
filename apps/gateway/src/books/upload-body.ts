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
