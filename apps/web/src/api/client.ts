import { Problem, WordmillClient } from '@wordmill/contracts';
import { z } from 'zod';
import { remembered } from '../browser/remembered';

/** The server's API key, or `''`. */
export const apiKey = remembered('key.1', z.string(), '');

/** A client of the server that this page came from. It sends the API key, unless a request has a `bearer`. */
export function api(key = apiKey.get()): WordmillClient {
  return new WordmillClient(new URL('.', location.href).href, key);
}

/** Whatever was thrown, as a problem to show. */
export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  // An answer that was cut off half way fails as a TypeError or a SyntaxError.
  return new Problem('service-unavailable', error instanceof Error ? error.message : 'Something went wrong.');
}
