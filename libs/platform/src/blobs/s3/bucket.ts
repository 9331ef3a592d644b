import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@wordmill/contracts';
import { sign } from 'aws4';
import { errorCode, errorMessage, unavailable } from '../../outage';
import { DEFAULT_REGION, type S3Address } from './address';
import { Xml } from './xml';

const RETRY_AFTER_MS = [0, 250, 1000];
const SILENCE_MS = 30_000;
const IDLE_CONNECTION_MS = 4000;
const FULL = /QuotaExceeded|StorageFull/;

export interface S3Request {
  readonly method: 'GET' | 'HEAD' | 'PUT' | 'POST' | 'DELETE';
  /** Below the address's prefix. Without one, the request is to the bucket. */
  readonly key?: string;
  readonly query?: Readonly<Record<string, string>>;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: readonly Uint8Array[];
  /** Statuses of 300 and above that are answers rather than failures. */
  readonly accept?: readonly number[];
}

export interface S3Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export const sizeOf = (pieces: readonly Uint8Array[]): number => pieces.reduce((sum, { length }) => sum + length, 0);

async function answerOf(response: IncomingMessage): Promise<S3Answer> {
  const pieces: Buffer[] = [];
  for await (const piece of response as AsyncIterable<Buffer>) pieces.push(piece);
  return { status: response.statusCode!, headers: response.headers, body: Buffer.concat(pieces) };
}

/** S3's name for what went wrong, if something did. A copy or a completion can fail after its 200 has been sent. */
function faultOf({ method, accept }: S3Request, { status, body }: S3Answer): string | undefined {
  if (accept?.includes(status) || (status < 300 && (method === 'GET' || body.length === 0))) return undefined;
  return Xml.parse(body).all('Error')[0]?.text('Code') ?? (status < 300 ? undefined : `status ${status}`);
}

/** Signed, path-style requests to one bucket. Each holds its whole body, so it can be sent again after a failure. */
export class Bucket {
  private readonly protocol: typeof http | typeof https;
  private readonly agent: http.Agent;

  constructor(readonly address: S3Address) {
    this.protocol = address.origin.protocol === 'https:' ? https : http;
    this.agent = new this.protocol.Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS });
  }

  /** An object's path, from the bucket's name on. */
  pathOf(key: string): string {
    return `/${this.address.bucket}/${this.address.prefix}${key}`;
  }

  /** Creates the bucket if a write finds none. Every failure is thrown as an outage or as `storage-full`. */
  async send(request: S3Request): Promise<S3Answer> {
    for (let attempt = 0; ; attempt++) {
      const answer = await this.exchange(request).catch((error: unknown) =>
        typeof errorCode(error) === 'string' ? String(errorCode(error)) : errorMessage(error),
      );
      const fault = typeof answer === 'string' ? answer : faultOf(request, answer);
      if (fault === undefined) return answer as S3Answer;
      if (FULL.test(fault)) throw new Problem('storage-full', 'The bucket that holds the books is full.');
      const failure = unavailable('blob store', `at S3_URL failed (${fault})`);
      const pause = RETRY_AFTER_MS[attempt];
      if (pause === undefined) throw failure;
      if (fault === 'NoSuchBucket') await this.create();
      else if (typeof answer !== 'string' && answer.status >= 300 && answer.status < 500) throw failure;
      await sleep(pause);
    }
  }

  /** The answer to a request that gives XML. */
  async ask(request: S3Request): Promise<Xml> {
    return Xml.parse((await this.send(request)).body);
  }

  /** Whether it worked shows when the write is sent again; another replica may have been first. */
  private async create(): Promise<void> {
    const { region } = this.address;
    const place = `<CreateBucketConfiguration><LocationConstraint>${region}</LocationConstraint></CreateBucketConfiguration>`;
    const body = region === DEFAULT_REGION ? [] : [Buffer.from(place)];
    await this.exchange({ method: 'PUT', body }).catch(() => undefined);
  }

  private exchange({ method, key, query = {}, headers, body }: S3Request): Promise<S3Answer> {
    const { origin, bucket, region, credentials } = this.address;
    const search = new URLSearchParams(query).toString();
    const signed = sign(
      {
        service: 's3',
        region,
        method,
        host: origin.host,
        path: (key === undefined ? `/${bucket}` : this.pathOf(key)) + (search && `?${search}`),
        headers: {
          'x-amz-content-sha256': 'UNSIGNED-PAYLOAD',
          ...((method === 'PUT' || method === 'POST') && { 'content-length': sizeOf(body ?? []) }),
          ...headers,
        },
      },
      credentials,
    );
    return new Promise((resolve, reject) => {
      const options = { method, path: signed.path, headers: signed.headers, agent: this.agent };
      const request = this.protocol.request(origin, options, (response) => resolve(answerOf(response)));
      request.setTimeout(SILENCE_MS, () => request.destroy(new Error(`silent for ${SILENCE_MS / 1000} s`)));
      request.on('error', (error) => {
        // An idle thread does not notice that the server has closed its connections.
        if (request.reusedSocket && errorCode(error) === 'ECONNRESET') this.closeIdleConnections();
        reject(error);
      });
      for (const piece of body ?? []) request.write(piece);
      request.end();
    });
  }

  private closeIdleConnections(): void {
    for (const socket of Object.values(this.agent.freeSockets).flat()) socket?.destroy();
  }
}
