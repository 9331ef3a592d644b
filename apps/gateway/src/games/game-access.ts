import { type GameAccess, Problem } from '@wordmill/contracts';
import type { Caller } from '../http/access';
import { digestOf, isToken } from './tokens';

/** A game's id from a path. One that no game could have is as unknown as any other. */
export function gameId(id: string): string {
  if (!/^[\w-]+$/.test(id)) throw new Problem('unknown-game', 'There is no such game.');
  return id;
}

/**
 * What the game-service is told of a caller. Whoever has neither a token nor the run of the server is turned away
 * here; whether a token opens this game is for the game-service to say.
 */
export function gameAccess(id: string, { bearer, isKey, trusted }: Caller): GameAccess {
  const token = !isKey && bearer !== undefined && isToken(bearer) ? bearer : undefined;
  if (token === undefined && !trusted) {
    throw new Problem('unauthorized', 'Send a token of this game, or the API key, as "Authorization: Bearer <token>".');
  }
  return { id: gameId(id), digest: token === undefined ? null : digestOf(token), isKey };
}
