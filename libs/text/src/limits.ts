import { refuse, type Refusal, type Result } from '@wordmill/kernel';

/** The longest stretch of letters, digits, marks and apostrophes with nothing else between them. */
export const MAX_RUN_BYTES = 2 ** 20;
export const MAX_DISTINCT_WORDS = 12_000_000;
/** All the distinct words of a text, end to end. */
export const MAX_VOCABULARY_BYTES = 2 ** 28;

export type CountingRefusal = Refusal<'word-too-long' | 'too-many-words' | 'unreadable-part'>;

/** Carries a refusal out of an inner loop; `refusalOf` turns it back into a result. */
export class CountingError extends Error {
  constructor(
    readonly code: CountingRefusal['code'],
    detail: string,
  ) {
    super(detail);
  }
}

export function runTooLong(): CountingError {
  return new CountingError(
    'word-too-long',
    `The text has more than ${MAX_RUN_BYTES / 2 ** 20} MiB of letters in a row with no space or punctuation between them.`,
  );
}

export function tooManyWords(): CountingError {
  const [words, size] = [MAX_DISTINCT_WORDS / 1e6, MAX_VOCABULARY_BYTES / 2 ** 20];
  return new CountingError(
    'too-many-words',
    `The text has more than ${words} million distinct words, or more than ${size} MiB of them. Split it into several books.`,
  );
}

/** The refusal that an error carries. Any other error is thrown on. */
export function refusalOf(error: unknown): Result<never, CountingRefusal> {
  if (error instanceof CountingError) return refuse(error.code, error.message);
  throw error;
}
