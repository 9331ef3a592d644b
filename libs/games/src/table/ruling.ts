import { describeIssues, type ErrorCode } from '@wordmill/contracts';
import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import type { ZodType } from 'zod';

/** The answer of a game's rule: a value, or a refusal with one of the API's codes. */
export type Ruling<T> = Result<T, Refusal<ErrorCode>>;

/** Reads outside input by a schema. A refusal names the fields that do not fit. */
export function parse<T>(schema: ZodType<T>, input: unknown, whole: string): Ruling<T> {
  const parsed = schema.safeParse(input);
  return parsed.success ? ok(parsed.data) : refuse('malformed-request', describeIssues(parsed.error, whole));
}
