import { useEffect } from 'react';
import type { Query } from '../api/use-query';

const PAUSE_MS = 1000;

/** Asks a query again and again, for as long as its answer is `unfinished`. */
export function usePolling({ loading, reload }: Query<unknown>, unfinished: boolean): void {
  useEffect(() => {
    if (loading || !unfinished) return undefined;
    const timer = setTimeout(reload, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [loading, reload, unfinished]);
}
