import { defineCall } from '../core/messages';
import { crackReplySchema, crackRequestSchema, stepReplySchema, stepRequestSchema } from './models';

const service = 'cipher-service';

export const cipherCalls = {
  encode: defineCall({ service, name: 'cipher.encode', request: stepRequestSchema, reply: stepReplySchema }),
  decode: defineCall({ service, name: 'cipher.decode', request: stepRequestSchema, reply: stepReplySchema }),
  crack: defineCall({
    service,
    name: 'cipher.crack',
    request: crackRequestSchema,
    reply: crackReplySchema,
    timeoutMs: 15_000,
  }),
} as const;
