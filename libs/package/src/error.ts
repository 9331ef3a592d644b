/** A refusal: a file that cannot be read, a move against the rules, a server's problem. Go by `code`, as over HTTP. */
export class WordmillError extends Error {
  override readonly name = 'WordmillError';

  constructor(
    readonly code: string,
    detail: string,
    /** The HTTP status, if it came from the client. */
    readonly status?: number,
  ) {
    super(detail);
  }
}

type Outcome<T> = Readonly<{ ok: true; value: T } | { ok: false; error: Readonly<{ code: string; detail: string }> }>;

/** The value of a rule's result. Its refusal is thrown. */
export function orThrow<T>(result: Outcome<T>): T {
  if (!result.ok) throw new WordmillError(result.error.code, result.error.detail);
  return result.value;
}
