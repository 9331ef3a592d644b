import {
  type AnswerOf,
  Problem,
  type RequestFor,
  type Route,
  routeGroups,
  type ServerEvent,
  WordmillClient,
} from '@wordmill/contracts';
import { WordmillError } from './error';

/** A route whose request has no required part can be called with none. */
type Arguments<R extends Route> = object extends RequestFor<R> ? [request?: RequestFor<R>] : [request: RequestFor<R>];

/** Calling it gives the route's JSON. `raw` gives the response unread, for CSV or a page, and `events` a stream's. */
type Operation<R extends Route> = ((...request: Arguments<R>) => Promise<AnswerOf<R>>) & {
  raw(...request: Arguments<R>): Promise<Response>;
  events(...request: Arguments<R>): AsyncGenerator<ServerEvent>;
};

type Groups = typeof routeGroups;

/** Every route of the HTTP API, named as its `operationId` is: `books_put` is `client.books.put`. */
export type Client = {
  readonly [Group in keyof Groups]: {
    readonly [Name in keyof Groups[Group]]: Groups[Group][Name] extends infer R extends Route ? Operation<R> : never;
  };
};

function rethrow(error: unknown): never {
  throw error instanceof Problem ? new WordmillError(error.code, error.detail, error.status) : error;
}

function operationOf(http: WordmillClient, route: Route): Operation<Route> {
  return Object.assign((request = {}) => http.call(route, request).catch(rethrow), {
    raw: (request = {}) => http.fetch(route, request).catch(rethrow),
    async *events(request = {}) {
      try {
        yield* http.events(route, request);
      } catch (error) {
        rethrow(error);
      }
    },
  });
}

/** A typed client for a running Wordmill. `key` is its API key, if it has one. Refusals are thrown. */
export function createClient({ url, key }: Readonly<{ url: string | URL; key?: string | undefined }>): Client {
  const http = new WordmillClient(String(url), key);
  const groups = Object.entries<Readonly<Record<string, Route>>>(routeGroups).map(([group, routes]) => {
    const operations = Object.entries(routes).map(([name, route]) => [name, operationOf(http, route)] as const);
    return [group, Object.fromEntries(operations)] as const;
  });
  return Object.fromEntries(groups) as unknown as Client;
}
