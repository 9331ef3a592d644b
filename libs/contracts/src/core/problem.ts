import type { Refusal, Result } from '@wordmill/kernel';
import { type ErrorCode, statusOfCode } from './errors';

// No schema lives here, so that a thread which only throws problems does not load zod. Code that is loaded on demand
// imports this as `@wordmill/contracts/problem`, since the bundler keeps everything that such code can reach.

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
