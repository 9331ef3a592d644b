import type { AnswerOf, RequestFor, Route } from '@wordmill/contracts';
import { api } from '../api/client';
import { type Pages, usePages } from '../api/use-pages';

/** The options of a research route. */
export type Question<R extends Route> = NonNullable<RequestFor<R>['query']>;

/** A research table, `limit` rows at a time and from row `skip` on. `undefined` asks nothing. */
export function useTable<R extends Route>(
  route: R,
  question: Question<R> | undefined,
  limit: number,
  skip = 0,
): Pages<AnswerOf<R> & { next: string | null }> {
  return usePages(question && JSON.stringify([route.path, question, skip]), (cursor = String(skip), signal) => {
    const request = { query: { ...question, limit, cursor }, signal } as unknown as RequestFor<R>;
    return api().call(route, request) as Promise<AnswerOf<R> & { next: string | null }>;
  });
}
