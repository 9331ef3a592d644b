import type { AnswerOf, Problem, RequestFor, Route } from '@wordmill/contracts';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useRemembered } from '../browser/remembered';
import { api, apiKey, asProblem } from './client';

/** Something being read from the server. */
export interface Query<T> {
  /** While `loading`, the answer to the question before, so that a view does not blink. */
  readonly data: T | undefined;
  readonly error: Problem | undefined;
  readonly loading: boolean;
  readonly reload: () => void;
}

interface Outcome<T> {
  readonly attempt?: string;
  readonly data?: T;
  readonly error?: Problem;
}

/** Runs `load` whenever `question` or the API key changes, and drops the run before. `undefined` asks nothing. */
export function useQuery<T>(question: string | undefined, load: (signal: AbortSignal) => Promise<T>): Query<T> {
  const key = useRemembered(apiKey);
  const [reloads, setReloads] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<T>>({});
  const attempt = question === undefined ? undefined : JSON.stringify([question, key, reloads]);
  const start = useEffectEvent(load);

  useEffect(() => {
    if (attempt === undefined) return undefined;
    const controller = new AbortController();
    const finish = (result: Outcome<T>): void => {
      if (!controller.signal.aborted) setOutcome({ attempt, ...result });
    };
    start(controller.signal).then(
      (data) => finish({ data }),
      (error: unknown) => finish({ error: asProblem(error) }),
    );
    return () => controller.abort();
  }, [attempt]);

  const reload = useCallback(() => setReloads((count) => count + 1), []);
  if (attempt === undefined) return { data: undefined, error: undefined, loading: false, reload };
  const loading = outcome.attempt !== attempt;
  return { data: outcome.data, error: loading ? undefined : outcome.error, loading, reload };
}

/** The answer of a route. A long scan is asked for again until it is done. `undefined` asks nothing. */
export function useAnswer<R extends Route>(route: R, request: RequestFor<R> | undefined): Query<AnswerOf<R>> {
  return useQuery(request && JSON.stringify([route.path, request]), (signal) =>
    patiently(() => api().call(route, { ...request!, signal })),
  );
}

/** Repeats a request for as long as the server says that it is still working on it. */
export async function patiently<T>(request: () => Promise<T>): Promise<T> {
  while (true) {
    try {
      return await request();
    } catch (error) {
      if (asProblem(error).code !== 'still-working') throw error;
    }
  }
}
