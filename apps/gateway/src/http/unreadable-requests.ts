import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { Problem } from '@wordmill/contracts';
import { errorCode } from '@wordmill/platform';
import { problemBody } from './problems';

/** Room for a query that names a hundred books, or two thousand stop words in any script. */
export const MAX_HEAD_BYTES = 128 * 1024;
const LINGER_MS = 1000;

function problemOf(error: Error): Problem {
  switch (errorCode(error)) {
    case 'HPE_HEADER_OVERFLOW':
      return new Problem('too-large', `The address and headers are over ${MAX_HEAD_BYTES / 1024} KiB.`);
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return new Problem('request-timeout', 'The headers did not arrive within 60 s.');
    default:
      return new Problem('malformed-request', `The request is not valid HTTP/1.1 (${error.message}).`);
  }
}

/** Answers what Node's HTTP parser refused, where there is no reply to send a problem with. */
export function refuseUnreadable(error: Error, socket: Socket): void {
  // The parser complains again of each further piece.
  if (socket.writableEnded) return;
  // Node's own test for an answer that is under way, into which nothing may be written.
  const isAnswering = (socket as { _httpMessage?: { headersSent: boolean } })._httpMessage?.headersSent;
  if (!socket.writable || isAnswering) return void socket.destroy();

  const problem = problemOf(error);
  const body = JSON.stringify(problemBody(problem));
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]!}`,
    'content-type: application/problem+json; charset=utf-8',
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`);
  // Closing at once, with more of the request on its way, would reset the connection and lose the answer.
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}
