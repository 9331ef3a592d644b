import { QueryClient } from '@tanstack/react-query';
import { isProblem, Problem, type RequestFor, type Route, WordmillClient } from '@wordmill/contracts';
import { z } from 'zod';
import { remembered } from '../browser/remembered';
import { explainMisfit } from './misfit';

/** The server's API key, or `''`. */
export const apiKey = remembered('key.1', z.string(), '');

/** The server that this page came from. */
export const SERVER = new URL('.', location.href).href;

/** What the views have read. An answer is kept only while it is shown, since anybody may change the library. */
export const answers = new QueryClient({
  defaultOptions: { queries: { gcTime: 0, retry: false, networkMode: 'always', refetchOnWindowFocus: false } },
});

/** Reads again all that is on the screen, after a change to the library. */
export function refreshAnswers(): void {
  void answers.invalidateQueries({ queryKey: ['answer'] });
}

/** What to throw for a request that failed. A key that was refused is checked again, and so asked for. */
export function failureOf<R extends Route>(error: unknown, route: R, request: RequestFor<R>): unknown {
  if (isProblem(error, 'unauthorized')) void answers.invalidateQueries({ queryKey: ['role'] });
  return (isProblem(error, 'malformed-request') && explainMisfit(route, request)) || error;
}

class PageClient extends WordmillClient {
  override async fetch<R extends Route>(route: R, request: RequestFor<R>): Promise<Response> {
    while (true) {
      try {
        return await super.fetch(route, request);
      } catch (error) {
        if (!isProblem(error, 'still-working')) throw failureOf(error, route, request);
      }
    }
  }
}

/** A client that sends the API key, unless a request has a `bearer`, and waits for as long as the server works. */
export function api(): WordmillClient {
  return new PageClient(SERVER, apiKey.get());
}

/** Whatever was thrown, as a problem to show. */
export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  // An answer that was cut off half way fails as a TypeError or a SyntaxError.
  return new Problem('service-unavailable', error instanceof Error ? error.message : 'Something went wrong.');
}
