import type { z } from 'zod';
import type { ErrorCode } from './errors';

/** The most JSON a route reads, unless it sets `bodyLimit`. */
export const DEFAULT_BODY_LIMIT = 1024 * 1024;
/** The deepest nesting of arrays and objects in a JSON body. */
export const MAX_JSON_DEPTH = 32;

/** One HTTP route. The gateway's parsing, the OpenAPI document and the client are all made from these. */
export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With parameters in braces: `/v1/books/{name}`. */
  readonly path: string;
  readonly tag:
    | 'Books'
    | 'Research'
    | 'Dictionary'
    | 'Words'
    | 'Games'
    | 'Scrabble'
    | 'Classroom'
    | 'Cipher'
    | 'System';
  readonly summary: string;
  readonly description?: string;
  /**
   * `key` (the default) needs a key when the API key is set. `game` is let through, and its handler must then ask for
   * a key, a token or a code. `public` needs nothing, and is not counted against the rate limit.
   */
  readonly access?: 'key' | 'game' | 'public';
  /** What the key must be: a `writer`'s to change the library, or the `owner`'s, which is the API key itself. */
  readonly role?: Exclude<Role, 'reader'>;
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  /** By their lower-case names. */
  readonly headers?: z.ZodObject;
  /** A schema for JSON; `bytes` for a file as it is; `multipart` for a form of files. */
  readonly body?: z.ZodType | 'bytes' | 'multipart';
  readonly bodyLimit?: number;
  /** The statuses of success, the usual one first; `[200]` unless given. */
  readonly statuses?: readonly number[];
  /** The JSON answer, if there is one. */
  readonly reply?: z.ZodType;
  /** Media types of answers that are not JSON, such as `text/csv` or `text/event-stream`. */
  readonly produces?: readonly string[];
  /** Refusals of its own; those that any route can give are added to the document. */
  readonly errors?: readonly ErrorCode[];
  /** One exchange for the document. A test holds it to the schemas. */
  readonly example: Readonly<Partial<Record<'params' | 'query' | 'headers' | 'body' | 'reply', unknown>>>;
}

type Parsed<R, Part extends string> = R extends Record<Part, infer S extends z.ZodType> ? z.output<S> : undefined;

/** A request as its handler sees it: parsed, with defaults filled in. */
export interface InputOf<R extends Route> {
  readonly params: Parsed<R, 'params'>;
  readonly query: Parsed<R, 'query'>;
  readonly headers: Parsed<R, 'headers'>;
  readonly body: Parsed<R, 'body'>;
}

/** A route's JSON answer. */
export type AnswerOf<R extends Route> = Parsed<R, 'reply'>;

export function defineRoute<const R extends Route>(route: R): R {
  return route;
}

export const ROLES = ['reader', 'writer', 'owner'] as const;
/** What a key may do. Each role may do all that those before it may. */
export type Role = (typeof ROLES)[number];

/** The least role that a route needs, unless it asks for tokens or for nothing. */
export function roleNeededBy({ access = 'key', role }: Route): Role | undefined {
  return role ?? (access === 'key' ? 'reader' : undefined);
}

/** Whether one role may do what needs another. */
export function mayAct(role: Role | undefined, needed: Role): boolean {
  return role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(needed);
}
