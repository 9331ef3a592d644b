import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isProblem, keyRoutes, mayAct, type Role, systemRoutes, WordmillClient } from '@wordmill/contracts';
import { useState } from 'react';
import { useRemembered } from '../browser/remembered';
import { answers, api, apiKey, SERVER } from './client';

/** What a key lets its holder do, or `null` if the server refuses it. */
export async function roleOf(key: string): Promise<Role | null> {
  const { keyRequired } = await api().call(systemRoutes.health, {});
  if (!keyRequired) return 'owner';
  // Nothing else can be sent in a header.
  if (!/^[ -~\u00a1-\u00ff]+$/.test(key)) return null;
  try {
    return (await new WordmillClient(SERVER, key).call(keyRoutes.own, {})).role;
  } catch (error) {
    if (isProblem(error, 'unauthorized')) return null;
    throw error;
  }
}

/** The role of this browser's key. It is checked once a visit, on a return to the tab, and whenever a request is refused. */
export function useRole(): UseQueryResult<Role | null> {
  const key = useRemembered(apiKey);
  return useQuery(
    {
      queryKey: ['role', key],
      queryFn: () => roleOf(key),
      staleTime: Infinity,
      gcTime: Infinity,
      refetchOnWindowFocus: 'always',
    },
    answers,
  );
}

/**
 * Whether to show the controls that need a role: a `writer`'s change the library. While a withdrawn key waits to be
 * replaced its controls stay, and so does what was typed into them.
 */
export function useMay(needed: Role): boolean {
  const role = useRole().data ?? undefined;
  const hasKey = useRemembered(apiKey) !== '';
  const [last, setLast] = useState(role);
  if (role && role !== last) setLast(role);
  return mayAct(role ?? (hasKey ? last : undefined), needed);
}
