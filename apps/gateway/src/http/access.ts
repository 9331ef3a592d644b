import { createHash, timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { Problem } from '@wordmill/contracts';
import type { FastifyRequest } from 'fastify';
import { HttpSettings } from './http-settings';

/** Who is asking, for a route whose `access` is `game`. */
export interface Caller {
  /** The `Bearer` token, whatever it is: the key, a seat token, an invite or nonsense. */
  readonly bearer: string | undefined;
  readonly isKey: boolean;
  /** No key is set, or this is the key. */
  readonly trusted: boolean;
}

// Digests are all of one length, so not even the key's length shows in the time taken.
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** The API key. */
@Injectable()
export class Access {
  private readonly key: Buffer | undefined;

  constructor(@Inject(HttpSettings) { WORDMILL_API_KEY }: HttpSettings) {
    this.key = WORDMILL_API_KEY === undefined ? undefined : digest(WORDMILL_API_KEY);
  }

  get keyRequired(): boolean {
    return this.key !== undefined;
  }

  /** Whether this is the key, in constant time. */
  isKey(candidate: string): boolean {
    return this.key !== undefined && timingSafeEqual(digest(candidate), this.key);
  }

  callerOf(request: FastifyRequest): Caller {
    const bearer = /^Bearer +(\S.*)$/i.exec(request.headers.authorization ?? '')?.[1];
    const isKey = bearer !== undefined && this.isKey(bearer);
    return { bearer, isKey, trusted: isKey || !this.keyRequired };
  }

  /** Throws unless the request may do everything. */
  demandKey(request: FastifyRequest): void {
    if (!this.keyRequired) return;
    const { bearer, isKey } = this.callerOf(request);
    if (isKey) return;
    const detail =
      bearer === undefined ? 'Send the API key as "Authorization: Bearer <key>".' : 'That is not the API key.';
    throw new Problem('unauthorized', detail);
  }
}
