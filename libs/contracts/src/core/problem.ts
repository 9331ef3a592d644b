import type { Refusal, Result } from '@wordmill/kernel';
import { z } from 'zod';
import { type ErrorCode, statusOfCode } from './errors';

/** An RFC 9457 problem, as sent over HTTP. */
export const problemSchema = z
  .looseObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable: programs can rely on it.'),
    detail: z.string().describe('The cause, in a sentence for people.'),
  })
  .meta({ id: 'Problem' });

/** A problem between services, or in the store. */
export interface ProblemData {
  readonly code: ErrorCode;
  readonly detail: string;
  /** Further members of the answer, such as the word that was refused. */
  readonly extra?: Readonly<Record<string, unknown>>;
}

/** A refusal or an outage on its way to the caller. It keeps its code across the bus and over HTTP. */
export class Problem extends Error implements ProblemData {
  constructor(
    readonly code: ErrorCode,
    readonly detail: string,
    readonly extra: Readonly<Record<string, unknown>> = {},
  ) {
    super(detail);
  }

  static from({ code, detail, extra }: ProblemData): Problem {
    return new Problem(code, detail, extra);
  }

  get status(): number {
    // A service of a later release may send a code that this one has never heard of.
    return Object.hasOwn(statusOfCode, this.code) ? statusOfCode[this.code] : 500;
  }

  toJSON(): ProblemData {
    return { code: this.code, detail: this.detail, extra: this.extra };
  }
}

/** The value of a rule's result. A refusal is thrown as a problem, with its other fields as members. */
export function unwrap<T>(result: Result<T, Refusal<ErrorCode>>): T {
  if (result.ok) return result.value;
  const { code, detail, ...extra } = result.error;
  throw new Problem(code, detail, extra);
}

/** Whether something caught is a problem with one of these codes. */
export function isProblem(error: unknown, ...codes: readonly ErrorCode[]): error is Problem {
  return error instanceof Problem && codes.includes(error.code);
}
