import { ok, refuse, type Result } from '@wordmill/kernel';
import type { ZodType } from 'zod';

/** Reads outside input by a schema. A refusal names the first field that is wrong. */
export function parse<T>(schema: ZodType<T>, input: unknown, what: string): Result<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const { path, message } = parsed.error.issues[0]!;
  return refuse('invalid-request', `${[what, ...path.map(String)].join('.')}: ${message}`);
}
