import { defineRoute } from '../core/route';
import { crackReplySchema, crackRequestSchema, stepReplySchema, stepRequestSchema } from './models';

export const cipherRoutes = {
  encode: defineRoute({
    method: 'POST',
    path: '/v1/cipher/encode',
    tag: 'Cipher',
    summary: 'Step each letter forward',
    description: 'A puzzle, not security. Only `a`–`z` move, and `A`–`Z` with `uppercase`.',
    body: stepRequestSchema,
    reply: stepReplySchema,
    example: { body: { message: 'call me at noon!', key: 3 }, reply: { result: 'fdoo ph dw qrrq!' } },
  }),
  decode: defineRoute({
    method: 'POST',
    path: '/v1/cipher/decode',
    tag: 'Cipher',
    summary: 'Step each letter back',
    body: stepRequestSchema,
    reply: stepReplySchema,
    example: { body: { message: 'fdoo ph dw qrrq!', key: 3 }, reply: { result: 'call me at noon!' } },
  }),
  crack: defineRoute({
    method: 'POST',
    path: '/v1/cipher/crack',
    tag: 'Cipher',
    summary: 'Find the key without being told',
    body: crackRequestSchema,
    reply: crackReplySchema,
    errors: ['unknown-book', 'book-not-ready', 'not-latin-letters'],
    example: {
      body: { message: 'fdoo ph dw qrrq!', limit: 1 },
      reply: { candidates: [{ key: 3, result: 'call me at noon!', confidence: 0.9999 }] },
    },
  }),
} as const;
