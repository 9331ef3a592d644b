import type { z } from 'zod';
import { Problem } from './problem';

const ISSUES_SHOWN = 3;
const LONGEST_ISSUE = 300;

const nameMissing: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'invalid_type' && issue.input === undefined ? 'is required' : undefined;

/** What is wrong with some input, field by field. `whole` names the input itself. */
export function describeIssues(error: z.ZodError, whole: string): string {
  return error.issues
    .slice(0, ISSUES_SHOWN)
    .map(({ path, message }) => `${path.length > 0 ? path.join('.') : whole}: ${message}`.slice(0, LONGEST_ISSUE))
    .join('; ');
}

/** Parses outside input, or throws `malformed-request` naming the fields that do not fit. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown, whole: string): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  // An error map slows the common, valid case, so it is used only to word a failure.
  const worded = schema.safeParse(input, { error: nameMissing }).error ?? parsed.error;
  throw new Problem('malformed-request', describeIssues(worded, whole));
}
