import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { S3, S3ServiceException } from '@aws-sdk/client-s3';
import { Problem } from '@wordmill/contracts/problem';
import { errorCode, errorMessage, storageFull, unavailable } from '../../outage';
import type { S3Address } from './address';

const ATTEMPTS = 4;
const CONNECT_MS = 5000;
const SILENCE_MS = 30_000;
const COMPOSE_ADVICE = '. Under Compose, S3_SECRET needs `--profile s3`, or COMPOSE_PROFILES=s3 beside it';

/** A client that retries what may pass: throttling, time-outs, broken connections, and errors that follow a 200. */
export function clientFor({ origin, region, credentials }: S3Address): S3 {
  // The warning is about releases later than the one that is pinned, and would break the log's JSON lines.
  process.env['AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED'] ??= 'true';
  const client = new S3({
    endpoint: origin.href,
    region,
    credentials,
    forcePathStyle: true,
    maxAttempts: ATTEMPTS,
    requestHandler: { connectionTimeout: CONNECT_MS, socketTimeout: SILENCE_MS },
    // Many servers other than Amazon's refuse the newer checksums. The signature covers each body's SHA-256 anyway.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  });
  // A range is read whole inside the retry, so that a connection which breaks halfway is tried again too.
  client.middlewareStack.add(
    (next) => async (request) => {
      const answer = await next(request).catch((error: unknown) => {
        // A server keeps a slow completion alive with spaces after its 200, and may be cut off before it says more.
        const isCutOff = (error as { $response?: { statusCode?: number } }).$response?.statusCode === 200;
        throw isCutOff ? Object.assign(error as Error, { $retryable: {} }) : error;
      });
      const output = answer.output as { Body?: unknown };
      if (output.Body instanceof Readable) output.Body = await buffer(output.Body);
      return answer;
    },
    { step: 'finalizeRequest', priority: 'low' },
  );
  return client;
}

/** The HTTP status behind a failed request, if the server answered. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}

/** A failed request as `storage-full`, or as an outage that names S3's own word for it. */
export function problemOf(error: unknown, { origin }: S3Address): Problem {
  if (error instanceof Problem) return error;
  const named =
    error instanceof S3ServiceException && !error.name.startsWith('Unknown') ? error.name : errorCode(error);
  const fault =
    typeof named === 'string' ? named : statusOf(error) ? `status ${statusOf(error)!}` : errorMessage(error);
  if (/QuotaExceeded|StorageFull/.test(fault)) return storageFull('blobs', 'The bucket that holds the books is full.');
  const advice = origin.host === 's3:8333' && /ENOTFOUND|EAI_AGAIN/.test(fault) ? COMPOSE_ADVICE : '';
  return unavailable('blob store', `at S3_URL failed (${fault})${advice}`);
}
