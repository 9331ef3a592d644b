/** The answer of a rule: a value, or an ordinary refusal. Bugs and outages throw instead. */
export type Result<T, E = Refusal> = Readonly<{ ok: true; value: T }> | Readonly<{ ok: false; error: E }>;

/** Why a rule said no: a stable code for programs, and a sentence that names the cause for people. */
export type Refusal<Code extends string = string> = Readonly<{ code: Code; detail: string }>;

/** A result that holds a value. */
export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

/** A result that holds an error. */
export function err<E>(error: E): Result<never, E> {
  return { ok: false, error };
}

/** A result that holds a refusal. */
export function refuse<Code extends string>(code: Code, detail: string): Result<never, Refusal<Code>> {
  return err({ code, detail });
}
