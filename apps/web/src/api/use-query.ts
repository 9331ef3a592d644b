import { keepPreviousData, useInfiniteQuery, useQuery as useCached, type UseQueryResult } from '@tanstack/react-query';
import type { AnswerOf, Problem, RequestFor, Route } from '@wordmill/contracts';
import { useCallback } from 'react';
import { useRemembered } from '../browser/remembered';
import { answers, api, apiKey, asProblem } from './client';
import type { Action } from './use-action';

/** Something being read from the server. */
export interface Query<T> {
  /** While `loading`, the answer to the question before, so that a view does not blink. */
  readonly data: T | undefined;
  readonly error: Problem | undefined;
  readonly loading: boolean;
  readonly reload: () => void;
}

/** A list that comes a page at a time. */
export interface Pages<Page> extends Query<readonly [Page, ...Page[]]> {
  /** Adds the next page; absent after the last. */
  readonly more: Action<[]> | undefined;
}

/** The options of a route. */
export type Question<R extends Route> = NonNullable<RequestFor<R>['query']>;

/** How many milliseconds after this answer to ask again, if at all. The view does not show that it is asking. */
type Poll<T> = (data: T) => number | false;

type Result<T> = Pick<UseQueryResult<T>, 'data' | 'error' | 'isEnabled' | 'isLoading' | 'isPlaceholderData'> & {
  readonly refetch: () => Promise<unknown>;
};

function useResult<T>({ data, error, refetch, ...state }: Result<T>, reloading: boolean): Query<T> {
  const reload = useCallback(() => void refetch(), [refetch]);
  if (!state.isEnabled) return { data: undefined, error: undefined, loading: false, reload: () => undefined };
  const loading = state.isLoading || state.isPlaceholderData || reloading;
  return { data, error: error && !loading ? asProblem(error) : undefined, loading, reload };
}

/**
 * Runs `load` whenever `question` or the API key changes, and drops the run before. `undefined` asks nothing. Views
 * that ask one question at one time share its answer, so the question must say all that `load` depends on.
 */
export function useQuery<T>(
  question: string | undefined,
  load: (signal: AbortSignal) => Promise<T>,
  poll?: Poll<T>,
): Query<T> {
  const result = useCached<T>(
    {
      queryKey: ['answer', question, useRemembered(apiKey)],
      queryFn: ({ signal }) => load(signal),
      enabled: question !== undefined,
      placeholderData: keepPreviousData,
      refetchInterval: ({ state: { data } }) => data !== undefined && (poll?.(data) ?? false),
    },
    answers,
  );
  return useResult(result, result.isFetching && !poll);
}

/** The answer of a route. `undefined` asks nothing. */
export function useAnswer<R extends Route>(
  route: R,
  request: RequestFor<R> | undefined,
  poll?: Poll<AnswerOf<R>>,
): Query<AnswerOf<R>> {
  const question = request && JSON.stringify([route.path, request]);
  return useQuery(question, (signal) => api().call(route, { ...request!, signal }), poll);
}

type Paged = Readonly<{ next: string | null }>;
type PageOf<R extends Route> = AnswerOf<R> & Paged;

const queryAfter = ({ next }: Paged): object | null => (next === null ? null : { cursor: next });

/** Like `useAnswer`, for a route that takes `cursor` and answers `next`. */
export function usePages<R extends Route>(
  route: R,
  request: RequestFor<R> | undefined,
  poll?: Poll<readonly PageOf<R>[]>,
): Pages<PageOf<R>> {
  const result = useInfiniteQuery(
    {
      queryKey: ['answer', 'pages', route.path, request, useRemembered(apiKey)],
      queryFn: ({ pageParam, signal }) =>
        api().call(route, { ...request!, query: { ...request!.query, ...pageParam }, signal }) as Promise<PageOf<R>>,
      initialPageParam: {},
      getNextPageParam: (page) => queryAfter(page),
      select: ({ pages }) => pages as [PageOf<R>, ...PageOf<R>[]],
      enabled: request !== undefined,
      placeholderData: keepPreviousData,
      refetchInterval: ({ state: { data } }) => data !== undefined && (poll?.(data.pages) ?? false),
    },
    answers,
  );
  const query = useResult(result, result.isRefetching && !poll);
  const failedMore = result.isFetchNextPageError ? query.error : undefined;
  const more = { run: () => void result.fetchNextPage(), busy: result.isFetchingNextPage, error: failedMore };
  const hasMore = result.hasNextPage && !query.loading;
  return { ...query, error: failedMore ? undefined : query.error, more: hasMore ? more : undefined };
}
