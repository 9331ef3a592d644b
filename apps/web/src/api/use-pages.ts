import { useState } from 'react';
import { type Action, useAction } from './use-action';
import { patiently, type Query, useQuery } from './use-query';

/** A list that comes a page at a time. */
export interface Pages<Page> extends Query<readonly [Page, ...Page[]]> {
  /** Adds the next page; absent after the last. */
  readonly more: Action<[]> | undefined;
}

/** Like `useQuery`, for a route that takes `cursor` and answers `next`. */
export function usePages<Page extends { readonly next: string | null }>(
  question: string | undefined,
  load: (cursor: string | undefined, signal?: AbortSignal) => Promise<Page>,
): Pages<Page> {
  const first = useQuery(question, (signal) => patiently(() => load(undefined, signal)));
  const [added, setAdded] = useState<{ after?: Page; pages: readonly Page[] }>({ pages: [] });
  const later = added.after === first.data ? added.pages : [];
  const next = first.loading ? null : (later.at(-1) ?? first.data)?.next;
  const more = useAction(async () => {
    setAdded({ after: first.data, pages: [...later, await patiently(() => load(next!))] });
  });
  return { ...first, data: first.data && [first.data, ...later], more: next ? more : undefined };
}
