import type { Result } from '@wordmill/kernel';

/** Exit codes, as `grep` has them. */
export const EXIT = { found: 0, notFound: 1, trouble: 2, interrupted: 130 } as const;

/** Something the user can put right. It is printed as one line, without a stack. */
export class CommandError extends Error {}

/** The value of a rule's result; its refusal ends the command. */
export function orFail<T>(result: Result<T>): T {
  if (!result.ok) throw new CommandError(result.error.detail);
  return result.value;
}
