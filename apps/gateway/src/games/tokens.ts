import { createHash, createHmac, randomBytes } from 'node:crypto';

const TOKEN_BYTES = 24;
const TOKEN = /^(?:seat|invite|watch)_[\w-]{32}$/;

/** A game's id: 128 random bits. */
export function newGameId(): string {
  return randomBytes(16).toString('hex');
}

/** A secret of 192 random bits, with a prefix that says what it is for. */
export function newToken(purpose: 'seat' | 'invite' | 'watch'): string {
  return `${purpose}_${randomBytes(TOKEN_BYTES).toString('base64url')}`;
}

/** The seat token of a join with an `Idempotency-Key`: asking again gives the same one, though none is stored. */
export function repeatableToken(invite: string, key: string): string {
  return `seat_${createHmac('sha256', invite).update(key).digest().subarray(0, TOKEN_BYTES).toString('base64url')}`;
}

/** Whether something has the form of a token or an invite. */
export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

/** What is sent on and stored in a secret's place. Tokens are random, so a fast hash is enough. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
