import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { z } from 'zod';
import type { ErrorCode } from '../core/errors';
import { problemSchema } from '../core/fields';
import { Problem } from '../core/problem';
import type { AnswerOf, Route } from '../core/route';

type Sent<R, Part extends string> = R extends Record<Part, infer S extends z.ZodType> ? z.output<S> : never;

type BodyOf<R> = R extends { body: infer S extends z.ZodType }
  ? { readonly body: z.input<S> }
  : R extends { body: 'bytes' | 'multipart' }
    ? { readonly body: NonNullable<RequestInit['body']> | Uint8Array }
    : { readonly body?: never };

/** What a caller gives for a route. */
export type RequestFor<R extends Route> = BodyOf<R> &
  (R extends { params: z.ZodType } ? { readonly params: Sent<R, 'params'> } : { readonly params?: never }) & {
    readonly query?: Partial<Sent<R, 'query'>>;
    readonly headers?: Readonly<Record<string, string>>;
    /** A seat token or an invite, sent in place of the API key. */
    readonly bearer?: string;
    readonly signal?: AbortSignal;
  };

/** One server-sent event, with its data parsed. */
export interface ServerEvent {
  readonly id: string | undefined;
  readonly event: string;
  readonly data: unknown;
}

type Scalar = string | number | boolean;

interface AnyRequest {
  readonly params?: Readonly<Record<string, Scalar>>;
  readonly query?: Readonly<Record<string, Scalar | readonly Scalar[] | undefined>>;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
  readonly bearer?: string;
  readonly signal?: AbortSignal;
}

/** The problem of a request that no server answered. */
export class Unreachable extends Problem {
  constructor(url: string) {
    super('service-unavailable', `Cannot reach ${url}.`);
  }
}

/** Whether a list in a query is sent once for each value, since those may hold commas. Others are joined by commas. */
export function isRepeated(option: string): boolean {
  return option === 'where' || option === 'againstWhere';
}

/** The problem that a failed response tells of. */
export async function problemOf(response: Response): Promise<Problem> {
  const parsed = problemSchema.safeParse(await response.json().catch(() => undefined));
  if (!parsed.success) {
    // Not Wordmill's own answer: a proxy's, most likely.
    const code = response.status === 413 ? 'too-large' : 'service-unavailable';
    return new Problem(code, `The server answered ${response.status} ${response.statusText}`.trim() + '.');
  }
  const { code, detail, type, title, status, ...extra } = parsed.data;
  return new Problem(code as ErrorCode, detail, extra);
}

/** A typed client for the HTTP API, for browsers and Node. Every failure is thrown as a `Problem`. */
export class WordmillClient {
  private readonly base: string;

  /** `baseUrl` may hold a sub-path. */
  constructor(
    baseUrl: string,
    private readonly apiKey?: string,
  ) {
    this.base = baseUrl.replace(/\/+$/, '');
  }

  /** The JSON answer of a route. */
  async call<R extends Route>(route: R, request: RequestFor<R>): Promise<AnswerOf<R>> {
    const response = await this.fetch(route, request);
    return (response.status === 204 ? undefined : await response.json()) as AnswerOf<R>;
  }

  /** The events of a streaming route, until the server or `signal` ends them. */
  async *events<R extends Route>(route: R, request: RequestFor<R>): AsyncGenerator<ServerEvent> {
    const { body } = await this.fetch(route, request);
    if (!body) return;
    // A reader, not `for await`: Safari cannot iterate a stream.
    const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        const { id, event = 'message', data } = next.value;
        yield { id, event, data: JSON.parse(data) };
      }
    } finally {
      await reader.cancel().catch(() => undefined);
    }
  }

  /** The successful response of a route, unread: for files and other answers that are not JSON. */
  async fetch<R extends Route>(route: R, request: RequestFor<R>): Promise<Response> {
    const { headers, body, bearer = this.apiKey, signal } = request as AnyRequest;
    const isJson = typeof route.body === 'object';
    const init = {
      method: route.method,
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
      signal,
      // Node insists on this when the body is a stream.
      duplex: 'half',
      // Unless it is told that no redirect will need the stream again, Node keeps all of it in memory.
      ...(body instanceof ReadableStream && ({ redirect: 'error', window: null } as const)),
    };
    const response = await fetch(this.url(route, request), init).catch((error: unknown) => {
      throw signal?.aborted ? error : new Unreachable(this.base);
    });
    if (!response.ok) throw await problemOf(response);
    return response;
  }

  /** The address of a route, with its parameters filled in. */
  url<R extends Route>(route: R, request: RequestFor<R>): string {
    const { params = {}, query = {} } = request as AnyRequest;
    const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name]!));
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(
      given.flatMap(([name, value]) => (isRepeated(name) ? [value].flat() : [value]).map((one) => [name, String(one)])),
    ).toString();
    return this.base + path + (search && `?${search}`);
  }
}
