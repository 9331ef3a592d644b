import { createHash, createHmac, randomBytes } from 'node:crypto';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { type GameAccess, Problem } from '@wordmill/contracts';
import type { FastifyRequest } from 'fastify';
import type { Principal } from '../access/access';

const TOKEN_BYTES = 24;
const TOKEN = /^(?:seat|invite|watch|host|pupil)_[\w-]{32}$/;

type Purpose = 'seat' | 'invite' | 'watch' | 'host' | 'pupil';

/** A game's id: 128 random bits. */
export function newGameId(): string {
  return randomBytes(16).toString('hex');
}

/** A secret of 192 random bits, with a prefix that says what it is for. */
export function newToken(purpose: Purpose): string {
  return `${purpose}_${randomBytes(TOKEN_BYTES).toString('base64url')}`;
}

/** A token that follows from a secret and a key, so that asking again gives the same one, though none is stored. */
export function repeatableToken(purpose: Purpose, secret: string, key: string): string {
  return `${purpose}_${createHmac('sha256', secret).update(key).digest().subarray(0, TOKEN_BYTES).toString('base64url')}`;
}

/** Whether something has the form of a token or an invite. */
export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

/** What is sent on and stored in a secret's place. Tokens are random, so a fast hash is enough. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** A game's id from a path. One that no game could have is as unknown as any other. */
export function gameId(id: string): string {
  if (!/^[\w-]+$/.test(id)) throw new Problem('unknown-game', 'There is no such game.');
  return id;
}

/** The caller's token, if any. Whoever has neither a token nor the run of the server is refused. */
export function tokenOf({ token, role }: Principal): string | undefined {
  if (token !== undefined && isToken(token)) return token;
  if (role !== undefined) return undefined;
  throw new Problem('unauthorized', 'Send a token of this game, or the API key, as "Authorization: Bearer <token>".');
}

/** What the game-service is told of a caller. Whether a token opens this game is for that service to say. */
export function gameAccess(id: string, asker: Principal): GameAccess {
  const token = tokenOf(asker);
  return { id: gameId(id), digest: token === undefined ? null : digestOf(token), isKey: asker.key !== undefined };
}

/** Turns a stranger away before the body of the request is read. */
@Injectable()
export class TokenGuard implements CanActivate {
  canActivate(context: ExecutionContext): true {
    tokenOf(context.switchToHttp().getRequest<FastifyRequest>().principal!);
    return true;
  }
}
