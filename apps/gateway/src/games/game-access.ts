import { type GameAccess, Problem } from '@wordmill/contracts';
import type { Caller } from '../http/access';
import { digestOf, isToken } from './tokens';

/** A game's id from a path. One that no game could have is as unknown as any other. */
export function gameId(id: string): string {
  if (!/^[\w-]+$/.test(id)) throw new Problem('unknown-game', 'There is no such game.');
  return id;
}

/** The caller's token, if any. Whoever has neither a token nor the run of the server is refused. */
export function tokenOf({ bearer, isKey, trusted }: Caller): string | undefined {
  if (!isKey && bearer !== undefined && isToken(bearer)) return bearer;
  if (trusted) return undefined;
  throw new Problem('unauthorized', 'Send a token of this game, or the API key, as "Authorization: Bearer <token>".');
}

/** What the game-service is told of a caller. Whether a token opens this game is for that service to say. */
export function gameAccess(id: string, caller: Caller): GameAccess {
  const token = tokenOf(caller);
  return { id: gameId(id), digest: token === undefined ? null : digestOf(token), isKey: caller.isKey };
}
