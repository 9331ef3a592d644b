import { useMemo, useSyncExternalStore } from 'react';
import { type Address, hrefOf, parseAddress, type QueryValues } from './address';

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The current address. */
export function useAddress(): Address {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => parseAddress(hash), [hash]);
}

/** Goes to an `hrefOf(…)`. With `replace`, Back skips the present view. */
export function navigate(href: string, { replace = false } = {}): void {
  if (href === location.hash) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  dispatchEvent(new Event('hashchange'));
}

/** Changes some of the query and keeps the rest. It adds a step to the history only with `push`. */
export function changeQuery(changes: QueryValues, { push = false } = {}): void {
  const { path, query } = parseAddress(location.hash);
  navigate(hrefOf(path, { ...query, ...changes }), { replace: !push });
}
