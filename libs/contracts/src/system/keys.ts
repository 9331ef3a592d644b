import { z } from 'zod';
import { defineRoute, ROLES } from '../core/route';

export const MAX_KEYS = 1000;

const keyFields = {
  name: z
    .string()
    .trim()
    .regex(/^\P{Cc}{1,100}$/u, 'must be 1 to 100 characters, on one line')
    .describe('Whose it is. The log names it beside each change to the library.'),
  role: z
    .enum(['reader', 'writer'], 'must be reader or writer')
    .describe('A `reader` asks questions and starts games; a `writer` may also change the library.'),
};

export const namedKeySchema = z
  .object({ id: z.string(), ...keyFields, createdAt: z.iso.datetime() })
  .meta({ id: 'Key' });
export type NamedKey = z.infer<typeof namedKeySchema>;

/** A key as it is stored, by its id: the secret is there only as its SHA-256. */
export type KeyRecord = Omit<NamedKey, 'id'> & { readonly digest: string };
export const keyRecords: { name: string; format: number; tag?(value: KeyRecord): undefined } = {
  name: 'keys',
  format: 1,
};

const example = { id: '9f2c41d07be3', name: 'Year 9', role: 'reader', createdAt: '2026-01-05T09:00:00.000Z' } as const;
const common = { tag: 'System', role: 'owner' } as const;

export const keyRoutes = {
  create: defineRoute({
    ...common,
    method: 'POST',
    path: '/v1/keys',
    summary: 'Make a named key',
    description: 'The answer is the only place where `key` is ever shown.',
    body: z.object(keyFields),
    statuses: [201],
    reply: z.object({ ...namedKeySchema.shape, key: z.string() }),
    errors: ['no-api-key', 'too-many-keys'],
    example: {
      body: { name: example.name, role: example.role },
      reply: { ...example, key: `key_${example.id}_Zk3v0Qm1sYt8Hc5LwNa7RbJe2UdXg9Po` },
    },
  }),
  list: defineRoute({
    ...common,
    method: 'GET',
    path: '/v1/keys',
    summary: 'List the named keys, oldest first',
    reply: z.object({ keys: z.array(namedKeySchema) }),
    errors: ['no-api-key'],
    example: { reply: { keys: [example] } },
  }),
  own: defineRoute({
    method: 'GET',
    path: '/v1/role',
    tag: 'System',
    summary: 'What my key may do',
    description: '`owner` is the role of `WORDMILL_API_KEY`, and of everybody while none is set.',
    reply: z.object({ role: z.enum(ROLES) }),
    example: { reply: { role: 'reader' } },
  }),
  withdraw: defineRoute({
    ...common,
    method: 'DELETE',
    path: '/v1/keys/{id}',
    summary: 'Withdraw a key',
    description: 'New requests are refused at once, and its open streams and connections end within two seconds.',
    params: z.object({ id: z.string().regex(/^\w+$/, 'must be the id of a key') }),
    statuses: [204],
    errors: ['no-api-key', 'unknown-key'],
    example: { params: { id: example.id } },
  }),
} as const;
